#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

/// Memory and swap in use, from /proc/meminfo.
class MemoryCollector final : public Collector {
public:
    explicit MemoryCollector(const SysRoot& root);

    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    struct Formula {
        std::string_view key;
        std::string_view minusKey; ///< May be empty.

        std::optional<double> bytesIn(std::string_view meminfo) const;
    };

    KernelFile m_meminfo;
    std::vector<Formula> m_formulas;
};

} // namespace countertop
