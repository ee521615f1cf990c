#include "editor/beat/measure_model.h"

#include <numeric>

#include "editor/beat/cue_looks.h"
#include "editor/inspectors/field_editor.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

void MeasureModel::refresh() {
    const Track* track = currentTrack(editor_);
    track_ = editor_.region().track;
    bar_ = editor_.playback().tempoMap().barAt(editor_.region().from);
    measure_ = track ? track->at(bar_) : Cow<Measure>();
    parameters_.clear();
    int columns = FirstParameter + 1;
    for (const Cue& cue : measure_->cues)
        columns =
            std::max<int>(columns, FirstParameter + std::ssize(parameters_.emplace_back(parametersOf(cue))));
    std::vector<Row> rows = track ? makeRows() : std::vector<Row>();
    if (rows.size() == rows_.size() && columns == columns_) {
        rows_ = std::move(rows);
        if (!rows_.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, columns_ - 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    columns_ = columns;
    endResetModel();
}

std::vector<MeasureModel::Row> MeasureModel::makeRows() const {
    const Tick length = editor_.playback().tempoMap().lengthOf(bar_);
    const Cues& cues = measure_->cues;
    std::vector<Row> rows;
    int place = 0;
    for (Tick slot = 0; slot < length || place < std::ssize(cues);) {
        const bool hasCue = place < std::ssize(cues) && (cues[place].tick <= slot || slot >= length);
        const Tick tick = hasCue ? cues[place].tick : slot;
        rows.push_back(
            {tick, std::max(length, tick + 1), place, hasCue, rows.empty() || rows.back().tick != tick});
        place += hasCue ? 1 : 0;
        if (tick == slot) slot += editor_.grid();
    }
    for (auto row = rows.rbegin() + 1; row != rows.rend(); ++row)
        row->end = row[-1].isFirstInSlot ? row[-1].tick : row[-1].end;
    return rows;
}

std::vector<FieldInfo> MeasureModel::parametersOf(const Cue& cue) const {
    const ActionInfo* info = targetOf(editor_, track_).find(cue.action);
    std::vector<FieldInfo> parameters =
        info ? editor_.level().catalogue->withChoices(info->parameters) : std::vector<FieldInfo>();
    for (const auto& [name, value] : cue.arguments) {
        if (!findField(parameters, name)) parameters.push_back({.name = name, .initial = value});
    }
    return parameters;
}

std::optional<FieldInfo> MeasureModel::parameterAt(const QModelIndex& index) const {
    const int number = index.column() - FirstParameter;
    if (number < 0 || !cueAt(index.row())) return std::nullopt;
    const std::vector<FieldInfo>& parameters = parameters_[rows_[index.row()].place];
    return number < std::ssize(parameters) ? std::optional(parameters[number]) : std::nullopt;
}

Value MeasureModel::valueAt(const QModelIndex& index) const {
    const FieldInfo parameter = parameterAt(index).value_or(FieldInfo());
    const Value* own = cueAt(index.row())->arguments.find(parameter.name);
    return own ? parameter.check(*own).value_or(*own) : parameter.initial;
}

Qt::ItemFlags MeasureModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return index.column() == ActionName || parameterAt(index) ? plain | Qt::ItemIsEditable : plain;
}

QVariant MeasureModel::data(const QModelIndex& index, int role) const {
    if (!currentTrack(editor_) || index.row() >= rowCount({})) return {};
    const Row& row = rows_[index.row()];
    if (index.column() == Position) {
        if (role != Qt::DisplayRole || !row.isFirstInSlot) return {};
        const Tick beat = editor_.playback().tempoMap().meterOf(bar_).beatLength();
        const Tick within = row.tick % beat;
        if (within == 0) return tr("Beat %1").arg(row.tick / beat + 1);
        // As a fraction of the beat, unless it is off every grid.
        const Tick step =
            within % editor_.grid() == 0 ? std::gcd(editor_.grid(), beat) : std::gcd(within, beat);
        return beat / step <= 32
                   ? QString("  +%1/%2").arg(within / step).arg(beat / step)
                   : "  +" + QString::number(static_cast<double>(within) / static_cast<double>(beat), 'f', 2);
    }
    if (!row.hasCue) return {};
    return index.column() == ActionName ? actionData(*cueAt(index.row()), role) : parameterData(index, role);
}

QVariant MeasureModel::actionData(const Cue& cue, int role) const {
    const Repertoire::Target& target = targetOf(editor_, track_);
    const ActionInfo* info = target.find(cue.action);
    if (role == Qt::DisplayRole)
        return cue.action.empty() ? tr("None") : toQt(info ? translated(info->label) : cue.action);
    if (role == SwatchRole && !cue.action.empty())
        return actionColour(*editor_.level().catalogue, cue.action);
    if (role != ProblemRole && role != Qt::ToolTipRole) return {};
    QString problem = cue.tick >= editor_.playback().tempoMap().lengthOf(bar_)
                          ? tr("It lies past the end of this bar, so it does not fire.")
                          : QString();
    if (const auto cause = target.problemOf(cue, editor_.level().size))
        problem =
            tr("It does not fire. %1\nScore > Remap an Action mends every use at once.").arg(toQt(*cause));
    if (role == ProblemRole) return !problem.isEmpty();
    const QString note = cue.note ? tr("\nFrom MIDI note %1.").arg(cue.note->pitch) : QString();
    return plainTip((problem.isEmpty() && info ? localText(info->help) : problem) + note);
}

QVariant MeasureModel::parameterData(const QModelIndex& index, int role) const {
    const std::optional<FieldInfo> parameter = parameterAt(index);
    if (!parameter) return {};
    const Value value = valueAt(index);
    const auto* text = std::get_if<std::string>(&value);
    if (role == LabelRole) return labelOf(*parameter);
    if (role == SwatchRole && text && parameter->textKind == TextKind::Colour)
        return QColor::fromString(toQt(*text));
    if (role == ProblemRole) {
        const ActionInfo* info = targetOf(editor_, track_).find(cueAt(index.row())->action);
        return info && !checkField(info->parameters, parameter->name, value);
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    QString shown = valueText(value, editor_.document().coordinates());
    if (const auto* id = std::get_if<ObjectId>(&value))
        shown = *id == ObjectId::None ? tr("None") : targetName(editor_, *id);
    if (const auto* number = std::get_if<double>(&value); number && role == Qt::DisplayRole)
        shown = QString::number(*number, 'g', std::abs(*number) < 1 ? 3 : 5);
    if (text && !parameter->choices.empty()) shown = choiceLabel(*text);
    if (text && parameter->textKind == TextKind::Sound) shown = clipLabel(*text);
    if (role == Qt::DisplayRole) return parameter->textKind == TextKind::Colour ? QString() : shown;
    return plainTip(
        QString("%1: %2 %3\n%4")
            .arg(labelOf(*parameter), shown, localText(parameter->unit), localText(parameter->help))
            .trimmed());
}

bool MeasureModel::spansSlots(int row) const {
    const Region& region = editor_.region();
    const Tick from = start() + rows_[row].tick;
    return region.from <= from && region.to > from &&
           (region.tracks > 1 || region.from < from || region.to > start() + rows_[row].end);
}

void MeasureModel::change(const QString& label, const std::function<void(Cues&)>& edit) {
    editor_.editScore(label, [&](Score& score) { edit(ScoreDraft(score).edit(track_, bar_).cues); });
    refresh();
}

int MeasureModel::rowOfPlace(int place) const {
    return static_cast<int>(
        std::ranges::find_if(rows_, [&](const Row& row) { return row.hasCue && row.place == place; }) -
        rows_.begin());
}

void MeasureModel::setAction(int row, const ActionInfo* action) {
    const Row own = rows_.at(row);
    const Cue old = own.hasCue ? *cueAt(row) : Cue{own.tick};
    if (spansSlots(row)) {
        fillSlots(editor_, action);
    } else if (!action && !old.note) {
        remove(row);
    } else {
        // A note is kept, so that its pitch can be mapped again.
        const Cue cue = action ? recast(editor_, track_, old, *action) : Cue{old.tick, {}, {}, old.note};
        change(tr("Set an action"), [&](Cues& cues) {
            cues.insert(cues.erase(cues.begin() + own.place, cues.begin() + own.place + (own.hasCue ? 1 : 0)),
                        cue);
        });
    }
}

void MeasureModel::setValue(int row, const FieldInfo& parameter, const Value& value) {
    if (row >= rowCount({}) || !cueAt(row)) return;
    const QString label = tr("Set %1").arg(labelOf(parameter));
    if (!spansSlots(row)) {
        change(label, [&](Cues& cues) { cues[rows_[row].place].arguments.set(parameter.name, value); });
        return;
    }
    const Region region = editor_.region();
    editor_.editScore(label, [&](Score& score) {
        ScoreDraft draft(score);
        for (int track = region.track; region.hasTrack(track); ++track) {
            Cues cues = cuesOf(editor_.score(), draft.map(), track, region.from, region.to);
            for (Cue& cue : cues) {
                if (cue.action == cueAt(row)->action) cue.arguments.set(parameter.name, value);
            }
            draft.replace(track, region.from, region.to, cues);
        }
    });
}

void MeasureModel::remove(int row) {
    if (spansSlots(row)) {
        deleteCues(editor_);
    } else if (cueAt(row)) {
        change(tr("Delete an action"), [&](Cues& cues) { cues.erase(cues.begin() + rows_[row].place); });
    }
}

void MeasureModel::reset(const QModelIndex& index) {
    const std::optional<FieldInfo> parameter = parameterAt(index);
    if (parameter && !parameter->required)
        change(tr("Reset %1").arg(labelOf(*parameter)),
               [&](Cues& cues) { cues[rows_[index.row()].place].arguments.erase(parameter->name); });
}

int MeasureModel::addBelow(int row) {
    if (!cueAt(row)) return row;
    const Cue blank{rows_[row].tick};
    const int place = rows_[row].place + 1;
    change(tr("Add an action"), [&](Cues& cues) { cues.insert(cues.begin() + place, blank); });
    return rowOfPlace(place);
}

int MeasureModel::shift(int row, int by) {
    if (!cueAt(row) || row + by < 0 || row + by >= rowCount({})) return row;
    const Row own = rows_[row];
    const Row other = rows_[row + by];
    const bool swaps = other.tick == own.tick;
    change(tr("Move an action"), [&](Cues& cues) {
        if (swaps) std::swap(cues[own.place], cues[other.place]);
        if (!swaps) cues[own.place].tick = other.tick;
    });
    return rowOfPlace(swaps ? other.place : own.place);
}

}  // namespace bulkhead
