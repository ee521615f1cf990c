#include "editor/render/canvas.h"
#include "editor/render/colours.h"
#include "editor/render/overlay.h"
#include "editor/render/sprite.h"

namespace bulkhead {

namespace {

constexpr QRgb silence = 0x14171e;

/// Calls `tint(index, holdsAir)` for each cell of the chunk that someone could stand on.
template <class Tint>
void forEachOpenCell(const Overlay::Subject& subject, Cell chunk, Tint tint) {
    if (!subject.choice.survey) return;
    subject.roles.forEachTileIn(subject.level, chunk, [&](int index, const Tile&, const Role& role) {
        if (role.kind->medium != Medium::Solid) tint(index, role.kind->medium == Medium::Air);
    });
}

void tintAmbience(const Overlay::Subject& subject, Cell chunk, Tints& tints) {
    if (!subject.choice.survey) return;
    const Survey& survey = *subject.choice.survey;
    std::vector<QRgb> colours{tintOf(silence)};
    for (const AmbienceConfig* config : Ambience::configsOf(*survey.level.catalogue))
        colours.push_back(tintOf(colourOf(config->colour)));
    const Ambience::Winners& winners = *survey.winners.at(chunk);
    forEachOpenCell(subject, chunk, [&](int index, bool holdsAir) {
        // Out in space it is faint, so that the station's outline still shows.
        const QRgb colour = colours[winners[index]];
        if (holdsAir || winners[index] != 0) tints[index] = holdsAir ? colour : (colour >> 2U) & 0x3f3f3f3fU;
        if (subject.level.traits.chunk(chunk)[index] != 0) tints[index] = over(0x99999999, tints[index]);
    });
}

std::vector<Overlay::Category> ambienceCategories(const Level& level, const OverlayChoice& /*choice*/) {
    std::vector<Overlay::Category> categories{{silence, QObject::tr("Silent")}};
    for (const AmbienceConfig* config : Ambience::configsOf(*level.catalogue)) {
        if (config->isEnabled) categories.push_back({colourOf(config->colour), labelOf(*config)});
    }
    categories.push_back({0xffffff, QObject::tr("Pale: painted")});
    return categories;
}

// Their lightness rises with the count.
constexpr std::array<QRgb, 3> coverageColours{0x4a1230, blue, 0x8fd3f4};

void tintCoverage(const Overlay::Subject& subject, Cell chunk, Tints& tints) {
    forEachOpenCell(subject, chunk, [&](int index, bool holdsAir) {
        if (holdsAir)
            tints[index] = tintOf(
                coverageColours[std::min<int>(subject.choice.survey->coverage.inChunk(chunk)[index], 2)]);
    });
}

}  // namespace

std::vector<Overlay> surveyOverlays() {
    return {{.id = "coverage",
             .label = QObject::tr("Camera coverage"),
             .categories = {{coverageColours[0], QObject::tr("Blind")},
                            {coverageColours[1], QObject::tr("One camera")},
                            {coverageColours[2], QObject::tr("Several")}},
             .needsSurvey = true,
             .tintLevel = tintCoverage},
            {.id = "ambience",
             .label = QObject::tr("Ambience"),
             .needsSurvey = true,
             .tintLevel = tintAmbience,
             .categoriesOf = ambienceCategories}};
}

}  // namespace bulkhead
