#pragma once

#include "models/analysis/Budget.h"

namespace countertop {

/// For a terminal. The warnings are not in it, since they are messages.
QString comparisonText(const Comparison& comparison, std::span<const Budget::Outcome> budgets);
/// The same without saying what the sides are.
QString comparisonFindings(const Comparison& comparison, std::span<const Budget::Outcome> budgets);

/// For a pull request, with the warnings.
QString comparisonMarkdown(const Comparison& comparison, std::span<const Budget::Outcome> budgets);

QJsonObject comparisonJson(const Comparison& comparison, std::span<const Budget::Outcome> budgets);

} // namespace countertop
