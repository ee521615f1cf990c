#include "editor/beat/cue_delegate.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStringListModel>

#include "editor/beat/cue_looks.h"
#include "editor/inspectors/field_editor.h"
#include "editor/render/icon.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

namespace {

/// A dropdown that is searched by typing. Return takes the highlighted entry.
class SearchBox : public QLineEdit {
public:
    SearchBox(QStringList entries, QWidget* parent) : QLineEdit(parent), entries_(std::move(entries)) {
        setObjectName("action");
        setAccessibleName(QObject::tr("Action"));
        completer_.setWidget(this);
        completer_.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        completer_.setMaxVisibleItems(18);
        connect(this, &QLineEdit::textEdited, this, &SearchBox::offer);
        connect(&completer_, qOverload<const QString&>(&QCompleter::activated), this,
                [this](const QString& entry) { chosen(static_cast<int>(entries_.indexOf(entry))); });
        QTimer::singleShot(0, this, [this] { offer(isModified() ? text() : QString()); });
    }

    std::function<void(int)> chosen;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Tab) {
            QLineEdit::keyPressEvent(event);
            return;
        }
        const QModelIndex highlighted = completer_.popup()->currentIndex();
        const QString entry =
            highlighted.isValid() ? highlighted.data().toString() : found_.stringList().value(0);
        completer_.popup()->hide();
        if (!entry.isEmpty()) chosen(static_cast<int>(entries_.indexOf(entry)));
    }

private:
    void offer(const QString& typed) {
        QStringList found = entries_.filter(typed.trimmed(), Qt::CaseInsensitive);
        std::ranges::stable_partition(found, [&](const QString& entry) {
            return entry.startsWith(typed.trimmed(), Qt::CaseInsensitive);
        });
        found_.setStringList(found);
        completer_.complete(rect().adjusted(0, 0, 60, 0));
        completer_.popup()->setCurrentIndex(
            completer_.completionModel()->index(std::max<int>(0, found.indexOf(text())), 0));
    }

    QStringList entries_;
    QStringListModel found_;
    QCompleter completer_{&found_};
};

}  // namespace

void CueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const MeasureModel::Row& row = model_.rows().at(index.row());
    const QPalette& palette = option.palette;
    const Tick beat = editor_.playback().tempoMap().meterOf(model_.bar()).beatLength();
    const bool isBeat = row.isFirstInSlot && row.tick % beat == 0;
    QColor background = row.tick / beat % 2 == 0
                            ? palette.base().color()
                            : mixed(palette.base().color(), palette.window().color(), 0.7);
    if (option.state & QStyle::State_Selected)
        background = mixed(background, palette.highlight().color(), 0.55);
    if (index.row() == playingRow) background = mixed(background, palette.text().color(), 0.18);
    painter->fillRect(option.rect, background);
    if (isBeat)
        painter->fillRect(option.rect.left(), option.rect.top(), option.rect.width(), 1,
                          mixed(background, palette.text().color(), 0.25));

    const QColor dim = palette.placeholderText().color();
    QRect room = option.rect.adjusted(6, 0, -2, 0);
    const auto write = [&](const QString& text, const QColor& colour, int keptFree = 0) {
        painter->setPen(colour);
        labels_.draw(*painter, room.adjusted(0, 0, -keptFree, 0), text);
        room.setLeft(room.left() + std::min(labels_.widthOf(*painter, text), room.width() - keptFree) + 4);
    };
    const QString text = index.data().toString();
    const auto swatch = index.data(MeasureModel::SwatchRole).value<QColor>();
    const int needed = labels_.widthOf(*painter, text) + (swatch.isValid() ? 18 : 5);
    // The value goes before its label, when there is not room for both.
    if (const QString label = index.data(MeasureModel::LabelRole).toString();
        !label.isEmpty() && room.width() - needed > 20)
        write(label, dim, needed);
    if (swatch.isValid()) {
        const int width = index.column() == MeasureModel::ActionName ? 4 : 14;
        painter->fillRect(room.left(), room.center().y() - 5, width, 12, swatch);
        room.setLeft(room.left() + width + 5);
    }
    const bool isDim = index.column() == MeasureModel::Position && !isBeat;
    write(text, index.data(MeasureModel::ProblemRole).toBool() ? problemColour(palette)
                : isDim                                        ? dim
                                                               : palette.text().color());
    if (!(option.state & QStyle::State_HasFocus)) return;
    if (!row.hasCue && index.column() == MeasureModel::ActionName) write(tr("Type or Return"), dim);
    painter->setPen(palette.link().color());
    painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
}

QWidget* CueDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                   const QModelIndex& index) const {
    return index.column() == MeasureModel::ActionName ? makeActionBox(parent, index.row())
                                                      : makeParameterEditor(parent, index);
}

void CueDelegate::updateEditorGeometry(QWidget* widget, const QStyleOptionViewItem& option,
                                       const QModelIndex& /*index*/) const {
    QRect rect = option.rect.adjusted(0, -2, 0, 2);
    rect.setWidth(std::max(rect.width(), 100));
    rect.moveRight(std::min(rect.right(), widget->parentWidget()->width() - 1));
    rect.moveTop(std::max(rect.top(), 0));
    widget->setGeometry(rect);
}

void CueDelegate::close(QWidget* widget) const {
    emit const_cast<CueDelegate*>(this)->closeEditor(widget);
}

QWidget* CueDelegate::makeActionBox(QWidget* parent, int row) const {
    const std::vector<ActionInfo> actions = targetOf(editor_, model_.track()).actions;
    QStringList labels;
    for (const ActionInfo& action : actions)
        labels << (labels.contains(localText(action.label))
                       ? localText(action.label) + " (" + toQt(action.name) + ")"
                       : localText(action.label));
    auto* box = new SearchBox(labels << tr("None"), parent);
    box->setText(model_.index(row, MeasureModel::ActionName).data().toString());
    box->chosen = [=, this](int number) {
        close(box);
        model_.setAction(row, number < std::ssize(actions) ? &actions[number] : nullptr);
        const QModelIndex first = model_.index(row, MeasureModel::FirstParameter);
        if (const auto parameter = first.isValid() ? model_.parameterAt(first) : std::nullopt;
            parameter && parameter->required)
            pickOnMap(first);
    };
    return box;
}

QWidget* CueDelegate::makeParameterEditor(QWidget* parent, const QModelIndex& index) const {
    const FieldInfo parameter = model_.parameterAt(index).value_or(FieldInfo());
    pickOnMap(index);
    if (parameter.type() == FieldType::Object) return nullptr;
    auto* widget = new FieldEditor(parameter, editor_.document().coordinates(), parent);
    widget->setAutoFillBackground(true);
    widget->setValue(model_.valueAt(index));
    connect(widget, &FieldEditor::refused, &editor_, &Editor::notice);
    connect(widget, &FieldEditor::auditionRequested, &editor_, &Editor::auditionWanted);
    connect(widget, &FieldEditor::edited, this, [=, this, row = index.row()](const Value& value) {
        editor_.pickAt(std::nullopt);
        widget->disconnect(this);
        model_.setValue(row, parameter, value);
        // Not yet, or the Return that ended it would reach the grid and open it again.
        QTimer::singleShot(0, widget, [=, this] { close(widget); });
    });
    return widget;
}

void CueDelegate::pickOnMap(const QModelIndex& index) const {
    const FieldInfo parameter = model_.parameterAt(index).value_or(FieldInfo());
    const auto set = [=, this, row = index.row(), region = editor_.region(),
                      action = model_.cueAt(index.row())->action](const Value& value) {
        if (auto* open = grid_->findChild<FieldEditor*>()) close(open);
        if (region == editor_.region() && row < model_.rowCount({}) && model_.cueAt(row) &&
            model_.cueAt(row)->action == action)
            model_.setValue(row, parameter, value);
        grid_->setFocus();
    };
    if (parameter.type() == FieldType::Tile) editor_.askForTile(tr("tile"), set);
    if (parameter.type() == FieldType::Object) editor_.askForDevice(labelOf(parameter), set);
}

bool CueDelegate::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        watched->disconnect(this);
        editor_.pickAt(std::nullopt);
    }
    // The box chooses on these itself.
    const bool chooses = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab;
    return !(chooses && qobject_cast<QLineEdit*>(watched)) &&
           QStyledItemDelegate::eventFilter(watched, event);
}

}  // namespace bulkhead
