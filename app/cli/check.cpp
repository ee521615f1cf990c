#include "app/cli/command.h"
#include "simcore/checks/survey.h"

namespace bulkhead::cli {

namespace {

/// As GitHub's workflow commands need. A property may also have no colon or comma.
std::string escaped(std::string_view text, std::string_view special) {
    std::string safe;
    for (const char c : text)
        safe += !special.contains(c) ? std::string(1, c) : fmt::format("%{:02X}", static_cast<int>(c));
    return safe;
}

std::string annotation(Severity severity, const std::string& file, const std::string& title,
                       const std::string& message) {
    constexpr std::array commands{"error", "warning", "notice"};
    return fmt::format("::{} file={},title={}::{}\n", commands[static_cast<std::size_t>(severity)],
                       escaped(file, "%\r\n:,"), escaped(title, "%\r\n:,"), escaped(message, "%\r\n"));
}

class CheckReport {
public:
    explicit CheckReport(const Call& call) : call_(call), annotates_(call.parser.isSet("github")) {}

    void add(const std::string& file, const Finding& finding, const Coordinates& coordinates) {
        const auto severity = static_cast<std::size_t>(finding.severity);
        ++(finding.isAccepted ? accepted_ : counts_[severity]);
        if (finding.isAccepted) return;
        const std::string message = finding.message.text();
        findings_.push_back({{"file", file},
                             {"code", finding.code},
                             {"severity", severityNames[severity]},
                             {"at", finding.at ? toJson(coordinates.shown(*finding.at)) : Json()},
                             {"message", message}});
        const std::string place = finding.at ? fmt::format(" at {}", coordinates.text(*finding.at)) : "";
        const std::array severities{phrase("error"), phrase("warning"), phrase("note")};
        const std::string head = finding.at
                                     ? say("{0} at {1}", severities[severity], coordinates.text(*finding.at))
                                     : severities[severity].text(translated);
        text_ += annotates_ ? annotation(finding.severity, file, finding.code + place, message)
                            : fmt::format("{}: {}: {} [{}]\n", file, head, finding.message.text(translated),
                                          finding.code);
    }

    void addUnread(const Error& error) {
        complain(error.text(translated));
        unread_.push_back({{"file", error.place.file}, {"error", error.text()}});
        if (annotates_) text_ += annotation(Severity::Error, error.place.file, "unreadable", error.text());
    }

    Status finish() {
        text_ += say("Errors: {0}. Warnings: {1}. Notes: {2}. Accepted: {3}.", counts_[0], counts_[1],
                     counts_[2], accepted_) +
                 '\n';
        call_.answer({{"findings", findings_}, {"accepted", accepted_}, {"unreadable", unread_}}, text_);
        if (!unread_.empty()) return Status::BadInput;
        return counts_[0] > 0 ? Status::Failed : Status::Fine;
    }

private:
    const Call& call_;
    bool annotates_;
    Json findings_ = Json::array();
    Json unread_ = Json::array();
    std::string text_;
    std::array<int, severityNames.size()> counts_{};
    int accepted_ = 0;
};

Status check(const Call& call) {
    CheckReport report(call);
    for (const QString& path : call.parser.positionalArguments()) {
        const Result<LevelFile> file = loadLevel(toPath(path), call.library, call.profile());
        if (!file) {
            report.addUnread(file.error());
            continue;
        }
        Surveyor surveyor({.winners = false});
        for (const Finding& finding : surveyor.follow(file->level).findings)
            report.add(path.toStdString(), finding, file->coordinates());
    }
    return report.finish();
}

}  // namespace

Command checkCommand() {
    return {"check",
            "List what is wrong with levels.",
            {"LEVEL..."},
            {{"github", "Print findings as annotations for GitHub Actions."}},
            check};
}

}  // namespace bulkhead::cli
