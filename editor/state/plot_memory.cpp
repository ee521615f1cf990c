#include "editor/state/plot_memory.h"

#include <QSettings>

namespace bulkhead {

namespace {

constexpr int mostFilesWithPlots = 100;

QVariantMap recordOfPlots(const Document& document, const History& history) {
    QVariantList plots;
    for (const History::Plot& plot : history.plots()) {
        QStringList series;
        for (const std::string& name : plot.series) series << toQt(name);
        plots << QVariantMap{{"series", series},
                             {"log", plot.isLogarithmic},
                             {"thresholds", QVariantList(plot.thresholds.begin(), plot.thresholds.end())}};
    }
    QStringList probes;
    for (const Probe& probe : *document.level().probes) probes << toQt(probe.name);
    return {{"file", document.path()}, {"plots", plots}, {"probes", probes}};
}

bool canPlot(const Level& level, const std::string& series) {
    const Quantity* quantity = Quantity::of(series);
    const auto hasIt = [&](const Probe& probe) {
        return seriesName(probe.name, quantity->name) == series && quantity->suits(probe);
    };
    return quantity &&
           (series == seriesName(stationName, quantity->name) || std::ranges::any_of(*level.probes, hasIt));
}

/// The file may have lost or gained probes since.
void restorePlots(const QVariantMap& record, const Level& level, History& history) {
    std::vector<History::Plot> plots;
    for (const QVariant& each : record["plots"].toList()) {
        const QVariantMap stored = each.toMap();
        History::Plot& plot = plots.emplace_back(Names(), stored["log"].toBool());
        for (const QString& series : stored["series"].toStringList()) {
            if (canPlot(level, series.toStdString())) plot.series.push_back(series.toStdString());
        }
        for (const QVariant& value : stored["thresholds"].toList())
            plot.thresholds.push_back(value.toDouble());
    }
    history.setPlots(plots);
    for (const Probe& probe : *level.probes) {
        if (!record["probes"].toStringList().contains(toQt(probe.name))) history.plot(firstSeriesOf(probe));
    }
}

}  // namespace

void rememberPlots(Document& document, History& history) {
    const auto isOwn = [&document](const QVariant& record) {
        return record.toMap()["file"] == document.path();
    };
    const QVariantList known = QSettings().value("plots").toList();
    if (const auto own = std::ranges::find_if(known, isOwn); own != known.end())
        restorePlots(own->toMap(), document.level(), history);

    const auto note = [&document, &history, isOwn,
                       last = std::make_shared<QVariantMap>(recordOfPlots(document, history))] {
        const QVariantMap record = recordOfPlots(document, history);
        if (std::exchange(*last, record) == record || document.path().isEmpty()) return;
        QVariantList records = QSettings().value("plots").toList();
        records.removeIf(isOwn);
        records.prepend(record);
        QSettings().setValue("plots", records.mid(0, mostFilesWithPlots));
    };
    QObject::connect(&history, &History::layoutChanged, &history, note);
    QObject::connect(&document, &Document::fileStateChanged, &history, note);
}

}  // namespace bulkhead
