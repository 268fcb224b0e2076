#pragma once

#include "acquisition/core/MarkingCollector.h"
#include "acquisition/sources/gpu/malivideo/EngineLink.h"

namespace countertop::malivideo {

/// Asks a Mali-V500's instrumentation for the selected entries, and tells what can be known of the answer: how long it
/// is, and when the engine comes and goes.
class EngineCollector final : public MarkingCollector {
public:
    explicit EngineCollector(std::shared_ptr<const Setup> setup);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    std::vector<Marker> takeMarkers() override { return std::exchange(m_markers, {}); }
    /// Hanging up may have to wait for the engine.
    bool canBlock() const override { return true; }
    std::string location() const override { return m_setup->socketName; }

private:
    std::optional<std::string> newRequest(std::optional<Duration> interval);

    const std::shared_ptr<const Setup> m_setup;
    const std::vector<Entry> m_entries;
    std::vector<Entry> m_enabled;
    std::optional<Duration> m_askedInterval;
    std::unique_ptr<EngineLink> m_link;
    Timestamp m_lastRead;
    std::vector<Marker> m_markers;
};

} // namespace countertop::malivideo
