#include "editor/inspectors/field_editor.h"
#include "editor/widgets/commands.h"
#include "simcore/level/catalogue_list.h"
#include "tests/support/window.h"

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void allThatTheCatalogueSaysIsTranslated() {
        useLanguage("ja");
        const Catalogue& catalogue = *library().catalogue;
        QStringList english;
        const auto check = [&](const QString& text) {
            if (text.contains(QRegularExpression("[a-z]{4}")) && text.toLatin1() == text.toUtf8())
                english << text;
        };
        const auto checkFields = [&](FieldList fields) {
            for (const FieldInfo& field : fields) {
                for (const std::string& text : {field.label, field.help, field.unit}) check(localText(text));
                for (const std::string& choice : field.choices) check(choiceLabel(choice));
            }
        };
        std::vector<ActionInfo> actions = catalogue.stationActions;
        for (const auto& behaviour : catalogue.behaviours) {
            checkFields(behaviour->fields);
            checkFields(behaviour->readings);
            std::ranges::copy(behaviour->actions, std::back_inserter(actions));
        }
        for (const ActionInfo& action : actions) {
            check(localText(action.label));
            check(localText(action.help));
            checkFields(action.parameters);
        }
        for (const CatalogueList* list : CatalogueList::all()) {
            checkFields(list->fields());
            for (const std::string& name : list->names(catalogue))
                check(labelOf(*list->find(catalogue, name)));
        }
        english.removeDuplicates();
        QVERIFY2(english.isEmpty(), qPrintable(english.join("; ")));
    }

    void theWindowSpeaksTheChosenLanguage() {
        useLanguage("ru");
        const TestWindow window;
        window.findChild<QAction*>("language_de")->trigger();
        QCOMPARE(QSettings().value("language").toString(), "de");
        for (const QLabel* label : window.statusBar()->findChildren<QLabel*>())
            QVERIFY2(label->text().contains(QRegularExpression("[А-я]")), qPrintable(label->text()));
        for (const QAction* command : commandsOf(window)) {
            QVERIFY2(command->objectName().startsWith("language_") ||
                         command->text().contains(QRegularExpression("[А-я]")),
                     qPrintable(command->text()));
        }
        QVERIFY(!toQt(Message("{0} joins nothing.", phrase("Pipe"))).contains(QRegularExpression("[a-z]")));
        QVERIFY(toQt(Message("{0} joins nothing.", "Pipe")).contains("Pipe"));
    }
};

SUITE(LanguageTest);

#include "language_test.moc"
