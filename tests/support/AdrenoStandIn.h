#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace countertop::test {

/// An Adreno GPU and its driver. A device node is a file that holds one, so that a test and the program that it starts
/// see the same. The stand-in answers the ioctls on such a file, by the numbers in the drivers' headers.
struct AdrenoModel {
    static constexpr std::uint64_t signature = 0x4144'5245'4e4f'3031;
    static constexpr std::uint32_t unused = 0xFFFFFFFF;
    static constexpr std::size_t groupCount = 55;

    // KGSL's numbers for the groups that tests use.
    static constexpr std::uint32_t cp = 0;
    static constexpr std::uint32_t tp = 9;
    static constexpr std::uint32_t sp = 10;
    static constexpr std::uint32_t vbif = 13;
    static constexpr std::uint32_t vsc = 23;
    static constexpr std::uint32_t lrz = 25;

    struct Slot {
        std::uint32_t selector = unused;
        bool isHeldElsewhere = false; ///< By the kernel or another program.
        int users = 0;
        std::uint64_t origin = 0;
    };

    struct Group {
        std::uint32_t slotCount = 0;
        std::uint32_t reservedByContexts = 0; ///< On the mainline driver.
        std::array<Slot, 24> counters;
    };

    std::uint64_t mark = signature;
    /// All that the GPU has done, by group and selector.
    std::array<std::array<std::uint64_t, 256>, groupCount> work{};
    std::array<Group, groupCount> groups;
    std::uint64_t chipId = 0;
    std::uint64_t topClock = 0;
    int refusal = 0; ///< An errno for every call.

    bool isSwitchOn = true;
    int gets = 0;
    int puts = 0;
    int reads = 0;

    bool hasStream = true;
    bool hasPerfmon = true;
    bool isStreamTaken = false;
    bool hasTimer = false; ///< Without one, the test writes the samples.
    bool isSuspended = false;
    int streamsOpened = 0;
    int samplesSent = 0;
    std::uint64_t period = 0;

    /// KGSL's counters start from 0 again.
    void collapse()
    {
        for (std::size_t group = 0; group < groupCount; ++group) {
            for (Slot& slot : groups[group].counters)
                slot.origin = slot.selector == unused ? 0 : work[group].at(slot.selector);
        }
    }
};

// These are for a stream of this process.

/// What the driver would write now; `ticks` are of 19.2 MHz. Valid until the next call.
std::span<const std::byte> adrenoSample(const AdrenoModel& gpu, std::uint64_t ticks, std::uint32_t sequence);
void sendOnAdrenoStream(std::span<const std::byte> bytes);
bool isAdrenoStreamOpen();

} // namespace countertop::test
