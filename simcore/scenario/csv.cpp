#include "simcore/scenario/csv.h"

namespace simcore {

std::string csvText(std::string_view text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

std::string csvHeader(const Scenario& scenario) {
    std::string row = "time_s";
    for (const Scenario::Probe& probe : scenario.probes) {
        for (const Quantity& quantity : Quantity::basic())
            row += ',' + csvText(fmt::format("{}.{}", probe.name, quantity.name));
    }
    return row + '\n';
}

std::string csvRow(double time, std::span<const Reading> readings) {
    std::string row = fmt::to_string(time);
    for (const Reading& reading : readings) {
        for (const Quantity& quantity : Quantity::basic()) row += fmt::format(",{}", quantity.of(reading));
    }
    return row + '\n';
}

}  // namespace simcore
