#include "simcore/base/text.h"
#include "simcore/formats/dmm.h"
#include "simcore/formats/dmm_scanner.h"

namespace simcore {

namespace {

/// The scanner keeps whatever is balanced. The game reads only these forms.
bool isWholeValue(std::string_view bytes) {
    if (bytes.empty()) return false;
    if (bytes.front() == '"' || bytes.front() == '\'') {
        std::size_t end = 1;
        while (end < bytes.size() && bytes[end] != bytes.front()) end += bytes[end] == '\\' ? 2 : 1;
        return end == bytes.size() - 1;
    }
    const std::string_view head = bytes.substr(0, bytes.find_first_of("({"));
    if (head != bytes)
        return (isVariableName(head) && bytes.ends_with(')')) || (isTypePath(head) && bytes.ends_with('}'));
    return bytes == "null" || isTypePath(bytes) || parseNumber<double>(bytes).has_value();
}

/// The atom that is all of `text`.
Result<Thing> wholeAtom(const std::string& text) {
    return attempt("", [&] {
        dmm::Scanner scanner(text);
        Thing atom = scanner.atom();
        if (!scanner.atEnd()) scanner.failExpecting("the end of the value");
        return atom;
    });
}

}  // namespace

std::string asDmText(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '[' || c == ']' || c == '\n') quoted += '\\';
        if (c != '\r') quoted += c == '\n' ? 'n' : c;
    }
    return quoted + '"';
}

std::optional<Message> valueProblem(std::string_view bytes) {
    if (bytes.find_first_of("\r\n") != std::string_view::npos)
        return Message(R"(A value must be on one line. Write \n for a line break.)");
    const Result<Thing> atom = wholeAtom(fmt::format("/obj{{a = {}}}", bytes));
    const Variables wanted{{"a", std::string(bytes)}};
    if (atom && atom->variables == wanted && isWholeValue(bytes)) return std::nullopt;
    return Message(R"({0} is not one value. Give a number, "text", a /path, 'file', list(...) or null.)",
                   bytes);
}

bool isVariableName(std::string_view text) {
    const auto isWordLetter = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
    return !text.empty() && !std::isdigit(static_cast<unsigned char>(text.front())) &&
           std::ranges::all_of(text, isWordLetter);
}

bool isTypePath(std::string_view text) {
    const auto isSegment = [](std::string_view segment) {
        return isVariableName("_" + std::string(segment));
    };
    return text.starts_with('/') && !text.ends_with('/') && !text.contains("//") &&
           std::ranges::all_of(split(text, '/'), isSegment);
}

}  // namespace simcore
