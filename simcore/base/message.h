#pragma once

#include <exception>
#include <expected>
#include <fmt/format.h>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace simcore {

/// Gives English text in another language.
using Translate = std::string (*)(const std::string& english);

/// Text for users, kept as a template with `{0}`, `{1}`... and its arguments so that it can be translated.
/// An argument that is a `Message` or an `Error` is translated too. Any other stays as it is.
struct Message {
    std::string pattern;
    std::vector<Message> arguments;
    bool isVerbatim = false;

    Message() = default;
    template <class... Arguments>
    explicit Message(const char* text, const Arguments&... values)
        : pattern(text), arguments{asArgument(values)...} {}

    /// In English without `translate`.
    std::string text(Translate translate = nullptr) const;

private:
    template <class T>
    static Message asArgument(const T& value) {
        if constexpr (std::is_same_v<T, Message>) {
            return value;
        } else if constexpr (requires { value.asMessage(); }) {
            return value.asMessage();
        } else {
            Message plain;
            plain.pattern = fmt::to_string(value);
            plain.isVerbatim = true;
            return plain;
        }
    }
};

/// A few words or a label, to be translated where a message has them as an argument.
inline Message phrase(std::string_view words) {
    Message message;
    message.pattern = words;
    return message;
}

/// Where in which file. Lines and columns start at 1; 0 means not known.
struct Place {
    std::string file{};
    int line = 0;
    int column = 0;

    /// The place of byte `offset` in `text`.
    static Place at(std::string_view text, std::size_t offset);
};

struct Error {
    Message message;
    Place place{};

    /// `file:line:column: message`, the form that editors and CI logs link.
    Message asMessage() const;
    std::string text(Translate translate = nullptr) const { return asMessage().text(translate); }
};

template <class T = void>
using Result = std::expected<T, Error>;

/// Carries an `Error` out of nested readers. It never leaves simcore: public functions go through `attempt`.
class Failure : public std::exception {
public:
    explicit Failure(Error cause) : error(std::move(cause)) {}
    const char* what() const noexcept override { return error.message.pattern.c_str(); }
    Error error;
};

[[noreturn]] void fail(Message message, Place place = {});

/// Runs `work` and returns its result, or its failure, which is placed in `file` unless it names one.
template <class Work>
Result<std::invoke_result_t<Work>> attempt(std::string_view file, Work&& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (Failure& failure) {
        if (failure.error.place.file.empty()) failure.error.place.file = file;
        return std::unexpected(std::move(failure.error));
    }
}

/// The reverse of `attempt`, for use inside one.
template <class T>
T require(Result<T> result) {
    if (!result) throw Failure(std::move(result.error()));
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// "Unknown `what` `name`", with the nearest of `known` as a suggestion. Only a key always gets one.
Message unknownName(std::string_view what, std::string_view name, std::span<const std::string> known);

}  // namespace simcore
