#pragma once

#include "models/analysis/BatteryCapacity.h"
#include "ui/features/report/HtmlPage.h"

namespace countertop {

struct ReportSubject {
    QString title;
    Selection counters; ///< In the tables.
    TimeRange range;
    HtmlPage::Drawing plots;
    std::optional<BatteryCapacity> battery;
};

/// In the colours of the session's dashboard.
HtmlPage::Drawing drawForReport(const Session& session, const std::vector<Plot>& plots, TimeRange range,
                                SeriesColours colours = {});

/// Totals, notes, plots, statistics, processes, named ranges and markers, and what `countertop run` found if it made
/// the session. It reads every sample, and may do so on any thread.
HtmlPage sessionReport(const Session& session, const ReportSubject& subject);

} // namespace countertop
