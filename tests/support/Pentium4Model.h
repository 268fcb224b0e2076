#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

namespace countertop::test {

/// Something that a unit of the core reports to its pair of ESCRs.
struct UnitSignal {
    std::uint32_t firstEscr = 0;
    std::uint64_t eventSelect = 0;
    int maskBit = 0;

    bool operator==(const UnitSignal&) const = default;
};

namespace units {
inline constexpr UnitSignal instruction{0x3B8, 0x02, 0};
inline constexpr UnitSignal uop{0x3B8, 0x01, 0};
inline constexpr UnitSignal cycle{0x3A2, 0x13, 0};
// These retire, and can be tagged on their way.
inline constexpr UnitSignal load{0x3BC, 0x02, 1};
inline constexpr UnitSignal store{0x3BC, 0x02, 2};
inline constexpr UnitSignal packedSingle{0x3A4, 0x08, 15};
inline constexpr UnitSignal packedDouble{0x3A4, 0x0C, 15};
inline constexpr UnitSignal splitLoad{0x3AE, 0x04, 1};
inline constexpr UnitSignal level1Miss{};
} // namespace units

struct Activity {
    UnitSignal signal;
    std::uint64_t perClock = 1;
    int thread = 0;
    bool isKernel = false;
};

/// The counters of one core, by the rules of Intel's manual. It shares no code or table with the product.
///
/// Its state is a file. In a program that links or preloads this library, pread and pwrite on that file act as they do
/// on /dev/cpu/N/msr.
class Pentium4Model {
public:
    using Registers = std::map<std::uint32_t, std::uint64_t>;

    Pentium4Model(std::filesystem::path file, bool isHyperThreaded);

    void run(std::uint64_t clocks, const std::vector<Activity>& activities) const;

    /// As the kernel would, behind the program's back.
    void set(std::uint32_t address, std::uint64_t value) const;
    void lockDown() const;
    /// The next write to this register fails.
    void failWriteTo(std::uint32_t address) const;

    Registers registers() const;
    int enabledCounters() const;
    std::uint64_t writes() const;
    std::uint64_t readsOfCounts() const;
    /// Writes that arm an interrupt, or change a running counter or its ESCR.
    std::uint64_t unsafeWrites() const;

private:
    std::filesystem::path m_file;
};

} // namespace countertop::test
