#include "app/cli/command.h"
#include "simcore/ambience/ambience.h"
#include "simcore/base/text.h"
#include "simcore/vision/sight.h"
#include "simcore/world/world.h"

namespace bulkhead::cli {
namespace {

Cell parseCell(const std::string& text, const Coordinates& coordinates) {
    std::vector<int> numbers;
    const std::vector<std::string_view> parts = split(text, ',');
    for (const std::string_view part : parts) {
        const auto number = parseNumber<int>(trimmed(part));
        if (number && *number >= -Coordinates::largest && *number <= Coordinates::largest)
            numbers.push_back(*number);
    }
    if (parts.size() != 3 || numbers.size() != 3)
        fail(Message(R"(--at needs three whole numbers, X,Y,Z; not "{0}".)", text));
    const auto cell = coordinates.locate({numbers[0], numbers[1], numbers[2]});
    if (!cell) fail(cell.error());
    return *cell;
}

std::string detail(const Message& label, const std::string& value) {
    return fmt::format("  {:<7} {}\n", label.text(translated), value);
}

void addAmbience(const std::vector<Chance>& chances, Json& json, std::string& text) {
    json["ambience"] = Json::array();
    for (const Chance& chance : chances) {
        if (chance.failure) continue;
        json["ambience"].push_back({{"name", chance.config->name},
                                    {"priority", chance.config->priority},
                                    {"probability", chance.probability}});
        text += detail(phrase("sound"),
                       fmt::format("{}, {:.3g}%", chance.config->name, 100 * chance.probability));
    }
}

Status inspect(const Call& call) {
    if (!call.parser.isSet("at")) fail(Message("Say which tile with --at X,Y,Z."));
    const LevelFile& file = call.level();
    const Level& level = file.level;
    const Coordinates coordinates = file.coordinates();
    const World world(level);
    Roles roles(level);
    const Sight sight(level, roles);
    const Tracker tracker(level, roles);

    Json tiles = Json::array();
    std::string text;
    for (const QString& at : call.parser.values("at")) {
        const Cell cell = parseCell(at.toStdString(), coordinates);
        const Tile& tile = level.tileAt(cell);
        const std::string& kind = roles.ofTile(tile).kind->name;
        const std::string area = areaName(level.areas.at(cell));
        const Mixture gas = world.air().at(cell);
        const Names traits = roles.traitsAt(level, cell);
        Json json{{"at", toJson(coordinates.shown(cell))},
                  {"tile", tile.top.type.empty() ? kind : tile.top.type},
                  {"kind", kind},
                  {"area", area},
                  {"pressure_kpa", gas.pressure()},
                  {"temperature_k", gas.temperature()},
                  {"moles", Json::object()},
                  {"seen_by_camera", sight.isSeen(cell)},
                  {"traits", traits},
                  {"pipes", Json::array()},
                  {"objects", Json::array()}};
        text += fmt::format("{}: {} {}\n", coordinates.text(cell), kind,
                            tile.top.isForeign() ? tile.top.type : "");
        if (!area.empty()) text += detail(phrase("area"), area);
        std::string air = fmt::format("{:.5g} kPa, {:.5g} K", gas.pressure(), gas.temperature());
        for (int i = 0; i < gasCount; ++i) {
            json["moles"][gases[i].name] = gas.moles[i];
            if (gas.moles[i] > 0) air += fmt::format(", {:.5g} mol {}", gas.moles[i], gases[i].name);
        }
        text += detail(phrase("air"), air);
        if (!traits.empty()) text += detail(phrase("traits"), fmt::to_string(fmt::join(traits, ", ")));
        text += detail(phrase("camera"), sight.isSeen(cell) ? say("sees it") : say("none sees it"));
        addAmbience(Ambience(level, roles, tracker).chancesAt(cell), json, text);
        for (const Pipes::Segment& segment : world.state().pipes.at(cell)) {
            const Pipes::Network& network = world.state().pipes.networks()[segment.network];
            json["pipes"].push_back({{"layer", segment.port.layer},
                                     {"network", segment.network},
                                     {"litres", network.litres},
                                     {"pressure_kpa", network.pressure()}});
            text += detail(phrase("pipe"),
                           say("layer {0}, network {1} of {2} L, {3} kPa", segment.port.layer,
                               segment.network, network.litres, fmt::format("{:.5g}", network.pressure())));
        }
        for (const Object& object : level.objects.at(cell)) {
            json["objects"].push_back({{"id", toText(object.id)},
                                       {"type", object.thing.type},
                                       {"kind", roles.of(object).role.type->name}});
            text += detail(phrase("object"), object.thing.type);
        }
        tiles.push_back(std::move(json));
    }
    call.answer({{"tiles", tiles}}, text);
    return Status::Fine;
}

}  // namespace

Command inspectCommand() {
    return {"inspect",
            "Show tiles at time 0.",
            {"LEVEL"},
            {{"at", "A tile, in the level's own coordinates. May be repeated.", "X,Y,Z"}},
            inspect};
}

}  // namespace bulkhead::cli
