#pragma once

#include "simcore/scenario/run.h"

namespace simcore {

/// Quoted where needed, and never something that a spreadsheet would run as a formula.
std::string csvText(std::string_view text);

/// A row for each sample of a scenario, at full precision and the same in every locale. It has the first four
/// quantities of each probe, and then any other series that the scenario names.
class SampleTable {
public:
    explicit SampleTable(const Scenario& scenario);

    void add(const Sample& sample);
    const std::string& text() const { return text_; }

private:
    Names series_;
    std::vector<std::size_t> places_;
    std::string text_ = "time_s";
};

}  // namespace simcore
