#include "editor/document/text.h"

#include <QLocale>
#include <QObject>
#include <QStringList>
#include <cmath>

namespace bulkhead {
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
    if (kilopascals >= 1000) return QObject::tr("%1 MPa").arg(kilopascals / 1000, 0, 'g', 4);
    if (kilopascals >= 1 || kilopascals < 5e-7)
        return QObject::tr("%1 kPa").arg(std::round(kilopascals * 100) / 100, 0, 'g', 4);
    return QObject::tr("%1 Pa").arg(std::round(kilopascals * 1e6) / 1000, 0, 'g', 3);
}

QString temperatureText(double kelvin) {
    return QString::number(kelvin - 273.15, 'f', 1) + " °C";
}

QString clockText(double seconds) {
    const auto minutes = static_cast<qint64>(seconds / 60);
    return QString("%1:%2").arg(minutes).arg(seconds - static_cast<double>(minutes) * 60, 4, 'f', 1, '0');
}

}  // namespace bulkhead
