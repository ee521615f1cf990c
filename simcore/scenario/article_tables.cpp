#include "simcore/scenario/article_tables.h"

#include "simcore/atmos/room.h"
#include "simcore/world/world.h"

namespace simcore {
namespace {

std::vector<ArticleRow> publishedRows() {
    constexpr bool out = true;
    constexpr auto legacy = MixingRule::Legacy;
    constexpr auto gated = MixingRule::Gated;
    constexpr auto capped = MixingRule::Capped;
    constexpr auto interpolated = MixingRule::Interpolated;
    return {
        {"airlock", legacy, "active_vent", {{28}, {18}, {37}, {92, out}, {125, out}}},
        {"airlock", gated, "active_vent", {{}, {6}, {13}, {22}, {30}}},
        {"airlock", capped, "active_vent", {{}, {15}, {31}, {47}, {63}}},
        {"airlock", interpolated, "active_vent", {{27}, {7}, {15}, {24}, {31}}},
        {"room", legacy, "active_vent", {{600}, {190}, {405}, {615}, {825}}},
        {"room", gated, "active_vent", {{}, {130}, {285}, {435}, {585}}},
        {"room", capped, "active_vent", {{}, {150, out}, {325}, {500}, {675}}},
        {"room", interpolated, "active_vent", {{570}, {136, out}, {300}, {460}, {610}}},
        {"airlock", interpolated, "large_powered_vent", {{8}}},
        {"room", interpolated, "large_powered_vent", {{160}}},
    };
}

/// A walled box at 100 kPa, with no floors between its decks.
Level ventedRoom(const ArticleRow& row, Cell far, Cell vent, const Library& library) {
    Level level = Level::blank({far.x + 3, far.y + 3, far.z + 1}, library.catalogue);
    level.settings.mixing = row.rule;
    const double moles = 100 * cellLitres / (gasConstant * roomTemperature);
    for (std::size_t i = 0; i < level.size.count(); ++i) {
        const Cell cell = level.size.cellAt(i);
        const bool isInside = Extent{far.x + 1, far.y + 1, far.z + 1}.contains(cell - Cell{1, 1, 0});
        const char* floor = cell.z == 0 ? "floor" : "open";
        level.setTile(cell, {.top = {.type = isInside ? floor : "wall"}});
        level.gas.set(cell, GasSpec{.moles = {0.21 * moles, 0.79 * moles}});
    }
    level.addObject(ObjectId{1}, vent + Cell{1, 1, 0},
                    {.type = row.vent, .fields = {{"exhaust", "outside"}}});
    return level;
}

void measure(ArticleRow& row, int axisTurns, const Library& library) {
    // The airlock is 6 x 1 x 1 with the vent in its third cell, and the room 5 x 5 x 5 with it mid-floor.
    Cell far = row.room == "airlock" ? Cell{5, 0, 0} : Cell{4, 4, 4};
    Cell vent = row.room == "airlock" ? Cell{2, 0, 0} : Cell{2, 2, 0};
    for (int turn = 0; turn < axisTurns; ++turn) {
        for (Cell* cell : {&far, &vent}) *cell = {cell->z, cell->x, cell->y};
    }
    World world(ventedRoom(row, far, vent, library), {.threads = 1});
    const std::vector<Cell> cells = roomAround(world.air(), {1, 1, 0});
    const auto timeBelow = [&](double kilopascals) {
        while (readCells(world.air(), cells).pressure >= kilopascals) {
            for (int i = 0; i < stepsPerAirTick; ++i) world.step();
        }
        return secondsAt(world.now());
    };
    row.figures[0].measured = timeBelow(row.figures.size() == 1 ? 0.001 : 10);
    for (std::size_t i = 1; i < row.figures.size(); ++i) {
        row.figures[i].measured = timeBelow(std::pow(10, 1 - static_cast<int>(i))) - row.figures[0].measured;
    }
}

}  // namespace

std::vector<ArticleRow> repeatArticleExperiments(const Library& library, int axisTurns) {
    std::vector<ArticleRow> rows = publishedRows();
    for (ArticleRow& row : rows) measure(row, axisTurns, library);
    return rows;
}

}  // namespace simcore
