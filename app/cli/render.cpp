#include "app/cli/command.h"
#include "app/cli/pictures.h"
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

Status render(const Call& call) {
    const QString output = picturePath(call);
    FieldInfo overlay{.name = "overlay", .choices = {"none"}, .initial = std::string("none")};
    for (const QString& id : overlayIds()) overlay.choices.push_back(id.toStdString());
    PictureOptions options{.scale = call.wholeOption("scale", 0, 1, 256),
                           .overlay = {Overlay::find(toQt(std::get<std::string>(call.option(overlay)))),
                                       call.parser.isSet("log")}};

    const Scenario scenario = scenarioOf(call);
    options.deck = chosenDeck(call, scenario.source, 0);
    const double time =
        std::get<double>(call.option({.name = "time", .min = 0, .max = scenario.duration, .initial = 0.0}));

    const Outcome outcome = require(runScenario(scenario, {.until = time}));
    options.motion = outcome.motion;
    savePicture(output, [&] { return pictureOf(outcome.last, options); });
    call.answer({{"output", output.toStdString()}, {"time_s", time}}, "");
    return Status::Fine;
}

}  // namespace

Command renderCommand() {
    return {"render",
            "Draw a level, or a moment of a scenario.",
            {"LEVEL_OR_SCENARIO"},
            {{{"o", "output"}, "The picture to write.", "F.png"},
             {"overlay", toQt(say("One of: {0}.", overlayIds().join(", ").toStdString())), "NAME"},
             {"log", "Use the overlay's logarithmic scale."},
             {"time", "Simulate this many seconds first.", "S"},
             {"deck", "Draw this deck, not the lowest.", "N"},
             {"scale", "Pixels a tile.", "N"}},
            render};
}

}  // namespace bulkhead::cli
