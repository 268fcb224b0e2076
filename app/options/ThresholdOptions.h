#pragma once

#include "app/options/Options.h"
#include "models/dashboard/Dashboard.h"

namespace countertop {

/// Thresholds for a recording: those of --threshold, of --start-on and of the dashboard.
class ThresholdOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::ThresholdOptions)

public:
    void addTo(CLI::App& parser);

    /// Those that the options name.
    std::vector<std::string> counters() const;
    /// Only those of --start-on start a recording.
    std::vector<Threshold> thresholds(const Catalogue& catalogue, const Dashboard& dashboard) const;

private:
    std::vector<std::string> m_markers;
    std::vector<std::string> m_starters;
    TimeOption m_lead;
};

} // namespace countertop
