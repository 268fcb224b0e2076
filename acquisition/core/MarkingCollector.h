#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/core/Marker.h"

namespace countertop {

/// A collector that also puts markers on the timeline.
class MarkingCollector : public Collector {
public:
    /// Called after each sample().
    virtual std::vector<Marker> takeMarkers() = 0;
};

} // namespace countertop
