#include "tests/support/Pentium4Model.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

namespace countertop::test {
namespace {

constexpr std::uint64_t modelMagic = 0x50'34'20'6D'6F'64'65'6C;
constexpr std::uint64_t wrap = std::uint64_t{1} << 40U;
constexpr int counters = 18;

constexpr std::uint64_t bit(int number)
{
    return std::uint64_t{1} << number;
}

struct CoreState {
    std::uint64_t magic = modelMagic;
    std::array<std::uint64_t, 0x400> msr{};
    std::array<bool, counters> wasTrue{};
    bool isHyperThreaded = false;
    bool isLockedDown = false;
    std::uint32_t lastWritten = 0;
    std::uint32_t failing = 0;
    std::uint64_t writes = 0;
    std::uint64_t readsOfCounts = 0;
    std::uint64_t unsafeWrites = 0;

    std::uint64_t& cccr(int counter) { return msr.at(0x360 + counter); }
    std::uint64_t& count(int counter) { return msr.at(0x300 + counter); }
};

bool isCount(std::uint32_t address)
{
    return address >= 0x300 && address < 0x300 + counters;
}

bool isCccr(std::uint32_t address)
{
    return address >= 0x360 && address < 0x360 + counters;
}

bool isEscr(std::uint32_t address)
{
    return (address >= 0x3A0 && address <= 0x3C5 && address != 0x3BF) || (address >= 0x3C8 && address <= 0x3CD) ||
           address == 0x3E0 || address == 0x3E1;
}

bool exists(std::uint32_t address)
{
    return isCount(address) || isCccr(address) || isEscr(address) || address == 0x1A0 || address == 0x3F1 ||
           address == 0x3F2;
}

/// The ESCR that a counter listens to. Each block of counters has two halves, and each unit an ESCR for either.
std::uint32_t escrOf(CoreState& core, int counter)
{
    constexpr std::array<std::array<std::uint32_t, 8>, 4> bySelect{{
        {0x3B2, 0x3B4, 0x3AA, 0x3B6, 0x3AC, 0x3C8, 0x3A2, 0x3A0},
        {0x3C0, 0x3C4, 0x3C2},
        {0x3A6, 0x3A4, 0x3AE, 0x3B0, 0, 0x3A8},
        {0x3BA, 0x3CA, 0x3BC, 0x3BE, 0x3B8, 0x3CC, 0x3E0},
    }};
    const std::uint32_t half = counter < 16 ? counter / 2 % 2 : counter % 2;
    return bySelect.at(std::min(counter / 4, 3)).at(core.cccr(counter) >> 13U & 7U) + half;
}

bool isCounting(CoreState& core, int counter)
{
    const auto hasOverflowed = [&](int source) { return (core.cccr(source) & bit(31)) != 0; };
    const std::uint64_t control = core.cccr(counter);
    const int partner = counter < 16 ? counter ^ 2 : counter - 2;
    const int extendedPartner = counter == 12 || counter == 17 ? 16 : 17;
    return (control & bit(12)) != 0 || ((control & bit(30)) != 0 && hasOverflowed(partner)) ||
           ((control & bit(11)) != 0 && hasOverflowed(extendedPartner));
}

bool isPowered(CoreState& core, std::uint32_t escr)
{
    for (int counter = 0; counter < counters; ++counter) {
        if (isCounting(core, counter) && escrOf(core, counter) == escr)
            return true;
    }
    return false;
}

bool detects(CoreState& core, std::uint32_t escr, const UnitSignal& signal, const Activity& activity)
{
    const std::uint64_t value = core.msr.at(escr);
    const int mode = (activity.thread == 0 ? 2 : 0) + (activity.isKernel ? 1 : 0);
    return (escr & ~1U) == signal.firstEscr && (value >> 25U & 0x3FU) == signal.eventSelect &&
           (value & bit(9 + signal.maskBit)) != 0 && (value & bit(mode)) != 0;
}

/// What the retirement unit reports of an activity, by the tags that it got upstream.
std::vector<UnitSignal> tagSignals(CoreState& core, const Activity& activity)
{
    const auto isSeenBy = [&](std::uint32_t escr) {
        return detects(core, escr, activity.signal, activity) && isPowered(core, escr);
    };
    const auto replayTags = [&](int cause) {
        return (core.msr[0x3F1] & bit(24)) != 0 && (core.msr[0x3F1] & bit(cause)) != 0 && (core.msr[0x3F2] & 1U) != 0;
    };
    std::vector<UnitSignal> signals;
    if (isSeenBy(0x3BC) || isSeenBy(0x3BD))
        signals.push_back({0x3CC, 0x08, 0});
    for (const std::uint32_t escr : {0x3A4, 0x3A5}) {
        for (int tag = 0; tag < 4; ++tag) {
            if (isSeenBy(escr) && (core.msr.at(escr) & bit(4)) != 0 && (core.msr.at(escr) & bit(5 + tag)) != 0)
                signals.push_back({0x3CC, 0x0C, tag});
        }
    }
    if ((activity.signal == units::level1Miss && replayTags(0)) ||
        (activity.signal == units::splitLoad && replayTags(10) && isSeenBy(0x3AF)))
        signals.push_back({0x3CC, 0x09, 0});
    return signals;
}

/// What one clock adds to a counter.
std::uint64_t increment(CoreState& core, int counter, const std::vector<Activity>& activities)
{
    std::uint64_t input = 0;
    for (const Activity& activity : activities) {
        std::vector<UnitSignal> signals = tagSignals(core, activity);
        signals.push_back(activity.signal);
        const auto isDetected = [&](const UnitSignal& one) {
            return detects(core, escrOf(core, counter), one, activity);
        };
        input += std::ranges::any_of(signals, isDetected) ? activity.perClock : 0;
    }
    const std::uint64_t control = core.cccr(counter);
    if (!isCounting(core, counter) || (control >> 16U & 3U) != 3)
        return 0;
    if ((control & bit(18)) == 0)
        return input;
    const bool isTrue = (input > (control >> 20U & 15U)) != ((control & bit(19)) != 0);
    const bool wasTrue = std::exchange(core.wasTrue.at(counter), isTrue);
    return isTrue && (!wasTrue || (control & bit(24)) == 0) ? 1 : 0;
}

/// Runs until a flag is set, which may start another counter, and returns how many clocks that took.
std::uint64_t runUpTo(CoreState& core, std::uint64_t clocks, const std::vector<Activity>& activities)
{
    std::array<std::uint64_t, counters> steps{};
    for (int counter = 0; counter < counters; ++counter) {
        const std::uint64_t step = steps.at(counter) = increment(core, counter, activities);
        const bool isForced = (core.cccr(counter) & bit(25)) != 0;
        const bool isEdge = (core.cccr(counter) & bit(24)) != 0;
        if (step > 0 && (isEdge || (core.cccr(counter) & bit(31)) == 0))
            clocks = std::min(clocks, isForced || isEdge ? 1 : (wrap - core.count(counter) + step - 1) / step);
    }
    for (int counter = 0; counter < counters; ++counter) {
        const std::uint64_t sum = core.count(counter) + steps.at(counter) * clocks;
        if (sum >= wrap || (steps.at(counter) > 0 && (core.cccr(counter) & bit(25)) != 0))
            core.cccr(counter) |= bit(31);
        core.count(counter) = sum % wrap;
    }
    return clocks;
}

std::uint64_t writableBits(const CoreState& core, std::uint32_t address)
{
    if (isCount(address))
        return wrap - 1;
    if (isEscr(address))
        return core.isHyperThreaded ? 0x7FFF'FFFF : 0x7FFF'FFFC;
    const bool hasExtendedCascade = address == 0x36C || address >= 0x36F;
    return isCccr(address) ? 0xCFFF'F000 | (hasExtendedCascade ? bit(11) : 0) : 0x07FF'FFFF;
}

/// Returns an errno, or 0.
int writeRegister(CoreState& core, std::uint32_t address, std::uint64_t value)
{
    if (address == core.failing) {
        core.failing = 0;
        return EIO;
    }
    if (!exists(address) || (value & ~writableBits(core, address)) != 0)
        return EIO;
    ++core.writes;
    const bool armsInterrupt = isCccr(address) && (value & (bit(26) | bit(27))) != 0 && (value & 0x4000'1800U) != 0;
    if (armsInterrupt || (isCount(address) && isCounting(core, static_cast<int>(address - 0x300))) ||
        (isEscr(address) && isPowered(core, address)))
        ++core.unsafeWrites;
    // The erratum at its worst: a counter takes only the second of two writes.
    if (std::exchange(core.lastWritten, address) == address || !isCount(address))
        core.msr.at(address) = value;
    return 0;
}

/// Past the functions that this library replaces.
bool load(int file, CoreState& core)
{
    return ::syscall(SYS_pread64, file, &core, sizeof core, 0L) == sizeof core && core.magic == modelMagic;
}

bool isModel(int file)
{
    struct stat status{};
    if (::fstat(file, &status) != 0 || status.st_size != sizeof(CoreState))
        return false;
    CoreState core;
    return load(file, core);
}

template <typename Change>
auto withState(int file, Change change)
{
    CoreState core;
    ::flock(file, LOCK_EX);
    load(file, core);
    auto result = change(core);
    ::syscall(SYS_pwrite64, file, &core, sizeof core, 0L);
    ::flock(file, LOCK_UN);
    return result;
}

template <typename Change>
auto withState(const std::filesystem::path& path, Change change)
{
    const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    auto result = withState(file, change);
    ::close(file);
    return result;
}

ssize_t resultOf(int error, std::size_t size)
{
    errno = error;
    return error != 0 ? -1 : static_cast<ssize_t>(size);
}

} // namespace

Pentium4Model::Pentium4Model(std::filesystem::path file, bool isHyperThreaded)
    : m_file(std::move(file))
{
    std::filesystem::create_directories(m_file.parent_path());
    withState(m_file, [&](CoreState& core) {
        // What an earlier user has left, so that restoring differs from clearing.
        for (std::uint32_t address = 0; address < core.msr.size(); ++address)
            core.msr.at(address) = exists(address) ? std::uint64_t{address} << 15U & 0x00FF'8000U : 0;
        core.msr[0x1A0] = bit(7);
        return core.isHyperThreaded = isHyperThreaded;
    });
}

void Pentium4Model::run(std::uint64_t clocks, const std::vector<Activity>& activities) const
{
    withState(m_file, [&](CoreState& core) {
        while (clocks > 0)
            clocks -= runUpTo(core, clocks, activities);
        return clocks;
    });
}

void Pentium4Model::set(std::uint32_t address, std::uint64_t value) const
{
    withState(m_file, [&](CoreState& core) { return core.msr.at(address) = value; });
}

void Pentium4Model::lockDown() const
{
    withState(m_file, [](CoreState& core) { return core.isLockedDown = true; });
}

void Pentium4Model::failWriteTo(std::uint32_t address) const
{
    withState(m_file, [&](CoreState& core) { return core.failing = address; });
}

Pentium4Model::Registers Pentium4Model::registers() const
{
    return withState(m_file, [](const CoreState& core) {
        Registers all;
        for (std::uint32_t address = 0; address < core.msr.size(); ++address) {
            if (exists(address))
                all[address] = core.msr.at(address);
        }
        return all;
    });
}

int Pentium4Model::enabledCounters() const
{
    const auto isEnabled = [](const auto& one) { return isCccr(one.first) && (one.second & bit(12)) != 0; };
    return static_cast<int>(std::ranges::count_if(registers(), isEnabled));
}

std::uint64_t Pentium4Model::writes() const
{
    return withState(m_file, [](const CoreState& core) { return core.writes; });
}

std::uint64_t Pentium4Model::readsOfCounts() const
{
    return withState(m_file, [](const CoreState& core) { return core.readsOfCounts; });
}

std::uint64_t Pentium4Model::unsafeWrites() const
{
    return withState(m_file, [](const CoreState& core) { return core.unsafeWrites; });
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" ssize_t pread(int file, void* buffer, size_t size, off_t offset)
{
    static const auto realRead = reinterpret_cast<decltype(&::pread)>(::dlsym(RTLD_NEXT, "pread"));
    if (size != sizeof(std::uint64_t) || !isModel(file))
        return realRead(file, buffer, size, offset);
    const auto address = static_cast<std::uint32_t>(offset);
    const int error = withState(file, [&](CoreState& core) {
        if (!exists(address))
            return EIO;
        core.readsOfCounts += isCount(address) ? 1 : 0;
        std::memcpy(buffer, &core.msr.at(address), size);
        return 0;
    });
    return resultOf(error, size);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" ssize_t pwrite(int file, const void* buffer, size_t size, off_t offset)
{
    static const auto realWrite = reinterpret_cast<decltype(&::pwrite)>(::dlsym(RTLD_NEXT, "pwrite"));
    if ((size != 0 && size != sizeof(std::uint64_t)) || !isModel(file))
        return realWrite(file, buffer, size, offset);
    const int error = withState(file, [&](CoreState& core) {
        if (core.isLockedDown)
            return EPERM;
        std::uint64_t value = 0;
        std::memcpy(&value, buffer, size);
        return size == 0 ? 0 : writeRegister(core, static_cast<std::uint32_t>(offset), value);
    });
    return resultOf(error, size);
}

} // namespace countertop::test
