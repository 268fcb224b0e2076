#pragma once

#include "app/options/SourceOptions.h"

namespace countertop {

class ProcessMonitor;

/// Whether the local machine's processes are read, and how much of them.
class ProcessFlags {
public:
    /// After the options of the sources.
    void addTo(CLI::App& parser);

    bool isGiven() const { return m_isOff || m_keepsCommandLines; }
    bool isOff() const { return m_isOff; }

    /// Null without a local machine. `command` is the one that this program is going to run.
    std::shared_ptr<ProcessMonitor> monitor(const SourceOptions& sources, const QString& command, bool isOn) const;
    /// Null too if it is turned off.
    std::shared_ptr<ProcessMonitor> monitor(const SourceOptions& sources, const QString& command) const;

private:
    const CLI::App* m_parser = nullptr;
    bool m_isOff = false;
    bool m_keepsCommandLines = false;
};

} // namespace countertop
