#pragma once

#include "acquisition/core/Collector.h"

namespace countertop {

class WindowsMemoryCollector final : public Collector {
public:
    Discovery discover() override;
    void sample(Timestamp now, SampleSink& out) override;
};

} // namespace countertop
