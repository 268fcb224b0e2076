#pragma once

#include "acquisition/core/Catalogue.h"

namespace countertop {

Topic topicOf(const Counter& counter);

/// By machine, then by topic, and within a topic the headlines first.
Selection inDashboardOrder(const Catalogue& catalogue, Selection counters);

} // namespace countertop
