#include "app/cli/reports.h"

#include <QXmlStreamWriter>

namespace bulkhead::cli {

namespace {

/// Without what XML cannot hold at all.
QString markupText(std::string_view text) {
    QString safe = toQt(text);
    for (QChar& letter : safe)
        letter = (letter < ' ' && letter != '\n') || letter >= QChar(0xFFFE) ? QChar::ReplacementCharacter
                                                                             : letter;
    return safe;
}

std::string escaped(std::string_view text) {
    return markupText(text).toHtmlEscaped().toStdString();
}

std::string graphSvg(const Trial& trial, const std::string& series, const Curve& curve) {
    constexpr int left = 64;
    constexpr int width = 420;
    constexpr int height = 130;
    Curve::Range range = curve.over(0, curve.size());
    const auto [firstBound, endBound] = trial.bounds.equal_range(series);
    for (auto bound = firstBound; bound != endBound; ++bound)
        range.add({static_cast<float>(bound->second), static_cast<float>(bound->second)});
    const double span = range.high > range.low ? range.high - range.low : 1;
    const auto yOf = [&](double value) { return 8 + height * (1 - (value - range.low) / span); };
    std::string points;
    const std::int64_t columns = std::min<std::int64_t>(width, curve.size());
    for (std::int64_t column = 0; column < columns; ++column) {
        const Curve::Range part =
            curve.over(column * curve.size() / columns, (column + 1) * curve.size() / columns);
        const double x = left + static_cast<double>(width * column) /
                                    static_cast<double>(std::max<std::int64_t>(columns - 1, 1));
        if (!part.isEmpty())
            points += fmt::format("{0:.1f},{1:.1f} {0:.1f},{2:.1f} ", x, yOf(part.high), yOf(part.low));
    }
    std::string svg = fmt::format(
        R"(<figure><figcaption>{}</figcaption><svg viewBox="0 0 500 162" role="img"><rect x="{}" y="8" width="{}" height="{}"/>)",
        escaped(series), left, width, height);
    for (const float value : {range.low, range.high})
        svg += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{:.4g}</text>)", left - 6,
                           yOf(value) + 4, value);
    const double end = std::max(secondsOfTick(curve.size() - 1), secondsOfTick(1));
    double step = std::pow(10, std::floor(std::log10(end / 6)));
    for (const double factor : {2.0, 2.5, 2.0}) step *= end / step > 6 ? factor : 1;
    for (int mark = 0; mark * step <= end; ++mark)
        svg += fmt::format(R"(<text x="{:.1f}" y="156" text-anchor="middle">{:g} s</text>)",
                           left + width * mark * step / end, mark * step);
    for (auto bound = firstBound; bound != endBound; ++bound)
        svg += fmt::format(
            R"(<path d="M{0} {1:.1f}h{2}"/><text x="{3}" y="{1:.1f}" dy="-3" text-anchor="end">{4}</text>)",
            left, yOf(bound->second), width, left + width - 4, bound->second);
    return svg + fmt::format(R"(<polyline points="{}"/></svg></figure>)", points);
}

}  // namespace

std::string Trial::failures() const {
    std::string text;
    for (const Verdict& verdict : verdicts) {
        if (!verdict.passed)
            text += fmt::format("{}:{}: {}\n", file, verdict.place.line, verdict.message.text());
    }
    return text;
}

Json trialJson(const Trial& trial) {
    Json json{{"name", trial.name},
              {"file", trial.file},
              {"passed", trial.passed()},
              {"state_hash", trial.error ? Json() : Json(fmt::format("{:016x}", trial.stateHash))},
              {"expectations", Json::array()}};
    if (trial.error) json["error"] = trial.error->text();
    for (std::size_t i = 0; i < trial.verdicts.size(); ++i) {
        const Verdict& verdict = trial.verdicts[i];
        json["expectations"].push_back({{"line", verdict.place.line},
                                        {"passed", verdict.passed},
                                        {"time_s", verdict.time},
                                        {"at", trial.places[i]},
                                        {"value", verdict.value},
                                        {"message", verdict.message.text()}});
    }
    return json;
}

std::string trialText(const Trial& trial) {
    if (trial.error) return fmt::format("ERROR {}\n", trial.name);
    std::string text = fmt::format("{}  {}  ({} s, state {:016x})\n", trial.passed() ? "PASS" : "FAIL",
                                   trial.name, trial.duration, trial.stateHash);
    for (const Verdict& verdict : trial.verdicts)
        text += verdict.passed
                    ? fmt::format("  {:<7} {}\n", say("ok"), verdict.message.text(translated))
                    : fmt::format("  {:<7} {} ({}:{})\n", say("failed"), verdict.message.text(translated),
                                  trial.file, verdict.place.line);
    return text;
}

std::string junitReport(std::span<const Trial> trials) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto errors =
        std::ranges::count_if(trials, [](const Trial& trial) { return trial.error.has_value(); });
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "bulkhead");
    xml.writeAttribute("tests", QString::number(trials.size()));
    xml.writeAttribute("failures",
                       QString::number(std::ranges::count(trials, false, &Trial::passed) - errors));
    xml.writeAttribute("errors", QString::number(errors));
    for (const Trial& trial : trials) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", markupText(trial.name));
        xml.writeAttribute("classname", markupText(trial.file));
        xml.writeAttribute("file", markupText(trial.file));
        xml.writeAttribute("time", QString::number(trial.seconds, 'f', 3));
        if (!trial.passed()) {
            const QString cause = markupText(trial.error ? trial.error->text() : trial.failures());
            xml.writeStartElement(trial.error ? "error" : "failure");
            xml.writeAttribute("message", cause.section('\n', 0, 0));
            xml.writeCharacters(cause);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

std::string htmlReport(std::span<const Trial> trials) {
    std::string html = R"(<!DOCTYPE html>
<html><meta charset="utf-8"><title>Bulkhead scenarios</title>
<style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; } body { max-width: 1060px; margin: 2em auto; padding: 0 1em; }
summary { font-weight: 600; cursor: pointer; padding: .4em 0; } details { border-top: 1px solid #8884; } small { font-weight: 400; opacity: .7; }
.good { color: #0a9468; } .bad { color: #d9452f; } figure { display: inline-block; width: 500px; max-width: 100%; margin: .4em; }
text { font-size: 11px; fill: currentColor; opacity: .7; } rect { fill: #8881; } path { stroke: #d9452f; stroke-dasharray: 4 3; }
polyline { fill: none; stroke: #2f8fdc; stroke-width: 1.6; stroke-linejoin: round; }
</style>
)";
    html += fmt::format(
        "<h1>{}</h1>\n",
        say("{0} of {1} scenarios passed", std::ranges::count(trials, true, &Trial::passed), trials.size()));
    for (const bool passed : {false, true}) {
        for (const Trial& trial : trials) {
            if (trial.passed() != passed) continue;
            const char* failure = trial.error ? "Error" : "Failed";
            html += fmt::format(
                "<details{}><summary><span class=\"{}\">{}</span> {} <small>{}</small></summary><ul>",
                passed && trials.size() > 3 ? "" : " open", passed ? "good" : "bad",
                say(passed ? "Passed" : failure), escaped(trial.name), escaped(trial.file));
            if (trial.error)
                html += fmt::format("<li class=\"bad\">{}</li>", escaped(trial.error->text(translated)));
            for (const Verdict& verdict : trial.verdicts)
                html += fmt::format("<li{}>{}</li>", verdict.passed ? "" : " class=\"bad\"",
                                    escaped(say("Line {0}: {1}", verdict.place.line, verdict.message)));
            html += "</ul>";
            for (const auto& [series, curve] : trial.traces.curves) html += graphSvg(trial, series, curve);
            html += "</details>\n";
        }
    }
    return html + "</html>\n";
}

}  // namespace bulkhead::cli
