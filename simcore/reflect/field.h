#pragma once

#include <limits>
#include <span>

#include "simcore/base/message.h"
#include "simcore/reflect/value.h"

namespace simcore {

/// In the order of `Value`'s alternatives.
enum class FieldType : std::uint8_t { Bool, Int, Float, Text, Vector, Tile, Object, Names };

/// What text stands for, where that calls for an editor of its own.
enum class TextKind : std::uint8_t { Plain, Colour, Picture, Sound };

/// Everything that inspectors, readers, validation and reference pages know about a field or parameter.
struct FieldInfo {
    std::string name{};
    std::string label{};
    std::string help{};
    std::string unit{};
    double min = std::numeric_limits<double>::lowest();
    double max = std::numeric_limits<double>::max();
    /// For text that is one of a few names. For a C++ enum: in the order of its values.
    Names choices{};
    /// For text or names that are entries of a catalogue: the key of their list, such as "traits".
    std::string refersTo{};
    TextKind textKind = TextKind::Plain;
    bool required = false;
    /// State of a running device, which is not edited or saved. It is shown if it has a label.
    bool isReading = false;
    /// The default, which also gives the type.
    Value initial{};

    FieldType type() const { return static_cast<FieldType>(initial.index()); }

    /// `value` as this field holds it (a whole number becomes a float), or why it does not fit.
    std::expected<Value, Message> check(Value value) const;

    friend bool operator==(const FieldInfo&, const FieldInfo&) = default;
};

using FieldList = std::span<const FieldInfo>;

const FieldInfo* findField(FieldList fields, std::string_view name);
Names namesOf(FieldList fields);

/// Checks one named value. An unknown name is an error that suggests the nearest known one.
std::expected<Value, Message> checkField(FieldList fields, std::string_view name, Value value);
/// Checks each value, and that the required ones are there.
std::expected<Fields, Message> checkFields(FieldList fields, const Fields& values);

}  // namespace simcore
