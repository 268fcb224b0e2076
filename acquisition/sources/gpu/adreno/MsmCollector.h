#pragma once

#include "acquisition/sampling/Schedule.h"
#include "acquisition/sensors/Sensor.h"
#include "acquisition/sources/gpu/adreno/MsmDevice.h"
#include "acquisition/sources/gpu/adreno/MsmSamples.h"
#include "acquisition/sources/gpu/adreno/SlotMultiplexer.h"

namespace countertop::adreno {

/// Counts through the mainline driver's stream, which is open only while something is selected. It never wakes the GPU.
class MsmCollector final : public Collector {
public:
    MsmCollector(std::filesystem::path node, std::vector<Offered> offered);

    Discovery discover() override { return {.counters = m_multiplexer.counters()}; }
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return sensorPeriod; }
    std::string location() const override { return m_node; }

private:
    void plan();
    void open(Timestamp now);
    int requestDueCountables();
    void acceptFewerSlots();
    void receive();
    void publish(TimeRange during, SampleSink& out);
    void note(const MsmSamples::Reading& reading);
    void fail(const Problem& problem);

    std::filesystem::path m_node;
    SlotMultiplexer m_multiplexer;
    Wanted m_wanted;
    std::optional<MsmDevice> m_device;
    FileDescriptor m_stream;
    MsmSamples m_samples;
    std::vector<MsmGroup> m_groups;
    std::vector<std::uint32_t> m_selectors;
    std::vector<std::size_t> m_streamed; ///< The counter of each total in a sample.
    Duration m_interval = defaultInterval;
    Timestamp m_previousRead;
    Timestamp m_publishedUntil;
    Timestamp m_nextAttempt;
    std::optional<Timestamp> m_nextPlan; ///< Set while other programs have some of the slots.
    GapWarning m_warning;
};

} // namespace countertop::adreno
