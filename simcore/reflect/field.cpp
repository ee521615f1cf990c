#include "simcore/reflect/field.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace simcore {
namespace {

Message wrongType(const FieldInfo& field) {
    constexpr std::array<const char*, std::variant_size_v<Value>> patterns{
        R"("{0}" must be true or false.)",
        R"("{0}" must be a whole number.)",
        R"("{0}" must be a number.)",
        R"("{0}" must be text in quotes.)",
        R"("{0}" must be two numbers, [x, y].)",
        R"("{0}" must be three whole numbers, [x, y, deck].)",
        R"("{0}" must be an object's id.)",
        R"("{0}" must be a list of names.)"};
    return Message(patterns[field.initial.index()], field.name);
}

std::optional<Message> outOfRange(const FieldInfo& field, double number) {
    if (!std::isfinite(number)) return Message(R"("{0}" must be a finite number.)", field.name);
    if (number < field.min)
        return Message(R"("{0}" must be at least {1}, not {2}.)", field.name, field.min, number);
    if (number > field.max)
        return Message(R"("{0}" must be at most {1}, not {2}.)", field.name, field.max, number);
    return std::nullopt;
}

}  // namespace

std::expected<Value, Message> FieldInfo::check(Value value) const {
    if (const auto* whole = std::get_if<std::int64_t>(&value); whole && type() == FieldType::Float) {
        value = static_cast<double>(*whole);
    }
    if (const auto* one = std::get_if<std::string>(&value); one && type() == FieldType::Names)
        value = Names{*one};
    if (value.index() != initial.index()) return std::unexpected(wrongType(*this));

    std::optional<Message> problem;
    if (const auto* number = std::get_if<double>(&value)) problem = outOfRange(*this, *number);
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        problem = outOfRange(*this, static_cast<double>(*whole));
    if (const auto* text = std::get_if<std::string>(&value);
        text && !choices.empty() && std::ranges::find(choices, *text) == choices.end()) {
        problem = Message(R"("{0}" must be one of {1}; not "{2}".)", name, fmt::join(choices, ", "), *text);
    }
    if (problem) return std::unexpected(*problem);
    return value;
}

const FieldInfo* findField(FieldList fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &FieldInfo::name);
    return found == fields.end() ? nullptr : &*found;
}

Names namesOf(FieldList fields) {
    Names names;
    for (const FieldInfo& field : fields) names.push_back(field.name);
    return names;
}

std::expected<Value, Message> checkField(FieldList fields, std::string_view name, Value value) {
    const FieldInfo* field = findField(fields, name);
    if (!field) return std::unexpected(unknownName("key", name, namesOf(fields)));
    return field->check(std::move(value));
}

std::expected<Fields, Message> checkFields(FieldList fields, const Fields& values) {
    Fields checked;
    for (const auto& [name, value] : values) {
        auto fitting = checkField(fields, name, value);
        if (!fitting) return std::unexpected(fitting.error());
        checked.set(name, std::move(*fitting));
    }
    for (const FieldInfo& field : fields) {
        if (field.required && !checked.find(field.name)) {
            return std::unexpected(Message(R"("{0}" is missing.)", field.name));
        }
    }
    return checked;
}

}  // namespace simcore
