#pragma once

#include "simcore/level/thing.h"

namespace simcore::dmm {

/// Reads the tokens of a .dmm. Each method throws a placed `Failure` when the text is not as expected.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    std::size_t offset() const { return offset_; }
    std::string_view since(std::size_t start) const { return text_.substr(start, offset_ - start); }
    bool atEnd() const { return offset_ == text_.size(); }
    char peek() const { return atEnd() ? '\0' : text_[offset_]; }

    void skipBlanks();
    void skipBlanksAndComments();
    /// Takes `token` if it comes next.
    bool take(std::string_view token);
    /// Takes `token`, after any blanks and comments.
    void expect(std::string_view token);

    std::string_view letters();
    int coordinate();
    Thing atom();

    [[noreturn]] void failAt(std::size_t offset, Message message) const;
    [[noreturn]] void failExpecting(std::string_view what) const;

private:
    template <class Predicate>
    std::string_view takeWhile(Predicate fits);
    std::string_view value();
    void skipQuoted();

    std::string_view text_;
    std::size_t offset_ = 0;
};

}  // namespace simcore::dmm
