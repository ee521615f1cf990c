#include "editor/panels/catalogue_dialog.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QRegularExpression>
#include <QScrollArea>

#include "editor/map/marks.h"
#include "editor/panels/shared_catalogue_bar.h"
#include "editor/render/icon.h"
#include "simcore/base/text.h"

namespace bulkhead {

namespace {

// The order in which mappers need them.
constexpr std::array listKeys{"tiles",    "objects", "traits",    "mixtures",
                              "ambience", "actions", "materials", "audio_materials"};

QIcon entryIcon(const Level& level, Roles& roles, const CatalogueList& list, const CatalogueEntry& entry) {
    if (list.key != "tiles" && list.key != "objects") return swatchIcon(colourOf(entry.colour));
    return spriteIcon(spriteOf(
        {list.key == "tiles" ? Paint::Kind::Tile : Paint::Kind::Object, {.type = entry.name}}, level, roles));
}

std::string nameFor(const QString& label) {
    return label.toLower().replace(QRegularExpression("[\\s/:,]+"), "_").toStdString();
}

QString usesText(const Uses& uses, const Coordinates& coordinates) {
    constexpr std::size_t mostListed = 6;
    QStringList lines;
    for (const FoundThings::Group& group : uses.things.groups)
        lines << QObject::tr("Tiles: %L1, the first at %2")
                     .arg(group.cells.size())
                     .arg(toQt(coordinates.text(group.cells.first())));
    const std::vector<ObjectRef>& objects = uses.things.objects;
    for (std::size_t i = 0; i < std::min(objects.size(), mostListed); ++i)
        lines << QObject::tr("An object at %1").arg(toQt(coordinates.text(objects[i].cell)));
    if (objects.size() > mostListed)
        lines << QObject::tr("More objects: %L1").arg(objects.size() - mostListed);
    for (const Message& other : uses.others) lines << toQt(other);
    return "• " + lines.join("\n• ");
}

}  // namespace

CatalogueDialog::CatalogueDialog(Editor& editor, QWidget* parent)
    : QDialog(parent), editor_(editor), ownFields_(new OwnFieldsBox(editor)) {
    setObjectName("catalogue_dialog");
    setWindowTitle(tr("Catalogue"));
    resize(820, 640);
    lists_->setObjectName("lists");
    lists_->setExpanding(false);
    lists_->setDrawBase(false);
    for (const QString& title : {tr("Tile kinds"), tr("Object types"), tr("Traits"), tr("Mixtures"),
                                 tr("Ambience"), tr("Game actions"), tr("Materials"), tr("Audio materials")})
        lists_->addTab(title);
    auto* middle = new QHBoxLayout;
    middle->addLayout(makeListSide());
    middle->addWidget(makeEntrySide(), 1);
    auto* bottom = new QHBoxLayout;
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    bottom->addWidget(makeSharedCatalogueBar(editor), 1);
    bottom->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(lists_);
    layout->addLayout(middle, 1);
    layout->addLayout(bottom);

    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(lists_, &QTabBar::currentChanged, this, &CatalogueDialog::refresh);
    connect(&editor, &Editor::typingEnds, this, [this] { commitTypingIn(this); });
    connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
        if (changes.structure && isVisible()) refresh();
    });
}

QLayout* CatalogueDialog::makeListSide() {
    entries_->setObjectName("entries");
    entries_->setAccessibleName(tr("Entries"));
    entries_->setIconSize({22, 22});
    entries_->setFixedWidth(230);
    entries_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(entries_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        name_ = item->data(Qt::UserRole).toByteArray().toStdString();
        presentEntry();
    });
    auto* buttons = new QHBoxLayout;
    const auto label = [](QToolButton* button, const QString& text) {
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    label(addIconButton(buttons, "new_entry", "add", tr("Add an entry"), [this] { add(false); }), tr("New"));
    label(addIconButton(buttons, "copy_entry", "copy", tr("Add a copy of this entry"), [this] { add(true); }),
          tr("Copy"));
    buttons->addStretch();
    remove_ = addIconButton(buttons, "remove_entry", "remove", {}, [this] { remove(); });
    label(remove_, {});
    auto* side = new QVBoxLayout;
    side->addWidget(entries_);
    side->addLayout(buttons);
    return side;
}

QWidget* CatalogueDialog::makeEntrySide() {
    connect(form_, &FieldForm::edited, this, &CatalogueDialog::set);
    connect(form_, &FieldForm::auditionRequested, &editor_, &Editor::auditionWanted);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 0, 4, 0);
    layout->addWidget(home_);
    layout->addWidget(form_);
    layout->addWidget(ownFields_);
    layout->addStretch(1);
    auto* area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

void CatalogueDialog::showEntry(const std::string& list, const std::string& name) {
    if (!list.empty())
        lists_->setCurrentIndex(static_cast<int>(std::ranges::find(listKeys, list) - listKeys.begin()));
    if (!name.empty()) name_ = name;
    refresh();
    show();
    raise();
    activateWindow();
}

const CatalogueList& CatalogueDialog::list() const {
    return CatalogueList::named(listKeys.at(lists_->currentIndex()));
}

void CatalogueDialog::refresh() {
    const Level& level = editor_.level();
    Names names = list().names(*level.catalogue);
    // The user's own come first.
    std::ranges::stable_partition(
        names, [&](const std::string& name) { return !list().find(*level.catalogue->builtIn(), name); });
    if (!std::ranges::contains(names, name_)) name_ = names.front();
    const QSignalBlocker quiet(entries_);
    entries_->clear();
    for (const std::string& name : names) {
        const CatalogueEntry& entry = *list().find(*level.catalogue, name);
        auto* item = new QListWidgetItem(entryIcon(level, editor_.document().roles(), list(), entry),
                                         labelOf(entry), entries_);
        item->setData(Qt::UserRole, QByteArray::fromStdString(name));
        QFont font = item->font();
        font.setWeight(homeOf(*level.catalogue, list(), name) == Home::BuiltIn ? QFont::Normal
                                                                               : QFont::DemiBold);
        item->setFont(font);
        if (name == name_) entries_->setCurrentItem(item);
    }
    presentEntry();
}

void CatalogueDialog::presentEntry() {
    const Catalogue& catalogue = *editor_.level().catalogue;
    const CatalogueEntry* builtIn = list().find(*catalogue.builtIn(), name_);
    const Home home = homeOf(catalogue, list(), name_);
    std::vector<FieldInfo> fields = catalogue.withChoices(list().fields());
    std::erase_if(fields, [&](const FieldInfo& field) {
        return field.name == "formerly" || (builtIn && field.name == "name");
    });
    const Fields original = builtIn ? list().values(*builtIn) : Fields();
    for (FieldInfo& field : fields) {
        if (builtIn) field.initial = *original.find(field.name);
        if (field.name != "behaviour") continue;
        field.choices = {""};
        for (const auto& behaviour : catalogue.builtIn()->behaviours)
            field.choices.push_back(behaviour->name);
    }
    const Fields values = list().values(*list().find(catalogue, name_));
    form_->present(fields, {&values, 1}, editor_.document().coordinates());
    ownFields_->present(list(), name_);
    const QStringList homes{
        tr("Built in, as \"%1\". A change makes a copy that takes its place.").arg(toQt(name_)),
        tr("Kept in the shared catalogue."), tr("Kept in this level.")};
    home_->setText(homes[static_cast<int>(home)]);
    remove_->setEnabled(home != Home::BuiltIn);
    remove_->setText(builtIn ? tr("Revert") : tr("Delete"));
    remove_->setIcon(lineIcon(builtIn ? "reset" : "remove"));
}

void CatalogueDialog::set(const FieldInfo& field, const Value& value) {
    const std::string name = name_;
    if (field.name != "name") {
        Level changed = editor_.level();
        changeEntry(changed, list(), name,
                    [&](CatalogueEntry& entry) { list().assign(entry, {{field.name, value}}); });
        const auto ownFields = [&](const Level& level) {
            return level.catalogue->find(&Catalogue::objects, name)->ownFields.size();
        };
        if (list().key == "objects" && ownFields(changed) < ownFields(editor_.level())) {
            presentEntry();
            form_->report(
                tr("That brings a field with the name of one of this type's own. Remove that field first."));
        } else {
            editor_.document().edit(tr("Set %1 of %2").arg(labelOf(field), toQt(name)),
                                    [&](Level& level) { level = changed; });
        }
        return;
    }
    const std::string wanted(trimmed(std::get<std::string>(value)));
    if (wanted == name) return;
    if (const auto problem = nameProblem(*editor_.level().catalogue, list(), wanted)) {
        form_->report(toQt(*problem));
        return;
    }
    const bool isInBrush =
        editor_.paint().entry(editor_.level()) == list().find(*editor_.level().catalogue, name);
    name_ = wanted;
    editor_.document().edit(tr("Rename %1").arg(toQt(name)), [&](Level& level) {
        renameEntry(level, list(), name, wanted);
        changeEntry(level, list(), wanted, [&](CatalogueEntry& entry) {
            if (nameFor(toQt(entry.label)) == name) entry.label = choiceLabel(wanted).toStdString();
        });
    });
    if (isInBrush) editor_.setPaint({editor_.paint().kind, {.type = wanted}});
}

void CatalogueDialog::add(bool isCopy) {
    const Cow<Catalogue> catalogue = editor_.level().catalogue;
    const QString label =
        QInputDialog::getText(this, localText(list().label), tr("What is it called?")).trimmed();
    if (label.isEmpty()) return;
    const std::string name = nameFor(label);
    if (const auto problem = nameProblem(*catalogue, list(), name)) {
        ask(this, QMessageBox::Warning, toQt(*problem));
        return;
    }
    const CatalogueEntry* model = isCopy ? list().find(*catalogue, name_) : nullptr;
    name_ = name;
    editor_.document().edit(tr("Add %1").arg(label), [&](Level& level) {
        addEntry(level, list(), name, model);
        changeEntry(level, list(), name, [&](CatalogueEntry& entry) { entry.label = label.toStdString(); });
    });
}

void CatalogueDialog::remove() {
    const std::string name = name_;
    Level without = editor_.level();
    const bool isShared = homeOf(*without.catalogue, list(), name) == Home::Shared;
    removeEntry(without, list(), name);
    if (!list().find(*without.catalogue, name)) {
        if (const Uses uses = usesOf(editor_.level(), list(), name); !uses.empty()) {
            ask(this, QMessageBox::Warning,
                tr("%1 is in use, so it was not deleted:\n\n%2\n\nFind can replace or delete its uses.")
                    .arg(toQt(name), usesText(uses, editor_.document().coordinates())));
            return;
        }
        const QString question = tr("This level does not use %1. Other levels that share the catalogue will "
                                    "not open if they do. Delete it?")
                                     .arg(toQt(name));
        if (isShared && ask(this, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::Cancel) !=
                            QMessageBox::Yes)
            return;
    }
    if (isShared) editor_.document().sharedFile().noteDeleted(list(), name);
    editor_.document().edit(tr("Delete %1").arg(toQt(name)), [&](Level& level) { level = without; });
}

}  // namespace bulkhead
