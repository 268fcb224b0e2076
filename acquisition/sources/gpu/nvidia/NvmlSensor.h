#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/gpu/nvidia/NvmlConnection.h"

namespace countertop {

/// One reading of an NVIDIA GPU. Any call may hang, so each has a thread of its own.
class NvmlSensor final : public Collector {
public:
    NvmlSensor(std::shared_ptr<NvmlConnection> connection, NvmlReading reading);

    Discovery discover() override { return {{}, {m_reading.counter}}; }
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override;

private:
    void sampleEnergy(Timestamp now, std::optional<double> joules, SampleSink& out);

    std::shared_ptr<NvmlConnection> m_connection;
    NvmlReading m_reading;
    std::optional<NvmlConnection::Use> m_use;
    std::optional<double> m_lastJoules;
    Timestamp m_lastEnergyStep; ///< The read that found it moved.
    Timestamp m_sampleBegin;
};

} // namespace countertop
