#include <set>

#include "app/cli/command.h"
#include "editor/document/storage.h"
#include "simcore/base/files.h"
#include "simcore/level/repertoire.h"
#include "simcore/scenario/csv.h"

namespace bulkhead::cli {

namespace {

Json valueJson(const Value& value, const Coordinates& coordinates) {
    return std::visit(
        [&]<class T>(const T& held) -> Json {
            if constexpr (std::is_same_v<T, Cell>) {
                return toJson(coordinates.shown(held));
            } else if constexpr (std::is_same_v<T, Vec2>) {
                return {held.x, held.y};
            } else if constexpr (std::is_same_v<T, ObjectId>) {
                return held == ObjectId::None ? Json() : Json(toText(held));
            } else {
                return held;
            }
        },
        value);
}

/// With the defaults filled in, and clips as the level's file names them.
Json argumentsJson(const Cue& cue, const ActionInfo* info, const Call& call) {
    Fields arguments = cue.arguments;
    for (const FieldInfo& parameter : info ? FieldList(info->parameters) : FieldList()) {
        const Value* given = arguments.find(parameter.name);
        if (given || !parameter.required)
            arguments.set(parameter.name,
                          given ? parameter.check(*given).value_or(*given) : parameter.initial);
    }
    if (const auto* clip = arguments.get<std::string>(clipParameter); clip && clip->starts_with('/'))
        arguments.set(clipParameter, pathFrom(folderOf(toPath(call.file(0))), *clip));
    Json json = Json::object();
    for (const auto& [name, value] : arguments) json[name] = valueJson(value, call.level().coordinates());
    return json;
}

Json targetJson(const Repertoire::Target& target, const Coordinates& coordinates) {
    return {{"id", toText(target.object->id)},
            {"type", target.object->thing.type},
            {"name", givenName(target.object->thing)},
            {"at", toJson(coordinates.shown(target.object->cell))}};
}

Status schedule(const Call& call) {
    const Level& level = call.level().level;
    const Schedule timed(level.score);
    const Repertoire repertoire(level);
    const bool asJson = call.parser.isSet("json");
    const bool asCsv = call.parser.isSet("csv");
    std::string actions;
    std::string csv = "time_s,position,track,target,action,args,problem\n";
    std::string text;
    warnOfScore(level, call.file(0).toStdString());
    for (const Schedule::Entry& entry : timed.entries()) {
        const Track& track = *level.score->tracks[entry.track];
        const Repertoire::Target& target = repertoire.of(track.target);
        const std::string& action = entry.cue->action;
        const std::string position = timed.tempoMap().text(entry.tick);
        const std::string id = track.target == ObjectId::None ? "" : toText(track.target);
        const std::string arguments = dump(argumentsJson(*entry.cue, target.find(action), call));
        const std::optional<Message> problem = target.problemOf(*entry.cue, level.size);
        if (asCsv)
            csv += fmt::format("{},{},{},{},{},{},{}\n", entry.time, position, csvText(track.name), id,
                               csvText(action), csvText(arguments), problem ? csvText(problem->text()) : "");
        // A line for each, as a document of them all would take several times as long to build.
        if (asJson) {
            actions += fmt::format(
                R"({}  {{"time_s": {}, "position": "{}", "track": {}, "target": {}, "action": {}, "args": {}{}}})",
                actions.empty() ? "\n" : ",\n", entry.time, position, dump(track.name),
                id.empty() ? "null" : dump(id), dump(action), arguments,
                problem ? R"(, "problem": )" + dump(problem->text()) : "");
        } else if (!asCsv) {
            text += fmt::format("{:10.4f}  {:<12} {:<20} {} {}\n", entry.time, position, track.name, action,
                                arguments);
        }
    }
    if (asCsv) require(saveBytes(call.output("csv", {level.score->soundtrack}), csv));
    Json targets = Json::array();
    std::set<ObjectId> listed;
    for (const Cow<Track>& track : level.score->tracks) {
        if (repertoire.of(track->target).object && listed.insert(track->target).second)
            targets.push_back(targetJson(repertoire.of(track->target), call.level().coordinates()));
    }
    if (asJson) {
        fmt::print("{{\"targets\": {},\n \"actions\": [{}]}}\n", dump(targets), actions);
    } else {
        call.answer({}, text);
    }
    return Status::Fine;
}

}  // namespace

Command scheduleCommand() {
    return {"schedule",
            "List a score's actions with their times, for a game to play.",
            {"LEVEL"},
            {{"csv", "Write them as CSV.", "FILE"}},
            schedule};
}

}  // namespace bulkhead::cli
