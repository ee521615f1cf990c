#include "editor/shell/welcome.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include "editor/document/resources.h"
#include "editor/render/icon.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

class WelcomePage : public QWidget {
public:
    WelcomePage(Files& files, QMainWindow& window) : files_(files), window_(window) {
        QLabel* heading = plainLabel(QObject::tr("Welcome to Bulkhead"));
        heading->setObjectName("heading");
        QLabel* note =
            plainLabel(QObject::tr("Draw a station, or open an SS13 or Tiled map, and it runs right here. "
                                   "Try Play, and then Breach on a wall."));
        note->setWordWrap(true);
        list_->setObjectName("welcome_list");
        list_->setAccessibleName(QObject::tr("Recent files and examples"));
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setItemsExpandable(false);
        list_->setIndentation(6);
        list_->setFrameShape(QFrame::NoFrame);
        list_->setTextElideMode(Qt::ElideMiddle);
        auto* again = new QCheckBox(QObject::tr("Show this at the start"));
        again->setChecked(QSettings().value("welcome", true).toBool());
        auto* buttons = new QGridLayout;
        buttons->addWidget(makeButton("play", QObject::tr("Play the Demo"), {"demo", "play"}), 0, 0, 1, 2);
        buttons->addWidget(makeButton("new", QObject::tr("New…"), {"new"}), 1, 0);
        buttons->addWidget(makeButton("open", QObject::tr("Open…"), {"open"}), 1, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(heading);
        layout->addWidget(note);
        layout->addLayout(buttons);
        layout->addWidget(list_, 1);
        layout->addWidget(again);
        connect(again, &QCheckBox::toggled, this, [](bool isOn) { QSettings().setValue("welcome", isOn); });
        for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
            connect(list_, signal, this, &WelcomePage::open);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        constexpr int mostRecent = 5;
        list_->clear();
        QList<std::pair<QString, QString>> recent;
        for (const QString& path : Files::recent().mid(0, mostRecent))
            recent.emplace_back(path, QFileInfo(path).fileName());
        addGroup(QObject::tr("Recent"), "open", recent);
        addGroup(QObject::tr("Examples"), "play",
                 {{"demo-breach.toml", QObject::tr("A breach, and firelocks")},
                  {"demo-airlock.toml", QObject::tr("An airlock cycles")},
                  {"demo-contacts.toml", QObject::tr("Crates in the wind")},
                  {"demo-patterns.toml", QObject::tr("Bullets to music")},
                  {"demo-cameras.toml", QObject::tr("A camera goes dark")},
                  {"demo-ambience.toml", QObject::tr("The hum of the station")},
                  {"fire.toml", QObject::tr("Fire in a hall")},
                  {"europa.toml", QObject::tr("A window on Europa")},
                  {"vortex.toml", QObject::tr("Gas that never settles")}});
    }

private:
    QPushButton* makeButton(const QString& icon, const QString& text, const QStringList& commands) {
        auto* button = new QPushButton(lineIcon(icon), text);
        button->setObjectName("welcome_" + icon);
        connect(button, &QPushButton::clicked, this, [this, commands] {
            for (const QString& id : commands) window_.findChild<QAction*>(id)->trigger();
        });
        return button;
    }

    /// Each entry is a path and a title.
    void addGroup(const QString& title, const QString& icon,
                  const QList<std::pair<QString, QString>>& entries) {
        if (entries.isEmpty()) return;
        auto* group = new QTreeWidgetItem(list_, {title});
        QFont font = list_->font();
        font.setWeight(QFont::DemiBold);
        group->setFont(0, font);
        group->setFlags(Qt::ItemIsEnabled);
        group->setSizeHint(0, {0, 26});
        for (const auto& [path, name] : entries) {
            auto* item = new QTreeWidgetItem(group, {name});
            item->setIcon(0, lineIcon(icon));
            item->setSizeHint(0, {0, 23});
            item->setData(0, Qt::UserRole, path);
            item->setToolTip(0, plainTip(path));
        }
        group->setExpanded(true);
    }

    void open(const QTreeWidgetItem* item) {
        const QString path = item->data(0, Qt::UserRole).toString();
        if (path.isEmpty() || isHidden()) return;
        const Result<QString> file = QFileInfo(path).isAbsolute() ? path : examplePath(path);
        if (file) files_.open(*file);
        if (!file) files_.complain(QObject::tr("%1 could not be opened.").arg(path), file.error());
    }

    Files& files_;
    QMainWindow& window_;
    QTreeWidget* list_ = new QTreeWidget;
};

}  // namespace

QWidget* makeWelcomePage(Files& files, QMainWindow& window) {
    return new WelcomePage(files, window);
}

}  // namespace bulkhead
