#include "app/cli/command.h"
#include "simcore/scenario/article_tables.h"

namespace bulkhead::cli {
namespace {

std::string figureText(const ArticleRow::Figure& figure) {
    if (figure.published == 0) return fmt::format("{} (-) ", figure.measured);
    const char disagreement = figure.isOutOfReach ? '*' : '!';
    return fmt::format("{} ({}){}", figure.measured, figure.published, figure.agrees() ? ' ' : disagreement);
}

Status tables(const Call& call) {
    Json rows = Json::array();
    std::string text =
        say("Seconds for a vent to empty a room: Bulkhead's, with the Stationeers article's in brackets.") +
        '\n';
    std::string lastVent;
    Status status = Status::Fine;
    for (const ArticleRow& row : repeatArticleExperiments(call.library)) {
        if (std::exchange(lastVent, row.vent) != row.vent) {
            const Names headings = row.figures.size() == 1
                                       ? Names{"100 kPa → 1 Pa"}
                                       : Names{"100 → 10 kPa", "→ 1 kPa", "→ 100 Pa", "→ 10 Pa", "→ 1 Pa"};
            text += fmt::format("\n{:<21}{:>15} \n", row.vent, fmt::join(headings, " "));
        }
        const std::string rule =
            std::get<std::string>(toValue(row.rule, *findField(described<Settings>().fields(), "mixing")));
        Json figures = Json::array();
        text += fmt::format("{:<8}{:<13}", row.room, rule);
        for (const ArticleRow::Figure& figure : row.figures) {
            text += fmt::format("{:>16}", figureText(figure));
            figures.push_back({{"measured_s", figure.measured},
                               {"article_s", figure.published > 0 ? Json(figure.published) : Json()},
                               {"out_of_reach", figure.isOutOfReach}});
            if (figure.published > 0 && !figure.isOutOfReach && !figure.agrees()) status = Status::Failed;
        }
        text += '\n';
        rows.push_back({{"room", row.room}, {"mixing", rule}, {"vent", row.vent}, {"figures", figures}});
    }
    call.answer(
        {{"rows", rows}},
        text + '\n' +
            say("All are within 15% or 2 s, but for: * out of reach for a rule of this kind; ! a fault.") +
            '\n');
    return status;
}

}  // namespace

Command tablesCommand() {
    return {"tables", "Repeat the Stationeers article's experiments with each mixing rule.", {}, {}, tables};
}

}  // namespace bulkhead::cli
