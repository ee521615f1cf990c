#pragma once

#include <QtWidgets>

#include "editor/shell/main_window.h"
#include "editor/shell/theme.h"
#include "tests/support/suite.h"

using namespace bulkhead;  // NOLINT(google-build-using-namespace, google-global-names-in-headers)

/// The real main window, driven by mouse and key events.
class TestWindow : public MainWindow {
public:
    TestWindow() : MainWindow(library()) {
        show();
        activateWindow();
        std::ignore = QTest::qWaitForWindowActive(this);
    }
    explicit TestWindow(const Level& level) : TestWindow() { editor().add({level}, {}); }

    const Level& level() { return editor().level(); }
    Playback& playback() { return editor().playback(); }
    QUndoStack& history() { return editor().document().history(); }
    std::string tile(Cell cell) { return level().tileAt(cell).top.type; }

    /// The visible widget, or the action, of that name.
    template <class T>
    T* find(const QString& name) {
        QCoreApplication::processEvents();
        for (T* each : findChildren<T*>(name)) {
            if (each->isVisible()) return each;
        }
        qFatal("The window has no %s", qPrintable(name));
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        view().setFocus();
        QTest::keyClick(&view(), key, modifiers);
    }
    QPoint pixelOf(Cell cell) { return view().viewport().rectOf(cell).center().toPoint(); }
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&view(), button, modifiers, pixelOf(cell));
    }
    void moveTo(Cell cell, Qt::MouseButtons held = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QMouseEvent event(QEvent::MouseMove, pixelOf(cell), view().mapToGlobal(pixelOf(cell)), Qt::NoButton,
                          held, modifiers);
        QCoreApplication::sendEvent(&view(), &event);
    }
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseRelease(&view(), button, modifiers, pixelOf(cell));
    }
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) {
        press(from, button, modifiers);
        moveTo(to, button, modifiers);
        release(to, button, modifiers);
    }
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {}) {
        drag(cell, cell, Qt::LeftButton, modifiers);
    }

    /// Clicks an entry of the palette.
    void pick(const QString& label, Qt::KeyboardModifiers modifiers = {}) {
        auto* palette = find<QTreeWidget>("palette");
        const QTreeWidgetItem* item = palette->findItems(label, Qt::MatchExactly | Qt::MatchRecursive).last();
        palette->scrollToItem(item);
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, modifiers,
                          palette->visualItemRect(item).center());
    }
    /// Replaces the text of a field, and presses Return.
    static void type(QLineEdit* line, const QString& text) {
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    }

    void run(const QString& command) { find<QAction>(command)->trigger(); }
    /// Brings a panel to the front, and returns its widget of that name.
    template <class T>
    T* inPanel(const QString& panel, const QString& name) {
        bringUp(findChild<QDockWidget*>(panel + "_dock"));
        return find<T>(name);
    }
    /// After a dialog.
    void comeBack() {
        activateWindow();
        std::ignore = QTest::qWaitForWindowActive(this);
    }
    ObjectRole objectAt(Cell cell, std::size_t index = 0) {
        return editor().document().roles().of(level().objects.at(cell)[index]);
    }
    /// A letter for each tile of a row, as in `drawnLevel`.
    std::string row(int y, int z = 0) {
        const std::map<std::string, char> letters{{"", ' '}, {"wall", '#'}, {"floor", '.'}, {"open", 'o'}};
        std::string text;
        for (int x = 0; x < level().size.width; ++x)
            text += letters.contains(tile({x, y, z})) ? letters.at(tile({x, y, z})) : tile({x, y, z})[0];
        return text;
    }

    QColor colourAt(Cell cell) {
        QPixmap picture = view().grab();
        while (!view().isDrawn()) picture = view().grab();
        return picture.toImage().pixelColor(pixelOf(cell));
    }
    /// Not a number until it has been recorded.
    float latest(const std::string& series) {
        const Curve* curve = editor().history().curve(0, series);
        return curve ? curve->at(curve->size() - 1) : NAN;
    }
    double pressureAt(Cell cell) {
        return playback().frame() ? playback().frame()->air.at(cell).pressure() : -1;
    }
};

/// Answers the next dialog of type `Dialog` that opens.
template <class Dialog>
class DialogAnswer {
public:
    explicit DialogAnswer(std::function<void(Dialog&)> answer) {
        QObject::connect(&timer_, &QTimer::timeout, [this, answer = std::move(answer)] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (!dialog) return;
            timer_.stop();
            answer(*dialog);
        });
        timer_.start(5);
    }

private:
    QTimer timer_;
};

/// Presses a button of the next message box, and keeps its text.
struct MessageAnswer {
    explicit MessageAnswer(QMessageBox::StandardButton button)
        : answer([this, button](QMessageBox& box) {
              text = box.text().toStdString();
              box.button(button)->click();
          }) {}

    std::string text;
    DialogAnswer<QMessageBox> answer;
};

/// Types into the next dialog that asks for a line of text.
struct TextAnswer : DialogAnswer<QInputDialog> {
    explicit TextAnswer(const QString& text)
        : DialogAnswer([text](QInputDialog& dialog) {
              dialog.setTextValue(text);
              dialog.accept();
          }) {}
};

/// Fills in the named fields of the next dialog, and presses OK.
struct FieldsAnswer : DialogAnswer<QDialog> {
    explicit FieldsAnswer(const std::map<QString, QString>& values)
        : DialogAnswer([values](QDialog& dialog) {
              for (const auto& [name, text] : values) {
                  if (auto* box = dialog.findChild<QComboBox*>(name)) {
                      emit box->activated(box->findText(text));
                  } else {
                      auto* line = dialog.findChild<QLineEdit*>(name);
                      line->selectAll();
                      QTest::keyClicks(line, text);
                      emit line->editingFinished();
                  }
              }
              dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
          }) {}
};

/// Names a file in the next file dialog.
struct FileAnswer : DialogAnswer<QFileDialog> {
    explicit FileAnswer(const std::string& path)
        : DialogAnswer([path](QFileDialog& dialog) {
              dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path.c_str());
              static_cast<QDialog&>(dialog).accept();
          }) {}
};
