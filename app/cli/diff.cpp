#include "simcore/formats/diff.h"

#include "app/cli/pictures.h"
#include "editor/render/colours.h"
#include "editor/render/picture.h"

namespace bulkhead::cli {

namespace {

void drawDifferences(const Call& call, const LevelFile& newer, const std::vector<Difference>& found) {
    const std::vector<Overlay::Category> categories{
        {green, toQt(say("Added"))}, {vermilion, toQt(say("Removed"))}, {yellow, toQt(say("Changed"))}};
    std::map<Cell, Difference::Kind> kinds;
    for (const Difference& difference : found) {
        if (!difference.at || !newer.level.size.contains(*difference.at)) continue;
        Difference::Kind& kind = kinds.try_emplace(*difference.at, difference.kind).first->second;
        if (kind != difference.kind) kind = Difference::Kind::Changed;
    }
    const auto tint = [&](const Overlay::Subject&, Cell chunk, Tints& tints) {
        for (int i = 0; i < chunkCells; ++i) {
            const auto kind = kinds.find(cellInChunk(chunk, i));
            tints[i] = kind == kinds.end()
                           ? qPremultiply(qRgba(11, 14, 22, 130))
                           : tintOf(categories[static_cast<std::size_t>(kind->second)].colour);
        }
    };
    const Overlay overlay{
        .id = "diff", .label = toQt(say("Differences")), .categories = categories, .tintLevel = tint};
    const PictureOptions options{.deck = chosenDeck(call, newer, kinds.empty() ? 0 : kinds.begin()->first.z),
                                 .scale = call.wholeOption("scale", 0, 1, 256),
                                 .overlay = {&overlay}};
    Frame frame;
    frame.level = newer.level;
    savePicture(picturePath(call), [&] { return pictureOf(frame, options); });
}

Status diff(const Call& call) {
    const LevelFile newer = require(loadLevel(toPath(call.file(1)), call.library, call.profile()));
    const std::vector<Difference> found = differences(call.level(), newer);
    if (call.parser.isSet("output")) drawDifferences(call, newer, found);
    const Coordinates coordinates = newer.coordinates();
    Json changes = Json::array();
    std::string text;
    for (const auto& [kind, subject, at, before, after] : found) {
        const std::string_view name = differenceNames[static_cast<std::size_t>(kind)];
        changes.push_back({{"kind", name},
                           {"what", subject},
                           {"at", at ? toJson(coordinates.shown(*at)) : Json()},
                           {"before", before},
                           {"after", after}});
        const bool showsBoth = kind == Difference::Kind::Changed && before != after;
        text += fmt::format("{}{} {}: {}\n", at ? coordinates.text(*at) + ": " : "", translated(subject),
                            translated(std::string(name)),
                            showsBoth ? fmt::format("{} -> {}", before, after) : std::max(before, after));
    }
    call.answer({{"changes", changes}}, found.empty() ? say("No differences.") + '\n' : text);
    return Status::Fine;
}

}  // namespace

Command diffCommand() {
    return {"diff",
            "List what differs between two levels, by tile and object.",
            {"OLD", "NEW"},
            {{{"o", "output"}, "Also draw NEW, with the differences marked.", "F.png"},
             {"deck", "Draw this deck, not the first that differs.", "N"},
             {"scale", "Pixels a tile.", "N"}},
            diff};
}

}  // namespace bulkhead::cli
