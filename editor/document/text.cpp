#include "editor/document/text.h"

#include <QLocale>
#include <QObject>
#include <QStringList>
#include <cmath>

#include "simcore/atmos/wind.h"

namespace bulkhead {
namespace {

QStringList mixtureLines(const Mixture& mixture) {
    QStringList lines;
    for (int gas = 0; gas < gasCount; ++gas) {
        const double share = mixture.moles[gas] / mixture.totalMoles();
        if (!(share >= 5e-4)) continue;
        lines << QString("%1  %2%  (%3 mol)")
                     .arg(localText(std::string(gases[gas].label)))
                     .arg(100 * share, 0, 'f', 1)
                     .arg(amountText(mixture.moles[gas]));
    }
    return lines;
}

}  // namespace

QString labelOf(const Thing& thing, const Role& role) {
    if (thing.isPath()) {
        const QString path = toQt(thing.type);
        return path.count('/') > 2 ? path.section('/', 3) : path;
    }
    if (thing.isTiled() && !role.known) {
        for (const char* variable : {"@name", "@class", "@type"}) {
            if (const std::string* text = findVariable(thing.variables, variable); text && !text->empty())
                return toQt(*text);
        }
    }
    if (!role.known && !thing.type.empty()) return toQt(thing.type);
    return role.kind ? labelOf(*role.kind) : labelOf(*role.type);
}

QString amountText(double amount) {
    const double size = std::abs(amount);
    if (size >= 1e6) return QString::number(amount / 1e6, 'g', 4) + "M";
    if (size >= 1000) return QLocale(QLocale::English).toString(amount, 'f', 0);
    return size < 5e-4 ? "0" : QString::number(std::round(amount * 1000) / 1000, 'g', 4);
}

QString pressureText(double kilopascals) {
    if (kilopascals >= 1000) return QString::number(kilopascals / 1000, 'g', 4) + " MPa";
    if (kilopascals >= 1 || kilopascals < 5e-7)
        return QString::number(std::round(kilopascals * 100) / 100, 'g', 4) + " kPa";
    return QString::number(std::round(kilopascals * 1e6) / 1000, 'g', 3) + " Pa";
}

QString temperatureText(double kelvin) {
    return QString::number(kelvin - 273.15, 'f', 1) + " °C";
}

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

QString clockText(double seconds) {
    const auto minutes = static_cast<qint64>(seconds / 60);
    return QString("%1:%2").arg(minutes).arg(seconds - static_cast<double>(minutes) * 60, 4, 'f', 1, '0');
}

}  // namespace bulkhead
