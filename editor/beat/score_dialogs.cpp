#include "editor/beat/score_dialogs.h"

#include "editor/inspectors/field_dialog.h"
#include "editor/state/score_selection.h"
#include "simcore/formats/midi_import.h"

namespace bulkhead {

namespace {

FieldInfo choiceField(std::string name, const QString& label, Names choices) {
    const std::string first = choices.empty() ? "" : choices.front();
    return {.name = std::move(name),
            .label = label.toStdString(),
            .choices = std::move(choices),
            .initial = first};
}

FieldInfo wholeField(std::string name, const QString& label, int least, int most, int initial) {
    return {.name = std::move(name),
            .label = label.toStdString(),
            .min = static_cast<double>(least),
            .max = static_cast<double>(most),
            .initial = std::int64_t{initial}};
}

std::string textIn(const Fields& values, std::string_view name) {
    const auto* text = values.get<std::string>(name);
    return text ? *text : "";
}

int wholeIn(const Fields& values, std::string_view name) {
    return static_cast<int>(*values.get<std::int64_t>(name));
}

void addOnce(Names& names, const std::string& name) {
    if (!std::ranges::contains(names, name)) names.push_back(name);
}

/// `first` plus `share` times the way to `last`, for the types that have a way between two values.
Value along(const FieldInfo& parameter, const Value& first, const Value& last, double share) {
    const auto mix = [&](double from, double to) {
        return std::clamp(std::round(std::lerp(from, to, share) * 1e9) / 1e9, parameter.min, parameter.max);
    };
    return std::visit(
        [&]<class T>(const T& from) -> Value {
            const T& to = std::get<T>(last);
            if constexpr (std::is_same_v<T, double>) return mix(from, to);
            if constexpr (std::is_same_v<T, std::int64_t>)
                return static_cast<std::int64_t>(std::llround(mix(from, to)));
            if constexpr (std::is_same_v<T, Vec2>) return Vec2{mix(from.x, to.x), mix(from.y, to.y)};
            if constexpr (std::is_same_v<T, Cell>)
                return Cell{qRound(mix(from.x, to.x)), qRound(mix(from.y, to.y)), from.z};
            return from;
        },
        first);
}

/// The parameters of the selected actions, each with the first value that it has there.
std::vector<FieldInfo> selectedParameters(Editor& editor) {
    std::vector<FieldInfo> parameters;
    const Region region = editor.region();
    for (int track = region.track; region.hasTrack(track) && currentTrack(editor); ++track) {
        for (const Cue& cue :
             cuesOf(editor.score(), editor.playback().tempoMap(), track, region.from, region.to)) {
            const ActionInfo* info = targetOf(editor, track).find(cue.action);
            for (const FieldInfo& parameter : info ? FieldList(info->parameters) : FieldList()) {
                if (findField(parameters, parameter.name) || parameter.type() == FieldType::Object) continue;
                const Value* own = cue.arguments.find(parameter.name);
                parameters.push_back(parameter);
                if (own) parameters.back().initial = parameter.check(*own).value_or(parameter.initial);
            }
        }
    }
    return editor.level().catalogue->withChoices(parameters);
}

std::vector<FieldInfo> fillFields(FieldList parameters, const Fields& values) {
    const FieldInfo* chosen = findField(parameters, textIn(values, "parameter"));
    const FieldInfo& parameter = chosen ? *chosen : parameters.front();
    const bool hasWay = parameter.type() != FieldType::Bool && parameter.type() != FieldType::Text &&
                        parameter.type() != FieldType::Names;
    std::vector fields{
        choiceField("parameter", QObject::tr("Parameter"), namesOf(parameters)),
        choiceField("sequence", QObject::tr("Sequence"),
                    hasWay ? Names{"from_first_to_last", "in_equal_steps", "in_turn"} : Names{"in_turn"})};
    const auto add = [&](const std::string& name, const QString& label) {
        FieldInfo& field = fields.emplace_back(parameter);
        std::tie(field.name, field.label, field.required) =
            std::tuple(parameter.name + ' ' + name, label.toStdString(), true);
    };
    if (const std::string sequence = textIn(values, "sequence"); sequence != "in_turn") {
        add("1", QObject::tr("First"));
        add("2", sequence == "in_equal_steps" ? QObject::tr("Second") : QObject::tr("Last"));
        return fields;
    }
    fields.push_back(wholeField("values", QObject::tr("Values"), 1, 16, 2));
    for (int i = 1; i <= (values.find("values") ? wholeIn(values, "values") : 2); ++i)
        add(fmt::to_string(i), QString::number(i));
    return fields;
}

/// How each action of the score is used.
struct ActionUses {
    /// Those that cannot fire come first.
    Names names;
    std::map<std::string, std::set<int>> tracks;
    std::map<std::string, std::set<int>> brokenIn;
    std::map<std::string, Names> arguments;

    explicit ActionUses(Editor& editor) {
        for (int track = 0; track < std::ssize(editor.score().tracks); ++track) {
            for (const Cow<Measure>& measure : editor.score().tracks[track]->measures) {
                for (const Cue& cue : measure->cues) {
                    if (cue.action.empty()) continue;
                    tracks[cue.action].insert(track);
                    if (targetOf(editor, track).problemOf(cue, editor.level().size))
                        brokenIn[cue.action].insert(track);
                    for (const auto& [name, value] : cue.arguments) addOnce(arguments[cue.action], name);
                }
            }
        }
        for (const auto* some : {&brokenIn, &tracks}) {
            for (const auto& [name, where] : *some) addOnce(names, name);
        }
    }

    /// Where it is broken, if it is anywhere.
    std::set<int> toMend(const std::string& name) {
        return brokenIn.contains(name) ? brokenIn[name] : tracks[name];
    }
};

std::string pitchName(int pitch) {
    constexpr std::array letters{"C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B"};
    return fmt::format("{}{} ({})", letters[pitch % 12], pitch / 12 - 1, pitch);
}

}  // namespace

void askToRepeat(Editor& editor, QWidget* window) {
    const Region region = editor.region();
    const TempoMap& map = editor.playback().tempoMap();
    const Names units{
        "lengths_of_the_selection", "32nd_notes", "16th_notes", "8th_notes", "quarter_notes", "bars"};
    const std::array lengths{region.length(),  ticksPerSlot,    2 * ticksPerSlot,
                             4 * ticksPerSlot, ticksPerQuarter, map.lengthOf(map.barAt(region.from))};
    const auto fieldsFor = [&](const Fields& values) {
        std::vector fields{
            wholeField("every", QObject::tr("Every"), 1, 1000, 1),
            choiceField("unit", QObject::tr("Counted in"), units),
            choiceField("until", QObject::tr("How far"),
                        {"to_the_end_of_the_bar", "to_the_end_of_the_music", "a_number_of_times"})};
        if (textIn(values, "until") == "a_number_of_times")
            fields.push_back(wholeField("times", QObject::tr("More times"), 1, 10'000, 3));
        return fields;
    };
    const Fields start{
        {"until",
         std::string(region.to == selectedBars(editor).to ? "a_number_of_times" : "to_the_end_of_the_bar")}};
    const auto values = askForChangingFields(window, QObject::tr("Repeat the selection"), fieldsFor, start,
                                             editor.document().coordinates());
    if (!values) return;
    const Tick every = wholeIn(*values, "every") *
                       lengths.at(std::ranges::find(units, textIn(*values, "unit")) - units.begin());
    const auto soundtrack = editor.playback().soundtrack();
    Tick until = std::max(map.startOf(editor.score().bars()),
                          soundtrack ? map.tickAt(soundtrack->recording.seconds()) : 0);
    if (textIn(*values, "until") == "to_the_end_of_the_bar") until = selectedBars(editor).to;
    if (textIn(*values, "until") == "a_number_of_times")
        until = region.from + every * wholeIn(*values, "times") + std::min(every, region.length());
    editor.editScore(QObject::tr("Repeat"), [&](Score& score) {
        repeat(score, region, every, std::min(until, map.startOf(maxBars)));
    });
}

void askToFill(Editor& editor, QWidget* window) {
    const std::vector<FieldInfo> parameters = selectedParameters(editor);
    if (parameters.empty()) {
        emit editor.notice(QObject::tr("Select some actions that have a parameter."));
        return;
    }
    const auto values = askForChangingFields(
        window, QObject::tr("Fill a parameter"),
        [&](const Fields& each) { return fillFields(parameters, each); }, {},
        editor.document().coordinates());
    if (!values) return;
    const FieldInfo& parameter = *findField(parameters, textIn(*values, "parameter"));
    const std::string sequence = textIn(*values, "sequence");
    const auto given = [&](std::size_t number) {
        return *values->find(fmt::format("{} {}", parameter.name, number));
    };
    const auto has = [&](int track, const Cue& cue) {
        const ActionInfo* info = targetOf(editor, track).find(cue.action);
        return info && checkField(info->parameters, parameter.name, given(1));
    };
    const auto valueOf = [&](std::size_t index, std::size_t count) {
        if (sequence == "in_turn") return given(index % wholeIn(*values, "values") + 1);
        const double steps =
            sequence == "in_equal_steps" ? 1 : static_cast<double>(std::max<std::size_t>(count - 1, 1));
        return along(parameter, given(1), given(2), static_cast<double>(index) / steps);
    };
    editor.editScore(QObject::tr("Fill %1").arg(labelOf(parameter)), [&](Score& score) {
        fillParameter(score, editor.region(), parameter.name, has, valueOf);
    });
}

void askToRemap(Editor& editor, QWidget* window) {
    ActionUses uses(editor);
    if (uses.names.empty()) {
        emit editor.notice(QObject::tr("The score has no actions."));
        return;
    }
    const std::string unset = QObject::tr("(its default)").toStdString();
    const auto fieldsFor = [&](const Fields& values) {
        const std::string from = textIn(values, "from");
        Names offered;
        const ActionInfo* chosen = nullptr;
        for (const int track : uses.toMend(from)) {
            for (const ActionInfo& info : targetOf(editor, track).actions) addOnce(offered, info.name);
            if (!chosen) chosen = targetOf(editor, track).find(textIn(values, "to"));
        }
        std::vector fields{choiceField("from", QObject::tr("Every use of"), uses.names)};
        if (offered.empty()) return fields;
        fields.push_back(choiceField("to", QObject::tr("Becomes"), offered));
        if (std::ranges::contains(offered, from)) fields.back().initial = from;
        for (const FieldInfo& parameter : chosen ? FieldList(chosen->parameters) : FieldList()) {
            Names sources = uses.arguments[from];
            sources.insert(sources.begin(), unset);
            fields.push_back(choiceField(from + ' ' + parameter.name,
                                         QObject::tr("%1 from").arg(labelOf(parameter)), sources));
            if (std::ranges::contains(sources, parameter.name)) fields.back().initial = parameter.name;
        }
        return fields;
    };
    const auto values = askForChangingFields(window, QObject::tr("Remap an action"), fieldsFor, {},
                                             editor.document().coordinates());
    if (!values) return;
    const std::string from = textIn(*values, "from");
    editor.editScore(QObject::tr("Remap %1").arg(toQt(from)), [&](Score& score) {
        for (const int mended : uses.toMend(from)) {
            const ActionInfo* info = targetOf(editor, mended).find(textIn(*values, "to"));
            if (!info) continue;
            // A measure that two tracks share is changed only once.
            const auto isOld = [&](int track, const Cue& cue) {
                return track == mended && cue.action == from &&
                       (info->name != from || !uses.brokenIn.contains(from) ||
                        targetOf(editor, track).problemOf(cue, editor.level().size));
            };
            changeCues(score, isOld, [&](Cue& cue) {
                Cue renamed{cue.tick, {}, {}, cue.note};
                for (const FieldInfo& parameter : info->parameters) {
                    if (const Value* value = cue.arguments.find(textIn(*values, from + ' ' + parameter.name)))
                        renamed.arguments.set(parameter.name, *value);
                }
                cue = recast(editor, mended, renamed, *info);
            });
        }
    });
}

void askToMapPitches(Editor& editor, QWidget* window) {
    const int track = editor.region().track;
    std::map<int, int> counts;
    for (const Cow<Measure>& measure : currentTrack(editor)->measures) {
        for (const Cue& cue : measure->cues) {
            if (cue.note) ++counts[cue.note->pitch];
        }
    }
    if (counts.empty()) {
        emit editor.notice(QObject::tr("This track has no notes of a MIDI file."));
        return;
    }
    Names pitches;
    for (const auto& [pitch, count] : counts)
        pitches.push_back(fmt::format("{} × {}", pitchName(pitch), count));
    const Repertoire::Target target = targetOf(editor, track);
    Names actions;
    for (const ActionInfo& info : target.actions) actions.push_back(info.name);
    actions.emplace_back();
    const auto fieldsFor = [&](const Fields& values) {
        std::vector fields{choiceField(":from", QObject::tr("From pitch"), pitches),
                           choiceField(":to", QObject::tr("To pitch"), pitches),
                           choiceField(":action", QObject::tr("Action"), actions)};
        fields[1].initial = pitches.back();
        const ActionInfo* info = target.find(textIn(values, ":action"));
        for (const FieldInfo& parameter :
             editor.level().catalogue->withChoices(info ? FieldList(info->parameters) : FieldList())) {
            if (parameter.name != "pitch" && parameter.name != "velocity" && parameter.name != "seconds" &&
                parameter.type() != FieldType::Object)
                fields.push_back(parameter);
        }
        return fields;
    };
    const auto values = askForChangingFields(window, QObject::tr("Map pitches to an action"), fieldsFor, {},
                                             editor.document().coordinates());
    if (!values) return;
    const auto pitchIn = [&](const char* name) {
        return std::next(counts.begin(), std::ranges::find(pitches, textIn(*values, name)) - pitches.begin())
            ->first;
    };
    const ActionInfo* info = target.find(textIn(*values, ":action"));
    std::map<int, Cue> mapping = currentTrack(editor)->mapping;
    for (int pitch = std::min(pitchIn(":from"), pitchIn(":to"));
         pitch <= std::max(pitchIn(":from"), pitchIn(":to")); ++pitch)
        mapping[pitch] = info ? recast(editor, track, {.arguments = *values}, *info) : Cue();
    editor.document().edit(QObject::tr("Map pitches"),
                           [&](Level& level) { mapPitches(level, track, mapping); });
}

void askForTrackSettings(Editor& editor, QWidget* window) {
    const int index = editor.region().track;
    const Track old = *currentTrack(editor);
    const FieldList own = described<TrackInfo>().fields();
    const std::vector fields{
        *findField(own, "name"), *findField(own, "group"),
        wholeField("start", QObject::tr("Starts at bar"), 1,
                   maxBars - std::max(static_cast<int>(old.measures.size()) - old.start() - 1, 0),
                   old.start() + 1)};
    const auto values = askForFields(window, QObject::tr("Track"), fields, described<TrackInfo>().values(old),
                                     editor.document().coordinates());
    if (!values) return;
    int place = index;
    editor.editScore(QObject::tr("Change a track"), [&](Score& score) {
        Cow<Track> track = score.tracks[index];
        described<TrackInfo>().assign(track.edit(), *values);
        setStart(track.edit(), wholeIn(*values, "start") - 1);
        score.tracks.erase(score.tracks.begin() + index);
        // It joins the end of its new group.
        for (int i = 0; i < std::ssize(score.tracks) && track->group != old.group && !track->group.empty();
             ++i)
            place = score.tracks[i]->group == track->group ? i + 1 : place;
        score.tracks.insert(score.tracks.begin() + place, track);
    });
    editor.setRegion({place, 1, editor.region().from, editor.region().to});
}

void askForTempo(Editor& editor, QWidget* window) {
    const TempoMap& map = editor.playback().tempoMap();
    const Tick tick = editor.region().from;
    FieldInfo bpm = *findField(described<Tempo>().fields(), "bpm");
    bpm.help = QObject::tr("To remove a change, give it the tempo before it.").toStdString();
    const auto values = askForFields(window, QObject::tr("Tempo from %1").arg(toQt(map.text(tick))), {bpm},
                                     {{"bpm", map.tempoAt(tick).bpm}}, editor.document().coordinates());
    if (values)
        editor.editScore(QObject::tr("Change the tempo"),
                         [&](Score& score) { setTempo(score, {tick, *values->get<double>("bpm")}); });
}

void askForMeter(Editor& editor, QWidget* window) {
    const TempoMap& map = editor.playback().tempoMap();
    const int bar = map.barAt(editor.region().from);
    const FieldList fields = described<Meter>().fields().subspan(1);
    const auto problemOf = [](const Fields& values) {
        return toQt(described<Meter>().make(values).problem().value_or(Message()));
    };
    const auto values =
        askForFields(window, QObject::tr("Meter from bar %1").arg(bar + 1), {fields.begin(), fields.end()},
                     described<Meter>().values(map.meterOf(bar)), editor.document().coordinates(), problemOf);
    if (values)
        editor.editScore(QObject::tr("Change the meter"), [&](Score& score) {
            setMeter(score, {bar, wholeIn(*values, "beats"), wholeIn(*values, "unit")});
        });
}

void askForMarker(Editor& editor, QWidget* window) {
    const Region region = editor.region();
    const std::vector<Marker>& markers = editor.score().markers;
    const auto found = std::ranges::lower_bound(markers, region.from, {}, &Marker::tick);
    const Marker old = found != markers.end() && found->tick < region.to ? *found : Marker{region.from};
    FieldInfo name = described<Marker>().fields().back();
    name.help = QObject::tr("With no name, the marker is removed.").toStdString();
    const auto values = askForFields(
        window, QObject::tr("Marker at %1").arg(toQt(editor.playback().tempoMap().text(old.tick))), {name},
        {{"name", old.name}}, editor.document().coordinates());
    if (values)
        editor.editScore(QObject::tr("Set a marker"),
                         [&](Score& score) { setMarker(score, {old.tick, textIn(*values, "name")}); });
}

}  // namespace bulkhead
