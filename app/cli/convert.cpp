#include "app/cli/command.h"
#include "editor/document/storage.h"

namespace bulkhead::cli {
namespace {

Status convert(const Call& call) {
    const std::string output = call.file(1).toStdString();
    require(formatOf(output));
    const Written written = require(writeLevel(call.level().level, output, call.library));
    Names omitted;
    for (const Message& message : written.omitted) omitted.push_back(message.text());
    if (!omitted.empty() && !call.parser.isSet("lossy")) {
        fail(
            Message("Nothing was written, as this format cannot hold:\n  {0}\nAdd --lossy to write the rest.",
                    fmt::join(omitted, "\n  ")),
            {.file = output});
    }
    require(saveBytes(call.file(1), written.bytes));
    if (!omitted.empty()) complain(fmt::format("{}: Left out:\n  {}", output, fmt::join(omitted, "\n  ")));
    call.answer({{"output", output}, {"omitted", omitted}}, "");
    return Status::Fine;
}

}  // namespace

Command convertCommand() {
    return {"convert",
            "Write a level in the format of OUT's extension.",
            {"IN", "OUT"},
            {{"lossy", "Write it even if the format cannot hold all of the level."}},
            convert};
}

}  // namespace bulkhead::cli
