#include "editor/beat/dialog_fields.h"
#include "editor/beat/score_dialogs.h"
#include "editor/inspectors/field_dialog.h"
#include "editor/state/score_selection.h"
#include "simcore/formats/midi_import.h"

namespace bulkhead {

namespace {

void addOnce(Names& names, const std::string& name) {
    if (!std::ranges::contains(names, name)) names.push_back(name);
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
    const Repertoire::Target target = targetOf(editor, track);
    std::map<int, Cue> mapping = currentTrack(editor)->mapping;
    Names pitches;
    for (const auto& [pitch, count] : counts) {
        pitches.push_back(fmt::format("{} × {}", pitchName(pitch), count));
        if (const ActionInfo* mapped = mapping.contains(pitch) ? target.find(mapping[pitch].action) : nullptr)
            pitches.back() += " → " + translated(mapped->label);
    }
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
    for (int pitch = std::min(pitchIn(":from"), pitchIn(":to"));
         pitch <= std::max(pitchIn(":from"), pitchIn(":to")); ++pitch)
        mapping[pitch] = info ? recast(editor, track, {.arguments = *values}, *info) : Cue();
    editor.document().edit(QObject::tr("Map pitches"),
                           [&](Level& level) { mapPitches(level, track, mapping); });
}

}  // namespace bulkhead
