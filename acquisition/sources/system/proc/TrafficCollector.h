#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/linux/SysRoot.h"

#include <array>
#include <map>

namespace countertop {

/// Bytes in and out of each device in one of the kernel's tables, and of all physical devices together. A device that
/// is plugged in later joins the total at once.
class TrafficCollector : public Collector {
public:
    Discovery discover() final;
    void select(const Wanted& wanted) final;
    void sample(Timestamp now, SampleSink& out) final;

protected:
    enum Direction : std::uint8_t { In, Out };

    struct Row {
        std::string_view device;
        std::array<std::uint64_t, 2> bytes; ///< By direction.
    };

    TrafficCollector(Source source, KernelFile table);

    virtual std::optional<Row> parseRow(std::string_view line) const = 0;

    /// Whether it counts towards the total. The traffic of other devices passes through one of these, or stays inside.
    virtual bool isPhysical(const std::string& device) const = 0;

    virtual Counter totalCounter(Direction direction) const = 0;

    /// Nothing for a device that is not worth a counter of its own.
    virtual std::optional<Counter> deviceCounter(const std::string& device, Direction direction) const = 0;

private:
    struct Device {
        bool isPhysical = false;
        std::array<std::optional<std::size_t>, 2> counters;
        std::array<std::optional<std::uint64_t>, 2> readings;
        std::array<RunningTotal, 2> totals;
        bool wasPresent = false;
    };

    void readTable();
    void sampleDirection(Direction direction, Timestamp now, SampleSink& out);

    Source m_source;
    KernelFile m_table;
    std::map<std::string, Device, std::less<>> m_devices;
};

} // namespace countertop
