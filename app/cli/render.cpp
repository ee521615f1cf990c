#include <QBuffer>
#include <QGuiApplication>

#include "app/cli/command.h"
#include "editor/document/storage.h"
#include "editor/render/picture.h"
#include "simcore/base/files.h"
#include "simcore/scenario/run.h"

namespace bulkhead::cli {
namespace {

QStringList overlayIds() {
    QStringList ids;
    for (const Overlay& overlay : Overlay::all()) ids << overlay.id;
    return ids;
}

/// A level by itself is a scenario in which nothing happens.
Scenario scenarioOf(const Call& call) {
    if (extensionOf(toPath(call.file(0))) == ".toml")
        return require(loadScenario(toPath(call.file(0)), call.library, call.profile()));
    Scenario scenario;
    scenario.source = call.level();
    scenario.duration = Scenario::longest;
    return scenario;
}

QByteArray pngOf(const Frame& frame, const PictureOptions& options) {
    // Only text needs an application object, and it must not look for a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    int count = 1;
    std::string name = "bulkhead-cli";
    std::array<char*, 2> arguments{name.data(), nullptr};
    const QGuiApplication application(count, arguments.data());

    const QImage picture = pictureOf(frame, options);
    if (picture.isNull())
        fail(Message("The picture would be more than {0} pixels across. Use a smaller --scale.",
                     largestPictureSide));
    QBuffer png;
    constexpr int quickCompression = 80;
    picture.save(&png, "png", quickCompression);
    return png.data();
}

Status render(const Call& call) {
    const QString output = call.parser.value("output");
    if (extensionOf(toPath(output)) != ".png") fail(Message("Name the picture with --output FILE.png."));
    FieldInfo overlay{.name = "overlay", .choices = {"none"}, .initial = std::string("none")};
    for (const QString& id : overlayIds()) overlay.choices.push_back(id.toStdString());
    PictureOptions options{.scale = call.wholeOption("scale", 0, 1, 256),
                           .overlay = {Overlay::find(toQt(std::get<std::string>(call.option(overlay)))),
                                       call.parser.isSet("log")}};

    const Scenario scenario = scenarioOf(call);
    const int lowest = scenario.source.coordinates().shown({}).z;
    options.deck =
        call.wholeOption("deck", lowest, lowest, lowest + scenario.source.level.size.decks - 1) - lowest;
    const double time =
        std::get<double>(call.option({.name = "time", .min = 0, .max = scenario.duration, .initial = 0.0}));

    const QByteArray png = pngOf(require(runScenario(scenario, {.until = time})).last, options);
    require(saveBytes(output, {png.data(), static_cast<std::size_t>(png.size())}));
    call.answer({{"output", output.toStdString()}, {"time_s", time}}, "");
    return Status::Fine;
}

}  // namespace

Command renderCommand() {
    return {"render",
            "Draw a level, or a moment of a scenario.",
            {"LEVEL_OR_SCENARIO"},
            {{{"o", "output"}, "The picture to write.", "F.png"},
             {"overlay", "One of: " + overlayIds().join(", ") + ".", "NAME"},
             {"log", "Use the overlay's logarithmic scale."},
             {"time", "Simulate this many seconds first.", "S"},
             {"deck", "Draw this deck, not the lowest.", "N"},
             {"scale", "Pixels a tile.", "N"}},
            render};
}

}  // namespace bulkhead::cli
