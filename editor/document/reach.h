#pragma once

#include "editor/document/text.h"
#include "simcore/level/things.h"

namespace bulkhead {

/// What a user has chosen to work on. It is not part of the level.
struct Focus {
    /// Catalogue names, and paths that stand for all under them.
    Names hiddenTypes{};
    /// Where new things go. Without such a layer, the top one of its kind.
    int tileLayer = 0;
    int objectLayer = 0;
    /// Dimly, where a deck has only space.
    bool showsDeckBelow = false;

    friend bool operator==(const Focus&, const Focus&) = default;
};

/// Says what is in sight, and what tools may touch. It serves any level with the same layers.
class Reach {
public:
    Reach(const Level& level, Roles& roles, Focus focus = {});

    /// The same, as if no layer were locked.
    Reach unlocked() const;
    Roles& roles() const { return *roles_; }
    const Focus& focus() const { return focus_; }

    bool shows(const Thing& thing, Holder holder) const;
    bool mayEdit(const Thing& thing, Holder holder) const;
    bool shows(const Object& object) const {
        return shows(object.thing, {Holder::Kind::Object, object.layer});
    }
    bool mayEdit(const Object& object) const {
        return mayEdit(object.thing, {Holder::Kind::Object, object.layer});
    }
    bool mayEditLayer(int id) const;
    bool showsLayer(int id) const { return !std::ranges::contains(hiddenLayers_, id); }

    /// The top tile that is in sight.
    const Tile& shownTile(const Level& level, Cell cell) const;
    /// The object that is drawn uppermost on a cell. Null if none is drawn there.
    const Object* topObject(const Level& level, Cell cell) const;

    /// The layer that new things of that kind go on.
    const LayerInfo& currentLayer(LayerKind kind) const;
    /// `cells`, without those whose tile on that layer may not be touched.
    CellSet editableTiles(const Layer& layer, CellSet cells) const;
    CellSet editableAreas(const Level& level, CellSet cells) const;

    /// Whether the two show the same.
    friend bool operator==(const Reach& a, const Reach& b) {
        return a.focus_.showsDeckBelow == b.focus_.showsDeckBelow &&
               a.focus_.hiddenTypes == b.focus_.hiddenTypes && a.hiddenLayers_ == b.hiddenLayers_;
    }

private:
    Roles* roles_;
    Focus focus_;
    std::vector<LayerInfo> layers_;
    /// By their own mark or by that of a group.
    std::vector<int> hiddenLayers_;
    std::vector<int> lockedLayers_;
};

}  // namespace bulkhead
