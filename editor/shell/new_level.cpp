#include "editor/document/shelf.h"
#include "editor/inspectors/field_dialog.h"
#include "editor/shell/files.h"
#include "editor/shell/shelving.h"
#include "simcore/level/catalogue_edits.h"
#include "simcore/level/reshape.h"

namespace bulkhead {

void Files::askForNew() {
    const auto count = [](const char* name, const QString& label, int most, std::int64_t initial) {
        return FieldInfo{.name = name,
                         .label = label.toStdString(),
                         .min = 1,
                         .max = static_cast<double>(most),
                         .initial = initial};
    };
    const Shelf shelf = Shelf::templates();
    FieldInfo start{.name = "template",
                    .label = tr("Start from").toStdString(),
                    .choices = {tr("Empty space").toStdString()}};
    start.initial = start.choices.front();
    for (const QString& name : shelf.names()) start.choices.push_back(name.toStdString());
    const std::vector fields{start, count("width", tr("Width"), maxLevelSide, 48),
                             count("height", tr("Height"), maxLevelSide, 32),
                             count("decks", tr("Decks"), maxDecks, 1)};
    Level level;
    const auto make = [&](const Fields& values) {
        const auto number = [&](const char* name) {
            return static_cast<int>(*values.get<std::int64_t>(name));
        };
        const Result<Level> model =
            *values.find("template") == start.initial
                ? Level::blank({1, 1, 1}, editor_.library().catalogue)
                : shelf.load(toQt(*values.get<std::string>("template")), editor_.library());
        if (!model) return toQt(model.error());
        // A template is never cut down.
        const Extent old = model->size;
        const Extent size{std::max(old.width, number("width")), std::max(old.height, number("height")),
                          std::max(old.decks, number("decks"))};
        if (const auto problem = sizeProblem(size)) return toQt(*problem);
        level = *model;
        enlarge(level, size, {(size.width - old.width) / 2, (size.height - old.height) / 2, 0});
        return QString();
    };
    const auto values =
        askForFields(window_, tr("New level"), fields, {}, editor_.document().coordinates(), make);
    if (values && make(*values).isEmpty()) editor_.add({level}, {});
}

void Files::askToKeepTemplate() {
    Level level = editor_.level();
    unshareCatalogue(level);
    askToShelve(window_, Shelf::templates(), tr("Keep as a template"), level);
}

}  // namespace bulkhead
