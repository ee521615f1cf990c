#include "editor/shell/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

namespace bulkhead {
namespace {

struct Colours {
    QColor window, base, raised, line, text, dim, accent, selected, problem;
};

const Colours dark{0x1f242e, 0x171b23, 0x2c3340, 0x343c4a, 0xe2e7ef, 0x97a1b1, 0x4cc2ff, 0x27506b, 0xff8a7a};
const Colours light{0xeef1f5, 0xffffff, 0xdfe4eb, 0xc9d0da, 0x1c2330, 0x5b6675, 0x0a72b8, 0xc3e2f7, 0xb8301f};

constexpr const char* styleSheet = R"(
    QMainWindow::separator { background: @line; width: 1px; height: 1px; }
    QToolBar { border: none; border-bottom: 1px solid @line; padding: 3px 4px; spacing: 2px; background: @window; }
    QWidget#rule { background: @line; margin: 3px 2px; }
    QToolBar::separator { background: @line; width: 1px; margin: 5px 6px; }
    QToolButton { border: none; border-radius: 5px; padding: 3px; }
    QToolButton:hover { background: @raised; }
    QToolButton:checked, QToolButton:pressed { background: @selected; }
    QLabel#dock_title { background: @raised; padding: 5px 8px; }
    QToolButton#workspace { padding: 4px 14px; }
    QToolButton#command { border: 1px solid @line; padding: 3px 8px; }
    QToolButton::menu-indicator { image: none; }
    QPushButton[showsValue="true"] { text-align: left; padding: 3px 6px; }
    QLineEdit { background: @base; border: 1px solid @line; border-radius: 3px; padding: 2px 3px; }
    QLineEdit:focus { border-color: @accent; }
    QCheckBox::indicator, QTreeView::indicator { width: 13px; height: 13px; background: @base; border: 1px solid @dim; border-radius: 3px; }
    QCheckBox::indicator:checked, QTreeView::indicator:checked { background: @accent; border-color: @accent; image: url(:/icons/tick.png); }
    QCheckBox::indicator:indeterminate { background: @selected; }
    QStatusBar { border-top: 1px solid @line; }
    QStatusBar::item { border: none; }
    QTabBar { qproperty-drawBase: 0; }
    QTabBar::tab { background: @window; color: @dim; padding: 5px 8px; border: none; border-bottom: 2px solid transparent; }
    QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
    QTabBar::tab:hover { background: @raised; }
    QLabel#heading { font-weight: 600; font-size: 14px; }
    QLabel#reading { font-weight: 600; }
    QLabel#problem { color: @problem; }
)";

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.raised, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(
            QPalette::Disabled, role,
            colours.window.lightness() < 128 ? colours.dim.darker(150) : colours.dim.lighter(160));
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::PlaceholderText, colours.dim);
    palette.setColor(QPalette::Highlight, colours.selected);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

}  // namespace

void applyTheme(Theme theme) {
    const Colours& colours = theme == Theme::Dark ? dark : light;
    // A style sheet keeps the palette that it was set under.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    if (QFontDatabase::hasFamily("Inter"))
        QApplication::setFont(QFont("Inter", QApplication::font().pointSize()));
    QApplication::setPalette(paletteOf(colours));
    QToolTip::setPalette(paletteOf(colours));
    QString sheet = styleSheet;
    for (const auto& [name, colour] : {std::pair{"@window", colours.window},
                                       {"@base", colours.base},
                                       {"@raised", colours.raised},
                                       {"@line", colours.line},
                                       {"@text", colours.text},
                                       {"@dim", colours.dim},
                                       {"@accent", colours.accent},
                                       {"@selected", colours.selected},
                                       {"@problem", colours.problem}}) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
}

}  // namespace bulkhead
