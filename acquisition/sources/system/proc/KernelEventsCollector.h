#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

/// The events that the kernel counts for everyone to read, in /proc/stat and /proc/vmstat.
class KernelEventsCollector final : public Collector {
public:
    explicit KernelEventsCollector(const SysRoot& root);

    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    struct Event {
        std::size_t counter;
        std::string_view key;
    };
    struct Table {
        KernelFile file;
        std::vector<Event> events;
    };

    Table m_stat;
    Table m_vmstat;
};

} // namespace countertop
