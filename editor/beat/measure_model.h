#pragma once

#include <QAbstractTableModel>

#include "editor/state/editor.h"

namespace bulkhead {

/// The measure in the first bar of the selection: a row for each slot of the grid, and one more for each
/// further action. Its columns are the position, the action, and that action's parameters.
class MeasureModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Position, ActionName, FirstParameter };
    enum Role : std::uint16_t { LabelRole = Qt::UserRole, ProblemRole, SwatchRole };

    struct Row {
        /// From the start of the bar.
        Tick tick = 0;
        Tick end = 0;
        /// Its place among the measure's cues, or where a new one would go.
        int place = 0;
        bool hasCue = false;
        bool isFirstInSlot = true;
        friend bool operator==(const Row&, const Row&) = default;
    };

    explicit MeasureModel(Editor& editor, QObject* parent) : QAbstractTableModel(parent), editor_(editor) {}

    /// Catches up with the score, the selection and the grid.
    void refresh();
    const std::vector<Row>& rows() const { return rows_; }
    int track() const { return track_; }
    int bar() const { return bar_; }
    Tick start() const { return editor_.playback().tempoMap().startOf(bar_); }
    /// Null for an empty slot.
    const Cue* cueAt(int row) const {
        return rows_.at(row).hasCue ? &measure_->cues[rows_[row].place] : nullptr;
    }
    /// Values that the action does not take, or no longer does, come after its parameters.
    std::optional<FieldInfo> parameterAt(const QModelIndex& index) const;
    Value valueAt(const QModelIndex& index) const;

    // Each is one undo step. Those two work on the whole selection if it is more than this row's slot.
    void setAction(int row, const ActionInfo* action);
    void setValue(int row, const FieldInfo& parameter, const Value& value);
    void remove(int row);
    /// Takes a value off a cue, so that its default counts.
    void reset(const QModelIndex& index);
    /// Returns the new row.
    int addBelow(int row);
    /// Past its neighbour in the slot, or else into the next slot. Returns its new row.
    int shift(int row, int by);

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return columns_; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::vector<Row> makeRows() const;
    std::vector<FieldInfo> parametersOf(const Cue& cue) const;
    bool spansSlots(int row) const;
    void change(const QString& label, const std::function<void(Cues&)>& edit);
    int rowOfPlace(int place) const;
    QVariant actionData(const Cue& cue, int role) const;
    QVariant parameterData(const QModelIndex& index, int role) const;

    Editor& editor_;
    int track_ = 0;
    int bar_ = 0;
    Cow<Measure> measure_;
    std::vector<Row> rows_;
    /// For each of the measure's cues.
    std::vector<std::vector<FieldInfo>> parameters_;
    int columns_ = FirstParameter;
};

}  // namespace bulkhead
