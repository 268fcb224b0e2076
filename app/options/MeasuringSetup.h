#pragma once

#include "app/options/SamplingOptions.h"

namespace countertop {

/// Whose CPU events count while a command runs.
class ScopeOption {
    Q_DECLARE_TR_FUNCTIONS(countertop::ScopeOption)

public:
    /// After the sampling options, whose --pid it excludes.
    void addTo(CLI::App& parser);
    EventScope scope(bool hasCommand) const;

private:
    std::string m_text = "machine";
};

/// The machines that the options name, connected and with the chosen counters being read. Plain streams are held until
/// links().release().
class MeasuringSetup {
    Q_DECLARE_TR_FUNCTIONS(countertop::MeasuringSetup)

public:
    /// Prints what the counters leave out, and later the loss of a link. Throws Error.
    explicit MeasuringSetup(const SamplingOptions& options, EventScope scope = {});

    Sampler& sampler() { return m_sampler; }
    Links& links() { return m_links; }
    const Selection& selection() const { return m_selection; }

    /// At the end. Returns whether any has failed, which was told when it happened.
    bool reportGapsOfLinks() const;

private:
    static void warnOfMetersWithoutRole(const Catalogue& catalogue);
    void warnOfScope(const Catalogue& catalogue) const;

    Sampler m_sampler;
    Links m_links{m_sampler};
    Selection m_selection;
};

} // namespace countertop
