#include <set>

#include "app/cli/command.h"

namespace bulkhead::cli {
namespace {

struct Census {
    std::size_t airCells = 0;
    std::set<std::string> areas;
    /// Types that neither the catalogue nor the profile knows, commonest first.
    std::vector<std::pair<std::string, std::size_t>> unknown;
};

Census censusOf(const Level& level) {
    Census census;
    Roles roles(level);
    std::map<std::string, std::size_t> unknown;
    level.objects.forEach([&](const Object& object) {
        if (!roles.of(object).role.known) ++unknown[object.thing.type];
    });
    for (const Layer& layer : level.layers) {
        const std::vector<std::size_t> usage = layer.tiles.usage();
        for (std::uint32_t i = 1; i < usage.size(); ++i) {
            const Role& role = roles.ofTile(layer.tiles.value(i));
            if (role.kind->medium == Medium::Air) census.airCells += usage[i];
            if (!role.known && usage[i] > 0) unknown[layer.tiles.value(i).top.type] += usage[i];
        }
    }
    const std::vector<std::size_t> usage = level.areas.usage();
    for (std::uint32_t i = 1; i < usage.size(); ++i) {
        if (usage[i] > 0) census.areas.insert(areaName(level.areas.value(i)));
    }
    census.unknown.assign(unknown.begin(), unknown.end());
    std::ranges::stable_sort(census.unknown, std::greater(), [](const auto& pair) { return pair.second; });
    return census;
}

Status info(const Call& call) {
    const auto& [level, format] = call.level();
    const Census census = censusOf(level);
    const Extent size = level.size;
    constexpr std::array formatNames{"bulkhead", "dmm", "tmx", "tmj"};
    Json json{{"format", formatNames[static_cast<std::size_t>(format)]},
              {"size", {size.width, size.height, size.decks}},
              {"objects", level.objects.size()},
              {"air_tiles", census.airCells},
              {"areas", census.areas.size()},
              {"outside", level.settings.outside},
              {"profile", level.profile ? Json(level.profile->name) : Json()},
              {"unknown_types", Json::array()}};
    const auto line = [](const char* label, const auto& value) {
        return fmt::format("{:<10} {}\n", say(label), value);
    };
    std::string text = line("Size", fmt::format("{} x {} x {}", size.width, size.height, size.decks)) +
                       line("Objects", level.objects.size()) + line("Air tiles", census.airCells) +
                       line("Areas", census.areas.size()) + line("Outside", level.settings.outside);
    if (level.profile) text += line("Profile", level.profile->name);
    if (!census.unknown.empty())
        text += say("{0} types have no rule. The commonest:", census.unknown.size()) + '\n';
    for (const auto& [type, count] : census.unknown) {
        if (json["unknown_types"].size() < 10) text += fmt::format("{:>7}  {}\n", count, type);
        json["unknown_types"].push_back({{"type", type}, {"count", count}});
    }
    call.answer(json, text);
    return Status::Fine;
}

}  // namespace

Command infoCommand() {
    return {"info", "Summarise a level.", {"LEVEL"}, {}, info};
}

}  // namespace bulkhead::cli
