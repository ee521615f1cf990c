#include "simcore/formats/dmm_scanner.h"

#include "simcore/base/text.h"
#include "simcore/level/coordinates.h"

namespace simcore::dmm {
namespace {

constexpr auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
constexpr auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
constexpr auto isBlank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
constexpr auto isInName = [](char c) {
    return isLetter(c) || isDigit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
};

}  // namespace

template <class Predicate>
std::string_view Scanner::takeWhile(Predicate fits) {
    const std::size_t start = offset_;
    offset_ = std::find_if_not(text_.begin() + start, text_.end(), fits) - text_.begin();
    return since(start);
}

void Scanner::skipBlanks() {
    takeWhile(isBlank);
}

void Scanner::skipBlanksAndComments() {
    for (skipBlanks(); peek() == '/'; skipBlanks()) {
        if (take("//")) {
            takeWhile([](char c) { return c != '\n'; });
        } else if (take("/*")) {
            offset_ = std::min(text_.find("*/", offset_), text_.size());
            if (!take("*/")) failExpecting("*/");
        } else {
            return;
        }
    }
}

bool Scanner::take(std::string_view token) {
    if (peek() != token.front() || !text_.substr(offset_).starts_with(token)) return false;
    offset_ += token.size();
    return true;
}

void Scanner::expect(std::string_view token) {
    skipBlanksAndComments();
    if (!take(token)) failExpecting(token);
}

std::string_view Scanner::letters() {
    return takeWhile(isLetter);
}

int Scanner::coordinate() {
    skipBlanks();
    const std::size_t start = offset_;
    take("-");
    if (takeWhile(isDigit).empty()) failExpecting("a coordinate");
    const std::optional<int> number = parseNumber<int>(since(start));
    if (!number || *number > Coordinates::largest || *number < -Coordinates::largest) {
        failAt(start, Message("This coordinate is past the limit of {0}.", Coordinates::largest));
    }
    return *number;
}

Thing Scanner::atom() {
    skipBlanksAndComments();
    if (peek() != '/') failExpecting("a type path");
    Thing atom{.type = std::string(takeWhile([](char c) { return isInName(c) || c == '/'; }))};
    skipBlanksAndComments();
    if (!take("{")) return atom;
    for (skipBlanksAndComments(); !take("}"); skipBlanksAndComments()) {
        if (take(";")) continue;
        const std::string_view name = takeWhile(isInName);
        if (name.empty()) failExpecting("a variable's name or }");
        expect("=");
        atom.variables.push_back({std::string(name), std::string(value())});
    }
    return atom;
}

std::string_view Scanner::value() {
    skipBlanks();
    const std::size_t start = offset_;
    std::string closers;
    while (!closers.empty() || (peek() != ';' && peek() != '}')) {
        const char c = peek();
        if (atEnd()) failExpecting(closers.empty() ? "}" : std::string_view(&closers.back(), 1));
        if (c == '"' || c == '\'' || text_.substr(offset_).starts_with("{\"")) {
            skipQuoted();
        } else if (c == '\n' && closers.empty()) {
            skipBlanks();
            if (peek() != ';' && peek() != '}') failExpecting("; or }");
        } else {
            if (c == '(' || c == '{') closers += c == '(' ? ')' : '}';
            if (c == ')' || c == '}') {
                if (!closers.ends_with(c))
                    failExpecting(closers.empty() ? "; or }" : closers.substr(closers.size() - 1));
                closers.pop_back();
            }
            ++offset_;
        }
    }
    if (offset_ == start) failExpecting("a value");
    return trimmed(since(start));
}

void Scanner::skipQuoted() {
    const std::size_t start = offset_;
    const bool spansLines = take("{");
    const std::string_view closer = spansLines ? "\"}" : text_.substr(offset_, 1);
    for (++offset_; !take(closer); ++offset_) {
        if (atEnd()) failExpecting(closer);
        if (peek() == '\n' && !spansLines) failAt(start, Message("This text has no closing quote."));
        if (take("\\")) {
            take("\r");
            if (atEnd()) failExpecting(closer);
        }
    }
}

void Scanner::failAt(std::size_t offset, Message message) const {
    fail(std::move(message), Place::at(text_, offset));
}

void Scanner::failExpecting(std::string_view what) const {
    if (atEnd())
        failAt(offset_,
               Message("The file ends where {0} should follow. It may have been cut off.", phrase(what)));
    const std::string_view rest = text_.substr(offset_);
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======")) {
        failAt(offset_, Message("The file has an unresolved merge conflict."));
    }
    failAt(offset_, Message("Expected {0} here.", phrase(what)));
}

}  // namespace simcore::dmm
