#pragma once

#include "app/options/CounterOptions.h"
#include "app/options/SourceOptions.h"

namespace countertop {

/// What to read from live hardware, and how often.
class SamplingOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::SamplingOptions)

public:
    SourceOptions sources;
    CounterOptions counters;

    void addTo(CLI::App& parser);
    Duration interval() const;
    bool namesProcess() const { return m_pid != 0; }
    ProcessId process() const { return ProcessId{m_pid}; }
    /// `byDefault` is for when no --pid is given.
    Hardware hardware(EventScope byDefault = {}) const;
    /// Once the other machines have joined: passes on the wishes, declares the derived counters, and sets the sampler's
    /// interval and selection. Throws if that is empty.
    Selection start(Sampler& sampler) const;

private:
    int m_pid = 0;
    TimeOption m_interval;
};

} // namespace countertop
