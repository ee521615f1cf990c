#include <QColorDialog>
#include <QFileDialog>
#include <QImageReader>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

#include "editor/inspectors/field_editor.h"
#include "editor/render/icon.h"
#include "editor/widgets/widgets.h"
#include "simcore/audio/clips.h"

namespace bulkhead {

// The editors that open a menu or a dialog.
namespace {

/// Shows a value, and never asks for more width than it is given.
QPushButton* valueButton() {
    auto* button = new QPushButton;
    button->setObjectName("value");
    button->setProperty("showsValue", true);
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

QMenu* scrollingMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    return menu;
}

QString asButtonText(QString text) {
    return text.replace("&", "&&");
}

}  // namespace

QWidget* FieldEditor::makeChoices() {
    QPushButton* button = valueButton();
    QMenu* menu = scrollingMenu(button);
    button->setMenu(menu);
    const auto chosen = std::make_shared<Names>();
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        Names offered = field_.choices;
        for (const std::string& name : *chosen) {
            if (!std::ranges::contains(offered, name)) offered.push_back(name);
        }
        for (const std::string& name : offered) {
            QAction* action =
                menu->addAction(asButtonText(choiceLabel(name)), this, [=, this](bool isChecked) {
                    Names names = *chosen;
                    setMember(names, name, isChecked);
                    emit edited(names);
                });
            action->setCheckable(true);
            action->setChecked(std::ranges::contains(*chosen, name));
        }
    });
    show_ = [=](const std::optional<Value>& value) {
        *chosen = value ? std::get<Names>(*value) : Names();
        QStringList labels;
        for (const std::string& name : *chosen) labels << choiceLabel(name);
        const QString none = value ? tr("None") : tr("Mixed");
        button->setText(labels.isEmpty() ? none : asButtonText(labels.join(", ")));
    };
    return button;
}

QWidget* FieldEditor::makeColour() {
    QPushButton* button = valueButton();
    connect(button, &QPushButton::clicked, this, [this, button] {
        const QColor colour =
            QColorDialog::getColor(QColor::fromString(button->text()), this, labelOf(field_));
        if (colour.isValid()) emit edited(colour.name().toStdString());
    });
    show_ = [button](const std::optional<Value>& value) {
        const std::string name = value ? std::get<std::string>(*value) : "";
        button->setIcon(name.empty() ? QIcon() : swatchIcon(colourOf(name)));
        button->setText(name.empty() ? tr("None") : asButtonText(toQt(name)));
    };
    return button;
}

QWidget* FieldEditor::makePicture() {
    constexpr QRgb plain = 0xffb4bdca;
    QPushButton* button = valueButton();
    QMenu* menu = scrollingMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("An Image of Your Own…"), this, [this] {
        const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose an image"), {}, tr("Images (%1)").arg(patterns));
        if (path.isEmpty()) return;
        if (const Result<std::string> picture = pictureFrom(path)) {
            emit edited(*picture);
        } else {
            emit refused(toQt(picture.error()));
        }
    });
    menu->addSeparator();
    for (const QString& name : builtInPictures())
        menu->addAction(spriteIcon({name, plain}), choiceLabel(name.toStdString()), this,
                        [this, name] { emit edited(name.toStdString()); });
    show_ = [button](const std::optional<Value>& value) {
        const std::string picture = value ? std::get<std::string>(*value) : "";
        button->setIcon(spriteIcon({toQt(picture), plain}));
        button->setText(picture.starts_with("data:") ? tr("Your own image")
                                                     : asButtonText(choiceLabel(picture)));
    };
    return button;
}

QString clipLabel(const std::string& clip) {
    if (clip.empty()) return QObject::tr("None");
    return clip.starts_with(builtInClip) ? choiceLabel(clip.substr(builtInClip.size()))
                                         : toQt(clip).section('/', -1);
}

QString soundFilter() {
    return QObject::tr("Sounds (*.wav *.flac *.ogg *.opus *.mp3)");
}

QWidget* FieldEditor::makeClip() {
    QPushButton* button = valueButton();
    QMenu* menu = scrollingMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("A Sound File…"), this, [this] {
        const std::string path =
            QFileDialog::getOpenFileName(this, tr("Choose a sound"), {}, soundFilter()).toStdString();
        if (path.empty()) return;
        if (const auto problem = soundProblem(path)) {
            emit refused(toQt(*problem));
        } else {
            emit edited(path);
        }
    });
    if (field_.initial == Value(std::string()))
        menu->addAction(tr("None"), this, [this] { emit edited(std::string()); });
    menu->addSeparator();
    for (const std::string& name : builtInEffects()) {
        menu->addAction(choiceLabel(name), this, [this, clip = std::string(builtInClip) + name] {
            emit auditionRequested(toQt(clip));
            emit edited(clip);
        });
    }
    show_ = [button](const std::optional<Value>& value) {
        button->setText(value ? asButtonText(clipLabel(std::get<std::string>(*value))) : tr("Mixed"));
    };
    return button;
}

QWidget* FieldEditor::makeClips() {
    auto* box = new QWidget;
    auto* list = new QListWidget;
    list->setFixedHeight(84);
    list->setTextElideMode(Qt::ElideLeft);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QHBoxLayout(box);
    auto* buttons = new QVBoxLayout;
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(list);
    layout->addLayout(buttons);
    const auto clips = std::make_shared<Names>();
    const auto add = [this, clips](const std::string& clip) {
        Names names = *clips;
        if (!std::ranges::contains(names, clip)) names.push_back(clip);
        emit edited(names);
    };
    const auto audition = [=, this] {
        if (list->currentRow() >= 0) emit auditionRequested(toQt(clips->at(list->currentRow())));
    };
    connect(list, &QListWidget::itemActivated, this, audition);
    addIconButton(buttons, "audition", "play", tr("Listen to the clip"), audition);
    auto* menu = new QMenu(box);
    menu->addAction(tr("Import Sound Files…"), this, [this, add] {
        for (const QString& path :
             QFileDialog::getOpenFileNames(this, tr("Import clips"), {}, soundFilter())) {
            if (const auto problem = soundProblem(path.toStdString())) {
                emit refused(toQt(*problem));
            } else {
                add(path.toStdString());
            }
        }
    });
    menu->addSeparator();
    for (const Names& names : {builtInClips(), builtInEffects()}) {
        for (const std::string& name : names)
            menu->addAction(choiceLabel(name), this, [add, name] { add(std::string(builtInClip) + name); });
        menu->addSeparator();
    }
    QToolButton* addButton = addIconButton(buttons, "add_clip", "add", tr("Add a clip"), [] {});
    addButton->setMenu(menu);
    addButton->setPopupMode(QToolButton::InstantPopup);
    addIconButton(buttons, "remove_clip", "remove", tr("Remove the clip"), [=, this] {
        Names names = *clips;
        if (list->currentRow() >= 0) names.erase(names.begin() + list->currentRow());
        emit edited(names);
    });
    show_ = [=](const std::optional<Value>& value) {
        const int row = list->currentRow();
        *clips = value ? std::get<Names>(*value) : Names();
        list->clear();
        for (const std::string& clip : *clips)
            list->addItem(clip.starts_with(builtInClip) ? choiceLabel(clip.substr(builtInClip.size()))
                                                        : toQt(clip));
        list->setCurrentRow(std::min(std::max(row, 0), list->count() - 1));
    };
    return box;
}

}  // namespace bulkhead
