#pragma once

#include "acquisition/core/Source.h"
#include "acquisition/platform/linux/FileDescriptor.h"
#include "acquisition/sources/cpu/stacks/StackTarget.h"
#include "acquisition/sources/cpu/stacks/TaskRecord.h"

#include <memory>

namespace countertop {

/// The kernel's clock events on one target, and the ring for each CPU that they write to.
class SampleRings {
public:
    /// No divisor of a meter's usual interval.
    static constexpr Duration period = 1003us;

    /// Why they cannot be opened; nothing if they are open.
    std::optional<Problem> open(StackTarget target);
    bool hasKernel() const { return m_hasKernel; }

    /// Until a ring is a quarter full, or interrupt() is called.
    void wait(Duration longest);
    /// From any thread.
    void interrupt();
    /// Each ring's records are in the order of time.
    void drainInto(std::vector<TaskRecord>& records);
    /// Ends the sampling, and drains. Losses that no record has told of yet are added.
    void finishInto(std::vector<TaskRecord>& records);

private:
    struct Unmapper {
        std::size_t bytes;
        void operator()(std::byte* memory) const;
    };

    struct Ring {
        std::vector<FileDescriptor> events; ///< The first owns the memory.
        std::unique_ptr<std::byte, Unmapper> memory{nullptr, {0}};
        Timestamp latest;
        std::uint64_t lost = 0; ///< As far as records have told.
    };

    /// Returns 0 or an errno.
    int openAll(const StackTarget& target, std::span<const ThreadId> threads);
    void drain(Ring& ring, std::vector<TaskRecord>& records);

    std::vector<Ring> m_rings;
    FileDescriptor m_waiting;
    FileDescriptor m_interruption;
    std::size_t m_ringBytes = 0;
    bool m_hasKernel = true;
    bool m_isNewKernel = true; ///< It tells build ids and counts losses.
    std::vector<std::byte> m_wrapped;
};

} // namespace countertop
