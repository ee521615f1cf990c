#pragma once

#include <map>

#include "simcore/level/thing.h"

namespace simcore {

/// Says something about the SS13 atoms that it matches.
struct ProfileRule {
    /// Matches an atom whose path starts with one of these, in whole segments.
    Names paths;
    /// ...and has one of these segments.
    Names segments;
    /// ...and sets each of these variables to one of the values.
    std::vector<std::pair<std::string, Names>> conditions;

    std::string is;
    std::string gas;
    std::string colour;
    Names traits;
    Fields fields;
    /// From a field that is a number or a list to the variable that sets it.
    std::map<std::string, std::string> variables;

    bool matchesVariables(const Variables& own) const;
    static Description<ProfileRule> describe();
};

/// What the type paths of one SS13 codebase mean. Each property of an atom (`is`, `gas`, `colour`,
/// `traits`, each field) comes from the first rule that matches and states it.
struct Profile {
    std::string name;
    std::string extends;
    /// Paths that show that a map is from this codebase.
    Names signs;

    /// The turf variable that holds text such as `o2=22;n2=82;TEMP=293.15`.
    std::string gasMixVariable;
    /// The area of outdoor tiles that have none.
    std::string spaceArea;
    /// From an id in that text to a field of `GasSpec`.
    std::map<std::string, std::string, std::less<>> gasIds;
    /// From a turf variable to a field of `GasSpec`.
    std::map<std::string, std::string, std::less<>> gasVariables;
    /// From a catalogue name to the path that it is written as.
    std::map<std::string, std::string, std::less<>> written;

    /// After those that it has.
    void add(ProfileRule rule);
    /// Takes on what `parent` says wherever this profile is silent.
    void inherit(const Profile& parent);

    /// Those that match a path, whatever their conditions on variables.
    std::vector<const ProfileRule*> rulesFor(std::string_view path) const;

    /// The gas that a turf starts with, given that of its type.
    GasSpec gasOf(const Thing& turf, GasSpec ofType) const;
    /// Sets the variables that give a turf this gas. False if the codebase has no way to say it.
    bool stateGas(Thing& turf, const GasSpec& gas) const;

    static Description<Profile> describe();

private:
    std::vector<ProfileRule> rules_;
    /// The places of the rules that name each path. Those that name none are under "".
    TextMap<std::vector<std::size_t>> byPath_;
};

/// Whether `path` is `ancestor` or lies under it.
bool isUnder(std::string_view path, std::string_view ancestor);

}  // namespace simcore
