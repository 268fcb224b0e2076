#pragma once

#include "app/meter/MeterStream.h"
#include "app/meter/Meters.h"

#include <functional>

namespace countertop {

struct MeterReading {
    std::optional<double> watts;
    std::optional<double> volts;
    std::optional<double> amperes;
};

/// Prints what `read` gives in each period, until that throws.
[[noreturn]] void pollCounters(std::span<const Counter> counters, Duration period,
                               const std::function<MeterStream::Values()>& read);

/// The same for a meter on the machine's input. The stream begins only with the first reading.
[[noreturn]] void pollMeter(const MeterSpec& spec, const std::string& name, Duration period,
                            const std::function<MeterReading()>& read);

} // namespace countertop
