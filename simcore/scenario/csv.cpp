#include "simcore/scenario/csv.h"

namespace simcore {

std::string csvText(std::string_view text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

SampleTable::SampleTable(const Scenario& scenario) {
    for (const Probe& probe : scenario.probes) {
        for (const Quantity& quantity : Quantity::ofProbes().first(4))
            series_.push_back(seriesName(probe.name, quantity.name));
    }
    for (const std::string& named : scenario.namedSeries()) {
        if (!std::ranges::contains(series_, named)) series_.push_back(named);
    }
    for (const std::string& name : series_) text_ += ',' + csvText(name);
    text_ += '\n';
}

void SampleTable::add(const Sample& sample) {
    while (places_.size() < series_.size())
        places_.push_back(std::ranges::find(*sample.series, series_[places_.size()]) -
                          sample.series->begin());
    text_ += fmt::to_string(secondsOfTick(sample.tick));
    for (const std::size_t place : places_)
        fmt::format_to(std::back_inserter(text_), ",{}", sample.values[place]);
    text_ += '\n';
}

}  // namespace simcore
