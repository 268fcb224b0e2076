#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Counter.h"

// How counters are spelled under Prometheus's naming rules. Names lose detail, so a label has the exact id.

namespace countertop {

struct MetricSubject {
    std::string stem;   ///< "countertop_hwmon_temp1": lower-case words, none of which reads as a unit or a type.
    std::string device; ///< What stands between the first and the last part of the id.
};

MetricSubject metricSubjectOf(const Catalogue& catalogue, const Counter& counter);

/// "watts", "ratio", "bytes_per_second"; empty for a plain count.
std::string metricUnitOf(const Measure& measure);
/// What turns a value of that measure into one of the metric's unit.
double metricDivisorOf(const Measure& measure);

/// `name="value"`, escaped.
std::string metricLabel(std::string_view name, const std::string& value);

enum class MetricsDialect : std::uint8_t { Prometheus, OpenMetrics };

std::string metricHelp(const std::string& text, MetricsDialect dialect);

} // namespace countertop
