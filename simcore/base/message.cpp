#include "simcore/base/message.h"

#include <algorithm>
#include <fmt/args.h>
#include <numeric>

namespace simcore {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[i - 1]) ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string Message::text(Translate translate) const {
    std::string own = translate && !isVerbatim ? translate(pattern) : pattern;
    if (arguments.empty()) return own;
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Message& argument : arguments) store.push_back(argument.text(translate));
    return fmt::vformat(own, store);
}

Place Place::at(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t lineStart = before.rfind('\n') + 1;  // npos + 1 is 0
    return {.line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
            .column = static_cast<int>(before.size() - lineStart) + 1};
}

Message Error::asMessage() const {
    std::string where = place.file;
    if (place.line > 0) where += fmt::format(":{}:{}", place.line, place.column);
    return where.empty() ? message : Message("{0}: {1}", where, message);
}

void fail(Message message, Place place) {
    throw Failure({std::move(message), std::move(place)});
}

Message unknownName(std::string_view what, std::string_view name, std::span<const std::string> known) {
    name = name.substr(0, 200);
    const auto nearest = std::ranges::min_element(
        known, {}, [&](const std::string& other) { return editDistance(name, other); });
    const bool isFar =
        nearest == known.end() || (what != "key" && 3 * editDistance(name, *nearest) > name.size() + 2);
    if (isFar) return Message(R"(Unknown {0} "{1}".)", phrase(what), name);
    return Message(R"(Unknown {0} "{1}". Did you mean "{2}"?)", phrase(what), name, *nearest);
}

}  // namespace simcore
