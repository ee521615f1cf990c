#include "simcore/scenario/scenario_text.h"

#include <fmt/ranges.h>
#include <sstream>

#include "simcore/formats/toml_fields.h"

namespace simcore {

std::string tomlValue(const Value& value, const Coordinates& coordinates) {
    const auto quoted = [](const std::string& text) {
        const toml::value node(text);
        std::ostringstream stream;
        stream << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
        return stream.str();
    };
    return std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_same_v<T, std::string>) {
                return quoted(held);
            } else if constexpr (std::is_same_v<T, Vec2>) {
                return fmt::format("[{}, {}]", held.x, held.y);
            } else if constexpr (std::is_same_v<T, Cell>) {
                return fmt::format("[{}]", coordinates.text(held));
            } else if constexpr (std::is_same_v<T, ObjectId>) {
                return quoted(toText(held));
            } else if constexpr (std::is_same_v<T, Names>) {
                Names items;
                std::ranges::transform(held, std::back_inserter(items), quoted);
                return fmt::format("[{}]", fmt::join(items, ", "));
            } else {
                return fmt::to_string(held);
            }
        },
        value);
}

std::string tomlTable(std::string_view name, std::span<const Fields::Entry> values,
                      const Coordinates& coordinates) {
    std::string text = fmt::format("\n[[{}]]\n", name);
    for (const auto& [key, value] : values)
        text += fmt::format("{} = {}\n", key, tomlValue(value, coordinates));
    return text;
}

std::string probeToml(const Probe& probe, const Coordinates& coordinates) {
    const Fields all = described<Probe>().values(probe);
    const std::string& kind = *all.get<std::string>("kind");
    std::vector<Fields::Entry> values{{"name", probe.name}, {kind, *all.find(probe.hasCell() ? "at" : kind)}};
    if (probe.layer != Port::everyLayer) values.emplace_back("layer", *all.find("layer"));
    return tomlTable("probe", values, coordinates);
}

std::string eventToml(const TimedAction& event, const LevelFile& level) {
    const Action& action = event.action;
    std::vector<Fields::Entry> values{{"time", event.time}, {"action", action.name}};
    if (const auto* id = std::get_if<ObjectId>(&action.target)) {
        const Object* object = level.level.objects.find(*id);
        const std::string name = object ? givenName(object->thing) : "";
        int namesakes = 0;
        if (!name.empty())
            level.level.objects.forEach(
                [&](const Object& other) { namesakes += givenName(other.thing) == name ? 1 : 0; });
        values.push_back(namesakes == 1 ? Fields::Entry("object", name) : Fields::Entry("id", *id));
    }
    if (const auto* cell = std::get_if<Cell>(&action.target)) values.emplace_back("at", *cell);
    if (const auto* name = std::get_if<std::string>(&action.target)) values.emplace_back("object", *name);
    for (const Fields* more : {&action.arguments, &action.fields})
        values.insert(values.end(), more->begin(), more->end());
    return tomlTable("event", values, level.coordinates());
}

Result<std::string> withHeadValue(std::string_view text, std::string_view key, std::string_view value) {
    return attempt("", [&] {
        const toml::table root = tomlio::parse(text);
        // Where that line and column lie. A column counts letters, not bytes.
        const auto offsetOf = [&](toml::source_position position) {
            std::size_t offset = 0;
            for (; position.line > 1; --position.line) offset = text.find('\n', offset) + 1;
            for (; position.column > 1 && offset < text.size(); --position.column) {
                ++offset;
                while (offset < text.size() && (text[offset] & 0xC0) == 0x80) ++offset;
            }
            return offset;
        };
        if (const toml::node* old = root.get(key))
            return fmt::format("{}{}{}", text.substr(0, offsetOf(old->source().begin)), value,
                               text.substr(offsetOf(old->source().end)));
        const toml::node* level = root.get("level");
        const std::size_t place = level ? offsetOf({level->source().end.line + 1, 1}) : 0;
        return fmt::format("{}{} = {}\n{}", text.substr(0, place), key, value, text.substr(place));
    });
}

}  // namespace simcore
