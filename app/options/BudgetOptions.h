#pragma once

#include "models/analysis/Budget.h"

#include <CLI/App.hpp>

namespace countertop {

/// What `compare` and `run` share: the budgets, and the form of their results.
class BudgetOptions {
public:
    enum class Form : std::uint8_t { Text, Json, Markdown };

    void addTo(CLI::App& parser);
    Form form() const;
    /// Throws UsageError.
    std::vector<Budget> budgets() const;

private:
    std::vector<std::string> m_budgets;
    bool m_asJson = false;
    bool m_asMarkdown = false;
};

/// Returns whether any is broken, and says which where the results do not.
bool reportBrokenBudgets(std::span<const Budget::Outcome> outcomes, BudgetOptions::Form form);

} // namespace countertop
