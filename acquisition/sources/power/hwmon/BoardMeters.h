#pragma once

#include "acquisition/sensors/Sensor.h"

namespace countertop {

/// A power sensor, as resources/hardware/boards/meters.tsv knows it.
struct Rail {
    std::string chip; ///< Its driver's name.
    std::string label;
    LevelReader watts; ///< For a sum.
    Duration window{};
};

/// Which of a machine's rails feed its headlines. For each, the table's first row counts whose labels are all there;
/// what they match is added up.
class BoardMeters {
public:
    explicit BoardMeters(std::span<const Rail> rails);

    /// Gives the counter of that rail its role, if it has one.
    void describe(const std::string& chip, const std::string& label, Counter& counter) const;
    /// One for the sum of the inputs; null unless the machine has several.
    std::unique_ptr<Collector> inputSensor() const;

private:
    struct Total {
        Role role = Role::None;
        std::vector<Rail> rails;
        std::string scope;
    };

    std::vector<Total> m_totals;
};

/// Of a meter on the input that gives means over `window`.
Role inputRoleFor(Duration window);

/// Of a Jetson's rail that feeds just what its headline names.
Role roleOfRail(const std::string& label);

} // namespace countertop
