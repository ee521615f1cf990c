#pragma once

#include <functional>
#include <toml++/toml.h>

#include "simcore/reflect/description.h"

// Reads described fields from TOML. Each function throws a `Failure` with the line and column.
namespace simcore::tomlio {

toml::table parse(std::string_view text);
Place placeOf(const toml::node& node);
[[noreturn]] void failAt(const toml::node& node, Message message);

/// `node` as a value of whatever type it looks like.
Value valueOf(const toml::node& node);
/// Each key but the `others`, checked against `fields`. A tile stays in the user's coordinates.
Fields checked(const toml::table& table, FieldList fields,
               std::initializer_list<std::string_view> others = {});

template <class T>
T read(const toml::table& table, std::initializer_list<std::string_view> others = {}) {
    return described<T>().make(checked(table, described<T>().fields(), others));
}

/// The table under `key`; an empty one if there is none.
const toml::table& tableAt(const toml::table& table, std::string_view key);
/// Visits the `[[key]]` tables, if there are any.
void forEachTable(const toml::table& table, std::string_view key,
                  const std::function<void(const toml::table&)>& visit);

}  // namespace simcore::tomlio
