#pragma once

#include "models/compare/Budget.h"
#include "models/compare/Ranking.h"
#include "models/view/FlameGraph.h"
#include "models/view/Overlay.h"
#include "ui/features/report/HtmlPage.h"

namespace countertop {

/// A's curves get the theme's first colour, and B's its second.
SeriesColours coloursOf(const Overlay& overlay);

/// The answer, the budgets, the warnings and the table.
void addFindings(HtmlPage& page, const ResultSheet& sheet, std::span<const Budget::Outcome> budgets = {});

/// On any thread.
void addCharts(HtmlPage& page, const Ranking& ranking);

/// With its caption. On any thread.
void addFlameGraph(HtmlPage& page, const std::shared_ptr<const FlameGraph>& graph);

HtmlPage rankingReport(const Ranking& ranking, std::span<const Budget::Outcome> budgets = {});
HtmlPage comparisonReport(const Comparison& comparison, const Overlay& overlay,
                          std::span<const Budget::Outcome> budgets = {});

} // namespace countertop
