#pragma once

#include "acquisition/core/ProcessSet.h"
#include "app/options/Options.h"
#include "models/dashboard/Dashboard.h"

namespace countertop {

/// With the refusal of that id if there is one, and otherwise the nearest ids.
[[noreturn]] void throwNoMatch(const Catalogue& catalogue, const std::string& pattern);

class CounterOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::CounterOptions)

public:
    /// --counters, --derive, --dashboard, --process and --cgroup.
    void addTo(CLI::App& parser, const std::string& defaultHelp);
    /// Whether the options take the place of the default counters.
    bool isGiven() const { return !m_lists.empty() || m_dashboardName; }
    /// These are selected too, whatever the options say. Before anything else is asked.
    void require(const std::vector<std::string>& ids) { m_required = ids; }
    /// What to ask the hardware for.
    std::vector<std::string> wishes() const;
    /// The one that was named, or an empty one, with the counters of --derive, --process and --cgroup.
    const Dashboard& dashboard() const;
    /// Throws unless all that --derive asks for can be computed. A dashboard's may be for other machines.
    void checkDerived(const Catalogue& catalogue) const;
    /// What the options name. Unless they are given, `byDefault` stands for --counters.
    SelectionRule rule(SelectionRule byDefault = {.takesDefaults = true}) const;
    /// What that chooses of a catalogue that has the derived counters. Throws if it lacks what the options name.
    Selection select(const Catalogue& catalogue, const SelectionRule& rule) const;
    /// Gives a saved session the dashboard and the derived counters, and selects from it: by default, all.
    Selection applyTo(Session& session) const;

private:
    std::vector<std::string> patterns() const;
    void checkPatterns(const Catalogue& catalogue) const;
    std::vector<ProcessSet> processSets() const;
    void checkProcessSets(const Catalogue& catalogue) const;

    std::vector<std::string> m_lists;
    std::vector<std::string> m_derivations;
    std::vector<std::string> m_processes;
    std::vector<std::string> m_cgroups;
    std::vector<std::string> m_required;
    std::optional<std::string> m_dashboardName;
    mutable std::optional<Dashboard> m_dashboard;
};

} // namespace countertop
