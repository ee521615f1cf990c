#pragma once

#include "simcore/level/catalogue_list.h"
#include "simcore/level/things.h"

namespace simcore {

// Changes to a level's catalogue that keep the level in step with it. A new entry, or a change to a
// built-in one, goes into the shared catalogue if the level has one.

enum class Home : std::uint8_t { BuiltIn, Shared, Level };

/// Where the entry that counts is kept.
Home homeOf(const Catalogue& catalogue, const CatalogueList& list, std::string_view name);

/// Why a new entry cannot have this name, if it cannot.
std::optional<Message> nameProblem(const Catalogue& catalogue, const CatalogueList& list,
                                   std::string_view name);

/// `model` may be null.
void addEntry(Level& level, const CatalogueList& list, const std::string& name, const CatalogueEntry* model);
/// `change` must leave the name alone. Objects lose the values that their type then has no field for.
void changeEntry(Level& level, const CatalogueList& list, const std::string& name,
                 const std::function<void(CatalogueEntry&)>& change);
/// Not for the name of a built-in entry.
void renameEntry(Level& level, const CatalogueList& list, const std::string& from, const std::string& to);
/// A built-in entry that had been changed is then as it was.
void removeEntry(Level& level, const CatalogueList& list, const std::string& name);

struct Uses {
    FoundThings things;
    /// The other entries and the settings that name it.
    std::vector<Message> others;

    bool empty() const { return things.count() == 0 && others.empty(); }
};

Uses usesOf(const Level& level, const CatalogueList& list, const std::string& name);

/// Gives each use of a former name the present one.
void followRenames(Level& level);

/// Moves the level's own entries, and those of the shared catalogue that it has now, into a new shared one.
void shareCatalogue(Level& level, const std::string& file);
/// The entries of the shared catalogue become the level's own.
void unshareCatalogue(Level& level);
/// Entries that the level uses and would lose become its own.
void useSharedCatalogue(Level& level, std::shared_ptr<const Catalogue> shared);

/// Gives `to` the entries of `from` that `user` uses and that `to` lacks.
void importEntries(Catalogue& to, const Catalogue& from, const Level& user);

/// Drops the values of an object that its type has no field for, or that do not fit.
void conform(Thing& object, const Catalogue& catalogue);

}  // namespace simcore
