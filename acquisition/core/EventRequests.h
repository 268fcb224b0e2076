#pragma once

#include "acquisition/core/Source.h"

#include <mutex>
#include <string>
#include <vector>

namespace countertop {

enum class ProcessId : std::int32_t {};

/// Whose CPU events are counted, unless an id says otherwise.
struct EventScope {
    enum class Type : std::uint8_t {
        Machine,
        Process,     ///< A running one, with its threads and descendants.
        NextCommand, ///< The programs that `process`, which is this one, starts from its main thread once they are
                     ///< selected.
    };

    Type type = Type::Machine;
    ProcessId process{};

    bool operator==(const EventScope&) const = default;
};

/// What a user wants beyond the counters that a machine offers unasked. There are too many possible events to open them
/// all.
struct Wishes {
    /// Bare ids or globs, as typed. Each finder takes those that are in its family and leaves the rest alone.
    std::vector<std::string> ids;
    EventScope scope;
};

/// Why a wish cannot be met. Its remedy names the nearest valid choice.
struct Refusal {
    std::string id;
    Problem problem;

    bool operator==(const Refusal&) const = default;
};

/// Takes wishes to the next discovery. Thread-safe.
class EventRequests {
public:
    Wishes get() const
    {
        const std::lock_guard lock(m_mutex);
        return m_wishes;
    }

    void set(Wishes wishes)
    {
        const std::lock_guard lock(m_mutex);
        m_wishes = std::move(wishes);
    }

private:
    mutable std::mutex m_mutex;
    Wishes m_wishes;
};

} // namespace countertop
