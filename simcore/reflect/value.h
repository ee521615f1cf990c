#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "simcore/base/cell.h"
#include "simcore/base/hash.h"

namespace simcore {

enum class ObjectId : std::uint64_t { None = 0 };  // NOLINT(performance-enum-size)

/// Sixteen hexadecimal digits.
std::string toText(ObjectId id);

using Names = std::vector<std::string>;

/// The value of a field or an action's parameter. A choice is stored by its name.
using Value = std::variant<bool, std::int64_t, double, std::string, Vec2, Cell, ObjectId, Names>;

/// Named values, in order of name.
class Fields {
public:
    using Entry = std::pair<std::string, Value>;

    Fields() = default;
    Fields(std::initializer_list<Entry> entries);

    const Value* find(std::string_view name) const;
    /// The named value if it is there and is a `T`.
    template <class T>
    const T* get(std::string_view name) const {
        return std::get_if<T>(find(name));
    }

    void set(std::string_view name, Value value);
    void erase(std::string_view name);
    /// Takes those of `others` that are not set here.
    void fillFrom(const Fields& others);

    bool empty() const { return entries_.empty(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    void hashInto(Hasher& hasher) const;
    friend bool operator==(const Fields&, const Fields&) = default;

private:
    std::vector<Entry> entries_;
};

}  // namespace simcore
