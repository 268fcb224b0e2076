#pragma once

#include "app/options/Options.h"
#include "models/live/RunPlan.h"

namespace countertop {

/// What `run` is to run, and how often.
class PlanOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::PlanOptions)

public:
    void addTo(CLI::App& parser);

    /// `command` is what follows --. Throws Error.
    RunPlan planFor(const QStringList& command) const;

    bool hasPreparations() const { return !m_preparations.empty(); }

private:
    CLI::Option* addSweepOption(CLI::App& parser, const std::string& name, const std::string& words,
                                const std::string& description);
    std::vector<Sweep> sweeps() const;

    std::vector<std::string> m_shellCommands;
    std::vector<std::string> m_names;
    std::vector<std::string> m_preparations;
    /// In the order in which they were typed, which labels and charts follow: a name with a list, or with two ends.
    std::vector<QStringList> m_sweeps;
    std::string m_step = "1";
    std::optional<std::string> m_precision;
    TimeOption m_coolDown;
    TimeOption m_baseline;
    int m_repeats = 0;
    int m_warmups = 0;
    bool m_showsOutput = false;
};

} // namespace countertop
