#include "simcore/reflect/value.h"

#include <algorithm>
#include <fmt/format.h>

namespace simcore {

std::string toText(ObjectId id) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(id));
}

Fields::Fields(std::initializer_list<Entry> entries) {
    for (const auto& [name, value] : entries) set(name, value);
}

const Value* Fields::find(std::string_view name) const {
    const auto found = std::ranges::find(entries_, name, &Entry::first);
    return found == entries_.end() ? nullptr : &found->second;
}

void Fields::set(std::string_view name, Value value) {
    const auto place = std::ranges::lower_bound(entries_, name, std::less<>(), &Entry::first);
    if (place != entries_.end() && place->first == name) {
        place->second = std::move(value);
    } else {
        entries_.emplace(place, name, std::move(value));
    }
}

void Fields::erase(std::string_view name) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.first == name; });
}

void Fields::fillFrom(const Fields& others) {
    for (const auto& [name, value] : others) {
        if (!find(name)) set(name, value);
    }
}

void Fields::hashInto(Hasher& hasher) const {
    for (const auto& [name, value] : entries_) {
        hasher.add(name).add(value.index());
        std::visit(
            [&]<class T>(const T& held) {
                if constexpr (std::is_same_v<T, Names>) {
                    for (const std::string& each : held) hasher.add(each);
                } else {
                    hasher.add(held);
                }
            },
            value);
    }
}

}  // namespace simcore
