#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace countertop::smartperf {

/// What the daemon tells once a second: one block of what it prints, or one row of data.csv.
struct Round {
    std::vector<std::pair<std::string, std::string>> values;
    std::int64_t line = 0;
    bool beginsRun = false;
    bool continuesLast = false; ///< These are late lines of the round before.

    /// Empty if it has no such key.
    std::string_view operator[](std::string_view key) const
    {
        for (const auto& [name, value] : values) {
            if (name == key)
                return value;
        }
        return {};
    }
};

} // namespace countertop::smartperf
