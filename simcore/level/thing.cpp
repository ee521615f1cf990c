#include "simcore/level/thing.h"

#include <random>

namespace simcore {

const std::string* findVariable(const Variables& variables, std::string_view name) {
    const auto found = std::find_if(variables.rbegin(), variables.rend(),
                                    [&](const Variable& variable) { return variable.name == name; });
    return found == variables.rend() ? nullptr : &found->bytes;
}

void eraseVariable(Variables& variables, std::string_view name) {
    std::erase_if(variables, [&](const Variable& variable) { return variable.name == name; });
}

void setVariable(Variables& variables, const std::string& name, std::string bytes) {
    eraseVariable(variables, name);
    // Map editors keep variables in order of name.
    const auto place =
        std::ranges::find_if(variables, [&](const Variable& variable) { return variable.name > name; });
    variables.insert(place, {name, std::move(bytes)});
}

ObjectId newObjectId() {
    thread_local std::mt19937_64 random = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64(seed);
    }();
    return static_cast<ObjectId>(std::max<std::uint64_t>(random(), 1));
}

Mixture GasSpec::mixture() const {
    Mixture result{.moles = moles};
    result.energy = result.heatCapacity() * temperature;
    return result;
}

Description<GasSpec> GasSpec::describe() {
    Description<GasSpec> description;
    for (int gas = 0; gas < gasCount; ++gas) {
        description.field([gas](auto& spec) -> auto& { return spec.moles[gas]; },
                          {.name = std::string(gases[gas].name),
                           .label = std::string(gases[gas].label),
                           .help = "The amount in one cell of 8,000 L.",
                           .unit = "mol",
                           .min = 0,
                           .max = maxMoles});
    }
    return description.field(
        &GasSpec::temperature,
        {.name = "temperature", .label = "Temperature", .unit = "K", .min = 1, .max = maxTemperature});
}

std::uint64_t contentHash(const Thing& thing) {
    Hasher hasher;
    hasher.add(thing.type);
    thing.fields.hashInto(hasher);
    for (const Variable& variable : thing.variables) hasher.add(variable.name).add(variable.bytes);
    return hasher.add(contentHash(thing.traits)).value();
}

std::uint64_t contentHash(const Tile& tile) {
    Hasher hasher;
    hasher.add(contentHash(tile.top));
    for (const Thing& thing : tile.beneath) hasher.add(contentHash(thing));
    return hasher.value();
}

std::uint64_t contentHash(const Names& names) {
    Hasher hasher;
    for (const std::string& name : names) hasher.add(name);
    return hasher.value();
}

std::uint64_t contentHash(const std::optional<GasSpec>& gas) {
    return gas ? Hasher().add(*gas).value() : 0;
}

void setMember(Names& names, const std::string& name, bool isMember) {
    std::erase(names, name);
    if (isMember)
        names.insert(std::ranges::find_if(names, [&](const std::string& other) { return other > name; }),
                     name);
}

}  // namespace simcore
