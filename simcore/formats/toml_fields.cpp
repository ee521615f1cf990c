#include "simcore/formats/toml_fields.h"

#include "simcore/base/text.h"
#include "simcore/level/coordinates.h"

namespace simcore::tomlio {
namespace {

Place placeOf(const toml::source_region& source) {
    return {.line = std::max(1, static_cast<int>(source.begin.line)),
            .column = std::max(1, static_cast<int>(source.begin.column))};
}

Value listValue(const toml::array& list) {
    const auto all = [&](auto is) { return std::all_of(list.begin(), list.end(), is); };
    if (all([](const toml::node& item) { return item.is_string(); })) {
        Names names;
        for (const toml::node& item : list) names.push_back(item.value_or(std::string()));
        return names;
    }
    if (list.size() == 2 && all([](const toml::node& item) { return item.is_number(); })) {
        return Vec2{list[0].value_or(0.0), list[1].value_or(0.0)};
    }
    const auto isCoordinate = [](const toml::node& item) {
        const std::optional<int> number = item.is_number() ? item.value<int>() : std::nullopt;
        return number && *number >= -Coordinates::largest && *number <= Coordinates::largest;
    };
    if (list.size() == 3 && all(isCoordinate))
        return Cell{list[0].value_or(0), list[1].value_or(0), list[2].value_or(0)};
    failAt(list, Message("Expected names, two numbers, or three whole numbers [x, y, deck] here."));
}

}  // namespace

toml::table parse(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        fail(Message("This is not valid TOML. {0}.", error.description()), placeOf(error.source()));
    }
}

Place placeOf(const toml::node& node) {
    return placeOf(node.source());
}

void failAt(const toml::node& node, Message message) {
    fail(std::move(message), placeOf(node));
}

Value valueOf(const toml::node& node) {
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* whole = node.as_integer()) return whole->get();
    if (const auto* number = node.as_floating_point()) return number->get();
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* list = node.as_array()) return listValue(*list);
    failAt(node, Message("Expected a number, text, true, false or a list here."));
}

Fields checked(const toml::table& table, FieldList fields, std::initializer_list<std::string_view> others) {
    Fields values;
    for (const auto& [key, node] : table) {
        if (std::ranges::find(others, key.str()) != others.end()) continue;
        const FieldInfo* field = findField(fields, key.str());
        if (!field) {
            Names known = namesOf(fields);
            known.insert(known.end(), others.begin(), others.end());
            fail(unknownName("key", key.str(), known), placeOf(key.source()));
        }
        Value value = valueOf(node);
        if (const auto* text = std::get_if<std::string>(&value); text && field->type() == FieldType::Object) {
            if (const auto id = parseNumber<std::uint64_t>(*text, 16)) value = static_cast<ObjectId>(*id);
        }
        auto fitting = field->check(std::move(value));
        if (!fitting) failAt(node, fitting.error());
        values.set(key.str(), std::move(*fitting));
    }
    if (const auto complete = checkFields(fields, values); !complete) failAt(table, complete.error());
    return values;
}

const toml::table& tableAt(const toml::table& table, std::string_view key) {
    static const toml::table none;
    const toml::node* node = table.get(key);
    if (node && !node->is_table()) failAt(*node, Message(R"("{0}" must be a table.)", key));
    return node ? *node->as_table() : none;
}

void forEachTable(const toml::table& table, std::string_view key,
                  const std::function<void(const toml::table&)>& visit) {
    const toml::node* node = table.get(key);
    if (!node) return;
    if (!node->is_array()) failAt(*node, Message("Write [[{0}]], with two brackets.", key));
    for (const toml::node& item : *node->as_array()) {
        if (!item.is_table()) failAt(item, Message("Each {0} must be a table.", key));
        visit(*item.as_table());
    }
}

}  // namespace simcore::tomlio
