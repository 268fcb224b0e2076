#pragma once

#include "acquisition/sources/cpu/stacks/StackTarget.h"
#include "app/options/SamplingOptions.h"

#include <QCoreApplication>

namespace countertop {

/// Whether stacks are sampled, and whose.
class StacksFlag {
    Q_DECLARE_TR_FUNCTIONS(countertop::StacksFlag)

public:
    void addTo(CLI::App& parser);
    /// Nothing if it is not given; otherwise the process of --pid, or else what this one starts. Throws UsageError.
    std::optional<StackTarget> target(const SamplingOptions& sampling, bool hasCommand) const;

private:
    bool m_isGiven = false;
};

} // namespace countertop
