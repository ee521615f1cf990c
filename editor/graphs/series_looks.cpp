#include "editor/graphs/series_looks.h"

#include "editor/render/sprite.h"
#include "simcore/scenario/csv.h"

namespace bulkhead {

std::string ownerOf(const std::string& series) {
    return series.substr(0, series.rfind('.'));
}

QColor seriesColour(const Level& level, const std::string& series) {
    const Quantity* quantity = Quantity::of(series);
    const auto own = std::ranges::find(Quantity::ofStation(), quantity->name, &Quantity::name);
    if (own != Quantity::ofStation().end())
        return colourOf(probeColours[(own - Quantity::ofStation().begin()) % probeColours.size()]);
    const auto probe = std::ranges::find(*level.probes, ownerOf(series), &Probe::name);
    return probe == level.probes->end() ? QColor(Qt::gray) : QColor(colourOf(probe->colour));
}

QString seriesLabel(const std::string& series) {
    const Quantity& quantity = *Quantity::of(series);
    if (std::ranges::contains(Quantity::ofStation(), quantity.name, &Quantity::name))
        return localText(quantity.label);
    return toQt(ownerOf(series)) + (quantity.name == "pressure_kpa" ? "" : " · " + localText(quantity.label));
}

QString readingText(const std::string& series, double value) {
    const std::string& unit = Quantity::of(series)->unit;
    if (std::isnan(value)) return "–";
    if (unit == "kPa") return (value < 0 ? "−" : "") + pressureText(std::abs(value));
    return ((unit.empty() ? QString::number(value) : amountText(value)) + ' ' + localText(unit)).trimmed();
}

Qt::PenStyle runStyle(std::size_t run) {
    constexpr std::array others{Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return run == 0 ? Qt::SolidLine : others[(run - 1) % others.size()];
}

std::string plottedCsv(const History& history) {
    std::string text = "time_s";
    std::vector<const Curve*> curves;
    for (std::size_t run = 0; run < history.runs().size(); ++run) {
        for (const History::Plot& plot : history.plots()) {
            for (const std::string& series : plot.series) {
                if (!history.curve(run, series)) continue;
                curves.push_back(history.curve(run, series));
                text += ',' + csvText(run == 0 ? series
                                               : fmt::format("{} ({})", series,
                                                             history.runs()[run].label.toStdString()));
            }
        }
    }
    for (std::int64_t tick = 0, last = tickAt(history.seconds()); tick <= last; ++tick) {
        text += fmt::format("\n{}", secondsOfTick(tick));
        for (const Curve* curve : curves)
            text += std::isnan(curve->at(tick)) ? "," : fmt::format(",{}", curve->at(tick));
    }
    return text + '\n';
}

}  // namespace bulkhead
