#include "editor/document/text.h"

#include <QObject>
#include <cmath>

namespace bulkhead {

QString labelOf(const Thing& thing, const Role& role) {
    if (thing.isPath()) {
        const QString path = toQt(thing.type);
        return path.count('/') > 2 ? path.section('/', 3) : path;
    }
    if (!role.known && !thing.type.empty()) return toQt(thing.type);
    return role.kind ? labelOf(*role.kind) : labelOf(*role.type);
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

QString clockText(double seconds) {
    const auto minutes = static_cast<qint64>(seconds / 60);
    return QString("%1:%2").arg(minutes).arg(seconds - static_cast<double>(minutes) * 60, 4, 'f', 1, '0');
}

}  // namespace bulkhead
