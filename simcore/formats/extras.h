#pragma once

#include <filesystem>
#include <set>

#include "simcore/level/level.h"
#include "simcore/level/library.h"

namespace simcore {

/// The file beside a foreign map that keeps what its format cannot hold.
std::filesystem::path extrasPathOf(const std::filesystem::path& map);

/// Whether it has what no foreign format holds. `plain` has the settings that the map gives when read by
/// itself.
bool hasOwnData(const Level& level, const Settings& plain);

/// Fits `kept` to the size of `level`, moving it by `shift`, and gives `level` its own data. Returns the
/// objects that were kept, some of which may lie outside.
std::vector<Object> takeOwnData(Level& level, Level& kept, Cell shift);
/// For an object whose part in the map has gone.
void keepAsStray(Level& level, Object object);

/// Gathers that while a .dmm is written. The file is a native level, with only those things in it.
class Extras {
public:
    /// `plain` has the settings that the map gives when it is read by itself. `level` must outlive this.
    Extras(const Level& level, const Settings& plain);

    /// `writtenAs` is the type that stands for it in the map. The tiles of all layers are kept.
    void keepTile(Cell cell, const std::string& writtenAs);
    void keepArea(Cell cell, const std::string& writtenAs);
    void keepGas(Cell cell);
    /// `written` is what stands for it in the map, and null for an object that is only kept here.
    /// `place` counts the map's objects that lie under it.
    void keepObject(const Object& object, const Thing* written, int place);
    /// For each object of the map. It must outlive `bytes`.
    void noteWritten(const Thing& atom) { written_.push_back(&atom); }
    /// Whether its id must stay the same.
    bool isLinkedTo(const Object& object) const { return linked_.contains(object.id); }

    /// Empty if the map holds everything.
    std::string bytes(const std::filesystem::path& folder) const;

private:
    const Level& level_;
    Level kept_;
    bool isNeeded_;
    std::set<ObjectId> linked_;
    std::vector<const Thing*> written_;
};

/// Puts the contents of such a file back into the level that was read from its map. What another program has
/// since changed in the map counts. An object whose part in the map has gone becomes a stray. Throws
/// `Failure`.
void restoreExtras(Level& level, std::string_view text, const std::filesystem::path& file,
                   const Library& library);

}  // namespace simcore
