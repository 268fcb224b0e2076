#pragma once

#include "models/compare/Budget.h"

#include <CLI/App.hpp>

namespace countertop {

/// What `compare` and `run` share: the budgets, what to rank by, and the form of their results.
class VerdictOptions {
public:
    enum class Form : std::uint8_t { Text, Json, Markdown, Csv };

    void addTo(CLI::App& parser);
    Form form() const;
    QString by() const { return QString::fromStdString(m_by); }
    /// Throws UsageError.
    std::vector<Budget> budgets() const;

private:
    std::vector<std::string> m_budgets;
    bool m_asJson = false;
    bool m_asMarkdown = false;
    bool m_asCsv = false;
    std::string m_by;
};

/// Returns whether any is broken, and says which where the results do not.
bool reportBrokenBudgets(std::span<const Budget::Outcome> outcomes, VerdictOptions::Form form);

} // namespace countertop
