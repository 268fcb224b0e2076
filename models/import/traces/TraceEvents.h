#pragma once

#include "acquisition/core/Time.h"

#include <QStringList>

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

namespace countertop {

/// What matters of one event of the Trace Event Format. Ids that are numbers are spelled out.
struct TraceEvent {
    std::string phase;
    std::string name;
    std::string category;
    std::string process;
    std::string thread;
    std::string id;
    std::string givenName; ///< Among its arguments, as a thread gets its name.
    std::optional<Duration> time;
    std::optional<Duration> length;
    double units = 0;
};

/// What the file says beside its events.
struct TraceHeader {
    std::optional<WallTime> zero;
    bool isOfClang = false;
    QString fault; ///< Why its reading stopped early.
};

/// Reads the JSON as it comes, and keeps none of it.
TraceHeader readTraceEvents(std::istream& json, const std::function<void(const TraceEvent&)>& visit);

} // namespace countertop
