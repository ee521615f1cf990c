#include "simcore/ambience/ambience.h"

#include <fmt/ranges.h>

namespace simcore {

namespace {

// How often the highest priority is simply taken. At other times, any that triggers is.
constexpr double favouriteShare = 0.8;

template <class Entry>
Message labelsOf(const Catalogue& catalogue, std::vector<Entry> Catalogue::* list, const Names& names) {
    Message all;
    for (const std::string& name : names) {
        const Entry* entry = catalogue.find(list, name);
        const Message label = phrase(entry && !entry->label.empty() ? entry->label : name);
        all = all.pattern.empty() ? label : Message("{0} / {1}", all, label);
    }
    return all;
}

}  // namespace

/// What a listener stands on.
struct Ambience::Footing {
    const Tile* tile = nullptr;
    const TileKind* kind = nullptr;
    bool isBare = false;
    bool isOffStation = false;

    friend bool operator==(const Footing&, const Footing&) = default;
};

Ambience::Ambience(const Level& level, Roles& roles, const Tracker& tracker)
    : level_(level),
      roles_(roles),
      tracker_(tracker),
      configs_(configsOf(*level.catalogue)),
      disc_(level.settings.ambienceRadius) {}

std::vector<const AmbienceConfig*> Ambience::configsOf(const Catalogue& catalogue) {
    std::vector<const AmbienceConfig*> configs;
    for (const std::string& name : catalogue.names(&Catalogue::ambience))
        configs.push_back(catalogue.find(&Catalogue::ambience, name));
    return configs;
}

std::array<Ambience::Footing, chunkCells> Ambience::footingsIn(Cell chunk) const {
    std::array<Footing, chunkCells> footings;
    const CellMask offStation = roles_.cellsMarked(level_, chunk, offStationTrait);
    roles_.forEachTileIn(level_, chunk, [&](int index, const Tile& tile, const Role& role) {
        footings[index] = {&tile, role.kind, role.kind->isUnderfloor, offStation[index]};
    });
    roles_.forEachObjectOver(level_, chunk, [&](const ObjectRole& placed, Cell cell) {
        if (placed.role.type->coversFloor) footings[indexInChunk(cell)].isBare = false;
    });
    return footings;
}

Ambience::Hurdle Ambience::tileChecks(const AmbienceConfig& config, const Footing& footing) {
    if (!config.isEnabled) return Hurdle::Disabled;
    if (config.onlyMainStation && footing.isOffStation) return Hurdle::OffStation;
    if (config.needsUnderfloor && !footing.isBare) return Hurdle::Covered;
    const auto isUnderfoot = [&](const std::string& name) {
        return name == footing.kind->name || name == footing.tile->top.type;
    };
    return config.tiles.empty() || std::ranges::any_of(config.tiles, isUnderfoot) ? Hurdle::None
                                                                                  : Hurdle::WrongTile;
}

std::vector<Chance> Ambience::chancesAt(Cell cell) const {
    const Footing footing = footingsIn(chunkOf(cell))[indexInChunk(cell)];
    Tracker::Traits near;
    tracker_.traitsNear(cell, disc_, Tracker::Stored::LeftOut, near);
    const auto isNear = [&](const std::string& trait) { return near.has(tracker_.trait(trait)); };
    std::vector<Chance> chances;
    for (const AmbienceConfig* config : configs_) {
        std::optional<Message>& failure = chances.emplace_back(Chance{config}).failure;
        switch (tileChecks(*config, footing)) {
            case Hurdle::Disabled: failure = Message("It is not enabled."); break;
            case Hurdle::OffStation: failure = Message("This tile is off the main station."); break;
            case Hurdle::Covered: failure = Message("This is not bare underfloor."); break;
            case Hurdle::WrongTile:
                failure = Message("This tile is not {0}.",
                                  labelsOf(*level_.catalogue, &Catalogue::tiles, config->tiles));
                break;
            case Hurdle::None:
                if (config->onlyTileChecks || std::ranges::any_of(config->traits, isNear)) break;
                failure = config->traits.empty()
                              ? Message("It has no trigger traits.")
                              : Message("Nothing within {1} tiles has the trait {0}.",
                                        labelsOf(*level_.catalogue, &Catalogue::traits, config->traits),
                                        level_.settings.ambienceRadius);
        }
    }
    const auto count = static_cast<double>(
        std::ranges::count_if(chances, [](const Chance& chance) { return !chance.failure; }));
    Chance* favourite = nullptr;
    for (Chance& chance : chances) {
        if (chance.failure) continue;
        chance.probability = (1 - favouriteShare) / count;
        if (!favourite || chance.config->priority > favourite->config->priority) favourite = &chance;
    }
    if (favourite) favourite->probability += favouriteShare;
    return chances;
}

std::vector<CellMask> Ambience::triggersIn(Cell chunk) const {
    const std::array<Footing, chunkCells> footings = footingsIn(chunk);
    std::vector<CellMask> triggers;
    for (const AmbienceConfig* config : configs_) {
        CellMask& cells = triggers.emplace_back();
        if (config->onlyTileChecks) cells.set();
        for (const std::string& trait : config->traits)
            cells |= tracker_.cellsNear(tracker_.trait(trait), chunk, disc_);
        const Footing* last = nullptr;
        bool passes = false;
        forEachIn(cells, [&](int i) {
            if (!last || *last != footings[i])
                passes = footings[i].kind->medium != Medium::Solid &&
                         tileChecks(*config, footings[i]) == Hurdle::None;
            last = &footings[i];
            if (!passes || !level_.size.contains(cellInChunk(chunk, i))) cells[i] = false;
        });
    }
    return triggers;
}

Ambience::Winners Ambience::winnersIn(Cell chunk) const {
    const std::vector<CellMask> triggers = triggersIn(chunk);
    Winners winners{};
    for (std::size_t number = 0; number < configs_.size(); ++number) {
        forEachIn(triggers[number], [&](int i) {
            if (winners[i] == 0 || configs_[number]->priority > configs_[winners[i] - 1]->priority)
                winners[i] = number + 1;
        });
    }
    return winners;
}

std::optional<AmbientSound> drawSound(std::span<const Chance> chances, std::uint64_t random) {
    double rest = static_cast<double>(random >> 32U) / 0x1p32;
    const AmbienceConfig* chosen = nullptr;
    for (const Chance& chance : chances) {
        if (!chance.failure && rest >= 0) chosen = chance.config;
        rest -= chance.probability;
    }
    if (!chosen) return std::nullopt;
    return AmbientSound{chosen,
                        chosen->clips.empty()
                            ? ""
                            : chosen->clips[static_cast<std::uint32_t>(random) % chosen->clips.size()]};
}

}  // namespace simcore
