#pragma once

#include "app/meter/Meters.h"

#include <functional>

namespace countertop {

struct MeterReading {
    std::optional<double> watts;
    std::optional<double> volts;
    std::optional<double> amperes;
};

/// Prints what `read` gives in each period, until that throws. The stream begins only with the first reading.
[[noreturn]] void pollMeter(const MeterSpec& spec, const std::string& name, Duration period,
                            const std::function<MeterReading()>& read);

} // namespace countertop
