#include "editor/document/air_text.h"

#include <QObject>
#include <QStringList>

#include "simcore/atmos/wind.h"

namespace bulkhead {

namespace {

QStringList mixtureLines(const Mixture& mixture) {
    QStringList lines;
    for (int gas = 0; gas < gasCount; ++gas) {
        const double share = mixture.moles[gas] / mixture.totalMoles();
        if (!(share >= 5e-4)) continue;
        lines << QObject::tr("%1  %2%  (%3 mol)")
                     .arg(localText(std::string(gases[gas].label)))
                     .arg(100 * share, 0, 'f', 1)
                     .arg(amountText(mixture.moles[gas]));
    }
    return lines;
}

}  // namespace

QString airText(const Air& air, Cell cell) {
    if (air.passageAt(cell).medium == Medium::Solid) return QObject::tr("No air");
    const Mixture gas = air.at(cell);
    if (gas.totalMoles() == 0) return QObject::tr("Vacuum");
    return pressureText(gas.pressure()) + "   " + temperatureText(gas.temperature());
}

QString cellDetails(const Frame& frame, Cell cell) {
    QStringList lines = mixtureLines(frame.air.at(cell));
    if (const Wind wind = windAt(frame.air, cell); wind != Wind())
        lines << QObject::tr("Wind: %1 a tile").arg(pressureText(std::hypot(wind.x, wind.y, wind.z)));
    if (frame.fire.burning().contains(cell)) lines << QObject::tr("Burning");
    for (const Pipes::Segment& segment : frame.pipes.at(cell)) {
        const Pipes::Network& network = frame.pipes.networks()[segment.network];
        const bool isEmpty = network.pressure() < 0.01;
        lines << QString()
              << QObject::tr("Pipe, layer %1, %L2 L: %3")
                     .arg(segment.port.layer)
                     .arg(network.litres)
                     .arg(isEmpty ? QObject::tr("empty")
                                  : pressureText(network.pressure()) + "  " +
                                        temperatureText(network.gas.temperature()));
        if (!isEmpty) lines << mixtureLines(network.gas);
    }
    return lines.join('\n').trimmed();
}

}  // namespace bulkhead
