#pragma once

#include <QWidget>

#include "editor/document/text.h"
#include "editor/document/values.h"
#include "simcore/level/coordinates.h"

namespace bulkhead {

/// The control that suits one described field.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor(FieldInfo field, const Coordinates& coordinates, QWidget* parent = nullptr);

    /// Nothing stands for mixed values.
    void setValue(const std::optional<Value>& value);
    /// Says what to call the object that a field names.
    std::function<QString(ObjectId)> nameOfObject = [](ObjectId id) { return toQt(toText(id)); };

signals:
    /// Only for a value that fits the field.
    void edited(const simcore::Value& value);
    void refused(const QString& reason);
    void auditionRequested(const QString& clip);
    /// For a field that names an object.
    void pickRequested();

private:
    QWidget* makeCheckBox();
    QWidget* makeChoice();
    QWidget* makeLine();
    QWidget* makeLink();
    // field_pickers.cpp
    QWidget* makeChoices();
    QWidget* makeColour();
    QWidget* makePicture();
    QWidget* makeClips();
    QWidget* makeClip();

    QWidget* makeControl();

    FieldInfo field_;
    Coordinates coordinates_;
    std::function<void(const std::optional<Value>&)> show_;
};

/// A name as users read it in a list.
QString choiceLabel(const std::string& name);

/// The same for a clip.
QString clipLabel(const std::string& clip);
/// For file dialogs.
QString soundFilter();

}  // namespace bulkhead
