#include "editor/beat/dialog_fields.h"
#include "editor/beat/score_dialogs.h"
#include "editor/inspectors/field_dialog.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

namespace {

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

}  // namespace bulkhead
