#include "acquisition/sources/gpu/adreno/KgslDevice.h"

#include <array>
#include <mutex>

namespace countertop::adreno {
namespace {

// As in KGSL's msm_kgsl.h. Pointers and longs have the width of this program, and the driver knows both.

struct KgslProperty {
    std::uint32_t type = 0;
    void* value = nullptr;
    std::size_t size = 0;
};

struct KgslDeviceInfo {
    std::uint32_t deviceId = 0;
    std::uint32_t chipId = 0;
    std::uint32_t hasMmu = 0;
    unsigned long memoryAddress = 0;
    std::uint32_t gpuId = 0;
    std::size_t memorySize = 0;
};

struct KgslGet {
    std::uint32_t group = 0;
    std::uint32_t selector = 0;
    std::array<std::uint32_t, 3> registersAndPadding{};
};

struct KgslPut {
    std::uint32_t group = 0;
    std::uint32_t selector = 0;
    std::array<std::uint32_t, 2> padding{};
};

struct KgslQuery {
    std::uint32_t group = 0;
    std::uint32_t* selectors = nullptr;
    std::uint32_t count = 0;
    std::uint32_t slotCount = 0;
    std::array<std::uint32_t, 2> padding{};
};

struct KgslRead {
    KgslReading* readings = nullptr;
    std::uint32_t count = 0;
    std::array<std::uint32_t, 2> padding{};
};

constexpr unsigned long kgslGetProperty = _IOWR(0x09, 0x02, KgslProperty);
constexpr unsigned long kgslGet = _IOWR(0x09, 0x38, KgslGet);
constexpr unsigned long kgslPut = _IOW(0x09, 0x39, KgslPut);
constexpr unsigned long kgslQuery = _IOWR(0x09, 0x3A, KgslQuery);
constexpr unsigned long kgslRead = _IOWR(0x09, 0x3B, KgslRead);
constexpr std::uint32_t kgslDeviceInfoProperty = 1;
constexpr std::size_t mostReadingsInACall = 100;

/// The driver does not say who holds a slot, and a rescan must not take ours for another program's.
struct FilledSlots {
    struct Entry {
        const KgslDevice* holder = nullptr;
        std::uint32_t group = 0;
        std::uint32_t selector = 0;

        bool operator==(const Entry&) const = default;
    };

    std::mutex mutex;
    std::vector<Entry> entries;
};

FilledSlots& filledSlots()
{
    // Never destroyed: a collector's thread that hung may outlive main().
    static auto* const all = new FilledSlots;
    return *all;
}

} // namespace

bool KgslSlots::counts(std::uint32_t selector) const
{
    return std::ranges::count(m_selectors, selector) > 0;
}

std::uint64_t KgslSlots::allowedFor(std::uint32_t selector) const
{
    const std::uint32_t wanted = counts(selector) ? selector : unused;
    std::uint64_t allowed = 0;
    for (std::size_t slot = 0; slot < m_selectors.size(); ++slot)
        allowed |= m_selectors[slot] == wanted ? std::uint64_t{1} << slot : 0;
    return allowed;
}

KgslDevice::KgslDevice(const std::filesystem::path& node)
    : m_file(openDevice(node))
    , m_openError(m_file.isOpen() ? 0 : errno)
{
}

KgslDevice::~KgslDevice()
{
    FilledSlots& filled = filledSlots();
    const std::lock_guard lock(filled.mutex);
    std::erase_if(filled.entries, [this](const FilledSlots::Entry& entry) { return entry.holder == this; });
}

int KgslDevice::readChipId(std::uint32_t& id) const
{
    KgslDeviceInfo info;
    KgslProperty request{kgslDeviceInfoProperty, &info, sizeof info};
    const int result = m_openError != 0 ? -m_openError : callDevice(m_file, kgslGetProperty, &request);
    id = info.chipId;
    return -result;
}

KgslSlots KgslDevice::slotsOf(std::uint32_t group) const
{
    std::vector<std::uint32_t> selectors(std::numeric_limits<std::uint64_t>::digits);
    KgslQuery request{group, selectors.data(), static_cast<std::uint32_t>(selectors.size())};
    FilledSlots& filled = filledSlots();
    const std::lock_guard lock(filled.mutex);
    if (callDevice(m_file, kgslQuery, &request) != 0)
        return KgslSlots();
    selectors.resize(std::min<std::size_t>(request.slotCount, selectors.size()));
    for (const FilledSlots::Entry& entry : filled.entries) {
        if (entry.group == group)
            std::ranges::replace(selectors, entry.selector, KgslSlots::unused);
    }
    return KgslSlots(std::move(selectors));
}

int KgslDevice::take(std::uint32_t group, std::uint32_t selector, bool isShared)
{
    KgslGet request{group, selector};
    FilledSlots& filled = filledSlots();
    const std::lock_guard lock(filled.mutex);
    const int result = callDevice(m_file, kgslGet, &request);
    if (result == 0 && !isShared)
        filled.entries.push_back({this, group, selector});
    return -result;
}

void KgslDevice::giveBack(std::uint32_t group, std::uint32_t selector)
{
    KgslPut request{group, selector};
    FilledSlots& filled = filledSlots();
    const std::lock_guard lock(filled.mutex);
    callDevice(m_file, kgslPut, &request);
    std::erase(filled.entries, FilledSlots::Entry{this, group, selector});
}

int KgslDevice::read(std::span<KgslReading> readings) const
{
    while (!readings.empty()) {
        const std::size_t count = std::min(readings.size(), mostReadingsInACall);
        KgslRead request{readings.data(), static_cast<std::uint32_t>(count)};
        if (const int result = callDevice(m_file, kgslRead, &request); result != 0)
            return -result;
        readings = readings.subspan(count);
    }
    return 0;
}

Problem kgslReadProblem(const std::filesystem::path& node, int error)
{
    if (error != EPERM)
        return deviceRefusal(node, error);
    return {Phrase::tr("KGSL's switch for performance counters is off."),
            Phrase::tr("As root, run \"echo 1 > /sys/class/kgsl/kgsl-3d0/perfcounter\", which restarts the GPU.")};
}

} // namespace countertop::adreno
