#include "simcore/formats/score_json.h"

#include "simcore/base/files.h"
#include "simcore/base/text.h"
#include "simcore/formats/json_node.h"
#include "simcore/formats/json_text.h"
#include "simcore/level/catalogue.h"

namespace simcore {

namespace {

using json::Builder;
using json::Node;

using PathChange = std::string (*)(const std::filesystem::path&, const std::filesystem::path&);

std::string withPath(const std::string& sound, PathChange change, const std::filesystem::path& folder) {
    return sound.empty() || sound.starts_with(builtInClip) ? sound : change(folder, sound);
}

Fields withClipPath(Fields arguments, PathChange change, const std::filesystem::path& folder) {
    if (const auto* clip = arguments.get<std::string>(clipParameter))
        arguments.set(clipParameter, withPath(*clip, change, folder));
    return arguments;
}

Cue readCue(const Node& node, const std::filesystem::path& folder) {
    constexpr int longestBar = 255 * ticksPerWhole;
    node.allowKeys({"tick", "action", "args", "note"});
    Cue cue{.action = node.at("action").text()};
    if (const auto tick = node.find("tick")) cue.tick = tick->integer(0, longestBar);
    if (const auto arguments = node.find("args"))
        cue.arguments = withClipPath(arguments->fields(), wholePath, folder);
    if (const auto note = node.find("note")) {
        note->allowKeys({"pitch", "velocity", "ticks"});
        cue.note = {note->at("pitch").integer(0, 127), note->at("velocity").integer(0, 127),
                    static_cast<Tick>(std::clamp(note->at("ticks").number(), 0.0, 1e12))};
    }
    return cue;
}

Builder addCue(Builder line, const Cue& cue, const std::filesystem::path& folder) {
    line.member("action", json::text(cue.action))
        .memberUnlessEmpty("args", json::of(withClipPath(cue.arguments, pathFrom, folder)));
    if (cue.note)
        line.member("note", fmt::format(R"({{"pitch": {}, "velocity": {}, "ticks": {}}})", cue.note->pitch,
                                        cue.note->velocity, cue.note->length));
    return line;
}

/// One at 0 stands before the list's own, unless that has one.
template <class Item, class Key, class Read>
void readChanges(const Node& score, std::string_view name, std::vector<Item>& items, Key Item::* key,
                 Read read) {
    bool isFirst = true;
    score.forEachItemOf(name, [&](const Node& node) {
        const Item item = read(node);
        if (std::exchange(isFirst, false) && item.*key == 0) items.clear();
        if (!items.empty() && item.*key <= items.back().*key)
            node.fail(Message("This must come later than the one before it."));
        items.push_back(item);
    });
}

Track readTrack(const Node& node, const TextMap<Cow<Measure>>& measures,
                const std::filesystem::path& folder) {
    Track track{node.read<TrackInfo>({"start", "measures", "pitches"})};
    if (const auto start = node.find("start")) track.measures.resize(start->integer(1, maxBars) - 1);
    node.forEachItemOf("measures", [&](const Node& item) {
        const std::string name = item.text();
        const auto found = measures.find(name);
        if (!name.empty() && found == measures.end())
            item.fail(Message(R"(There is no measure "{0}".)", name));
        track.measures.push_back(name.empty() ? Cow<Measure>() : found->second);
    });
    while (!track.measures.empty() && !track.measures.back()) track.measures.pop_back();
    if (const auto pitches = node.find("pitches")) {
        pitches->forEachMember([&](std::string_view key, const Node& cue) {
            const int pitch = parseNumber<int>(key).value_or(-1);
            if (pitch < 0 || pitch > 127) cue.fail(Message("A pitch is a number from 0 to 127."));
            track.mapping[pitch] = readCue(cue, folder);
        });
    }
    return track;
}

std::string trackJson(const Track& track, int depth, const std::filesystem::path& folder) {
    Builder measures = Builder::tallList(depth + 1);
    for (int bar = track.start(); bar < std::ssize(track.measures); ++bar)
        measures.item(json::text(track.at(bar)->name));
    Builder pitches = Builder::tallObject(depth + 1);
    for (const auto& [pitch, cue] : track.mapping)
        pitches.member(fmt::to_string(pitch), addCue(Builder::object(), cue, folder).finish());
    return Builder::tallObject(depth)
        .members<TrackInfo>(track)
        .member("start", fmt::to_string(track.start() + 1))
        .memberUnlessEmpty("measures", measures.finish())
        .memberUnlessEmpty("pitches", pitches.finish())
        .finish();
}

template <class Item>
std::string changesJson(const std::vector<Item>& items, int depth) {
    Builder list = Builder::tallList(depth);
    for (const Item& item : items) list.item(Builder::object().members(item).finish());
    return list.finish();
}

}  // namespace

Score readScore(const Node& node, const std::filesystem::path& folder) {
    Score score;
    static_cast<ScoreInfo&>(score) =
        node.read<ScoreInfo>({"tempos", "meters", "markers", "tracks", "measures"});
    score.soundtrack = withPath(score.soundtrack, wholePath, folder);
    readChanges(node, "tempos", score.tempos, &Tempo::tick,
                [](const Node& item) { return item.read<Tempo>(); });
    readChanges(node, "meters", score.meters, &Meter::bar, [](const Node& item) {
        auto meter = item.read<Meter>();
        if (const auto problem = meter.problem()) item.fail(*problem);
        --meter.bar;
        return meter;
    });
    node.forEachItemOf("markers", [&](const Node& item) { score.markers.push_back(item.read<Marker>()); });
    std::ranges::stable_sort(score.markers, {}, &Marker::tick);

    TextMap<Cow<Measure>> measures;
    std::vector<Cow<Measure>> all;
    node.forEachItemOf("measures", [&](const Node& item) {
        item.allowKeys({"name", "actions"});
        Measure& measure = all.emplace_back().edit();
        measure.name = item.at("name").text();
        item.forEachItemOf("actions", [&](const Node& cue) { measure.cues.push_back(readCue(cue, folder)); });
        std::ranges::stable_sort(measure.cues, {}, &Cue::tick);
        if (measure.name.empty() || !measures.emplace(measure.name, all.back()).second)
            item.at("name").fail(Message("Each measure needs a name of its own."));
    });
    node.forEachItemOf("tracks", [&](const Node& item) {
        score.tracks.emplace_back(readTrack(item, measures, folder));
        if (std::ssize(score.tracks) > maxTracks) item.fail(*score.sizeProblem());
    });
    if (const auto problem = score.sizeProblem()) node.fail(*problem);
    for (const Cow<Measure>* used : score.measures()) measures.erase((*used)->name);
    std::ranges::copy_if(all, std::back_inserter(score.spares),
                         [&](const Cow<Measure>& measure) { return measures.contains(measure->name); });
    return score;
}

std::string scoreJson(const Score& score, int depth, const std::filesystem::path& folder) {
    if (score == Score()) return "{}";
    ScoreInfo info = score;
    info.soundtrack = withPath(info.soundtrack, pathFrom, folder);
    std::vector<Meter> meters = score.meters;
    for (Meter& meter : meters) ++meter.bar;
    Builder tracks = Builder::tallList(depth + 1);
    for (const Cow<Track>& track : score.tracks) tracks.item(trackJson(*track, depth + 2, folder));
    Builder measures = Builder::tallList(depth + 1);
    for (const Cow<Measure>* measure : score.measures()) {
        Builder cues = Builder::tallList(depth + 2);
        for (const Cue& cue : (*measure)->cues)
            cues.item(
                addCue(Builder::object().member("tick", fmt::to_string(cue.tick)), cue, folder).finish());
        measures.item(Builder::object()
                          .member("name", json::text((*measure)->name))
                          .memberUnlessEmpty("actions", cues.finish())
                          .finish());
    }
    return Builder::tallObject(depth)
        .members(info)
        .member("tempos", changesJson(score.tempos, depth + 1))
        .member("meters", changesJson(meters, depth + 1))
        .memberUnlessEmpty("markers", changesJson(score.markers, depth + 1))
        .memberUnlessEmpty("tracks", tracks.finish())
        .memberUnlessEmpty("measures", measures.finish())
        .finish();
}

}  // namespace simcore
