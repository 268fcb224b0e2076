#pragma once

#include "acquisition/sensors/Sensor.h"
#include "acquisition/sources/gpu/adreno/KgslDevice.h"
#include "acquisition/sources/gpu/adreno/SlotMultiplexer.h"

namespace countertop::adreno {

/// Stands in for the GPU's load where the driver's own figure is closed.
struct BusyShare {
    Counter counter;
    std::size_t busyCycles = 0; ///< Which of the offered.
    double topClock = 0;
};

/// Counts through the ioctls of Qualcomm's own driver. It has the device open only while something is selected.
class KgslCollector final : public Collector {
public:
    KgslCollector(std::filesystem::path node, std::vector<Offered> offered, std::optional<BusyShare> busyShare);
    ~KgslCollector() override;

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return sensorPeriod; }
    std::string location() const override { return m_node; }

private:
    struct Holding {
        bool isHeld = false;
        bool isShared = false;
        std::optional<std::uint64_t> latest; ///< None until its first reading.
    };

    void plan();
    void giveBack(std::size_t counter);
    void exchangeSlots();
    /// Whether the time since the reading before was counted.
    bool read(Timestamp time, bool onlyNewcomers);
    void publish(TimeRange watched, SampleSink& out);

    std::filesystem::path m_node;
    SlotMultiplexer m_multiplexer;
    std::optional<BusyShare> m_busyShare;
    Wanted m_wanted;
    std::optional<KgslDevice> m_device;
    std::vector<Holding> m_holdings;
    std::vector<KgslReading> m_readings;
    std::vector<std::size_t> m_readCounters;
    std::optional<Timestamp> m_previousRead;
    bool m_lacksSlots = false;
    Timestamp m_nextAttempt;
    GapWarning m_warning;
};

} // namespace countertop::adreno
