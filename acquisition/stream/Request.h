#pragma once

#include "acquisition/core/Time.h"

#include <optional>
#include <string>
#include <vector>

namespace countertop {

/// One line that the desktop sends to an agent.
struct Request {
    enum class Type : std::uint8_t { Select, Interval, Sync, Read, Rescan, Wish };

    Type type = Type::Sync;
    std::int64_t id = 0; ///< Comes back in the reply to Sync and Read.
    Duration interval{};
    std::vector<std::string> counters;
    std::vector<std::string> slow; ///< Those of the selected `counters` for which a read each second will do.

    /// With its newline.
    std::string toLine() const;
    /// Nothing for a line that is no request, or one of a later version's.
    static std::optional<Request> fromLine(std::string_view line);
};

} // namespace countertop
