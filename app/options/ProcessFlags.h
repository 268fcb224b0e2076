#pragma once

#include "app/options/SourceOptions.h"

namespace countertop {

class Sampler;

/// Whether the local machine's processes are read, and how much of them.
class ProcessFlags {
public:
    /// After the options of the sources.
    void addTo(CLI::App& parser);

    bool isGiven() const { return m_isOff || m_keepsCommandLines; }
    bool isOff() const { return m_isOff; }

    /// Unless it has no local machine. `command` is the one that this program is going to run.
    void applyTo(Sampler& sampler, const QString& command, bool isOn) const;
    /// Nor if it is turned off.
    void applyTo(Sampler& sampler, const QString& command) const;

private:
    const CLI::App* m_parser = nullptr;
    bool m_isOff = false;
    bool m_keepsCommandLines = false;
};

} // namespace countertop
