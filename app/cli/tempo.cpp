#include "app/cli/command.h"
#include "simcore/audio/tempo_finder.h"

namespace bulkhead::cli {

namespace {

Status tempo(const Call& call) {
    const std::string file = call.file(0).toStdString();
    const auto pulse = findPulse(require(loadRecording(file)));
    if (!pulse) fail(pulse.error(), {.file = file});
    call.answer({{"bpm", pulse->bpm}, {"offset_s", pulse->offset}},
                say("{0} BPM, first beat at {1} s", pulse->bpm, pulse->offset) + '\n');
    return Status::Fine;
}

}  // namespace

Command tempoCommand() {
    return {"tempo", "Find the tempo and the first beat of a sound file.", {"AUDIO"}, {}, tempo};
}

}  // namespace bulkhead::cli
