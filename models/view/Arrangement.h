#pragma once

#include "models/dashboard/Dashboard.h"
#include "models/document/Queries.h"

namespace countertop {

/// The plots that are on screen, as a dashboard would name them. It keeps what the session's dashboard names and this
/// machine lacks, and all cores are one pattern, so that it suits other machines too.
std::vector<Dashboard::ArrangedPlot> arrangementOf(const Queries& queries, const Selection& shown);

} // namespace countertop
