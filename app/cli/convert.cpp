#include "app/cli/command.h"
#include "editor/document/storage.h"
#include "simcore/formats/extras.h"

namespace bulkhead::cli {
namespace {

Status convert(const Call& call) {
    const std::string output = call.file(1).toStdString();
    require(formatOf(output));
    const bool hasExtras = require(saveLevel(call.file(1), call.level().level, call.library)).hasExtras;
    const std::string extras = extrasPathOf(output).string();
    if (hasExtras) complain(say("What the format cannot hold is in {0}. Keep it beside the map.", extras));
    call.answer({{"output", output}, {"extras", hasExtras ? Json(extras) : Json()}}, "");
    return Status::Fine;
}

}  // namespace

Command convertCommand() {
    return {"convert", "Write a level in the format of OUT's extension.", {"IN", "OUT"}, {}, convert};
}

}  // namespace bulkhead::cli
