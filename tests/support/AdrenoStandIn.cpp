#include "tests/support/AdrenoStandIn.h"

#include <dlfcn.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdarg>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

// Fields are reached by their offsets on 64 bits, so that no structure is shared with the collectors.

namespace countertop::test {
namespace {

using Model = std::shared_ptr<AdrenoModel>;

template <typename Value = std::uint32_t>
Value& field(void* structure, std::size_t offset)
{
    return *reinterpret_cast<Value*>(static_cast<char*>(structure) + offset);
}

Model modelBehind(int descriptor)
{
    struct stat status{};
    if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size != sizeof(AdrenoModel))
        return nullptr;
    void* const memory = ::mmap(nullptr, sizeof(AdrenoModel), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (memory == MAP_FAILED)
        return nullptr;
    const Model gpu(static_cast<AdrenoModel*>(memory), [](AdrenoModel* mapped) { ::munmap(mapped, sizeof *mapped); });
    return gpu->mark == AdrenoModel::signature ? gpu : nullptr;
}

AdrenoModel::Slot* slotCounting(AdrenoModel::Group& group, std::uint32_t selector)
{
    const std::span all(group.counters.data(), group.slotCount);
    const auto slot = std::ranges::find(all, selector, &AdrenoModel::Slot::selector);
    return slot == all.end() ? nullptr : &*slot;
}

int getProperty(const AdrenoModel& gpu, void* request)
{
    if (field(request, 0) != 1 || field<std::size_t>(request, 16) != 40)
        return -EINVAL;
    field(field<void*>(request, 8), 4) = static_cast<std::uint32_t>(gpu.chipId);
    return 0;
}

int getCounter(AdrenoModel& gpu, std::uint32_t group, std::uint32_t selector)
{
    AdrenoModel::Slot* slot = slotCounting(gpu.groups.at(group), selector);
    if (slot == nullptr) {
        slot = slotCounting(gpu.groups.at(group), AdrenoModel::unused);
        if (slot == nullptr)
            return -EBUSY;
        // A slot's register holds something from before.
        *slot = {.selector = selector, .origin = gpu.work.at(group).at(selector) - 7777};
    }
    ++slot->users;
    ++gpu.gets;
    return 0;
}

int putCounter(AdrenoModel& gpu, std::uint32_t group, std::uint32_t selector)
{
    AdrenoModel::Slot* const slot = slotCounting(gpu.groups.at(group), selector);
    if (slot == nullptr || slot->users == 0)
        return -ENODEV;
    if (--slot->users == 0 && !slot->isHeldElsewhere)
        *slot = {};
    ++gpu.puts;
    return 0;
}

int queryGroup(const AdrenoModel& gpu, void* request)
{
    const AdrenoModel::Group& group = gpu.groups.at(field(request, 0));
    field(request, 20) = group.slotCount;
    for (std::uint32_t slot = 0; slot < std::min(group.slotCount, field(request, 16)); ++slot)
        field<std::uint32_t*>(request, 8)[slot] = group.counters.at(slot).selector;
    return 0;
}

int readCounters(AdrenoModel& gpu, void* request)
{
    const std::uint32_t count = field(request, 8);
    if (!gpu.isSwitchOn)
        return -EPERM;
    if (count == 0 || count > 100)
        return -EINVAL;
    void* const entries = field<void*>(request, 0);
    for (std::size_t at = 0; at < 16 * count; at += 16) {
        const std::uint32_t group = field(entries, at);
        const AdrenoModel::Slot* const slot = slotCounting(gpu.groups.at(group), field(entries, at + 4));
        field<std::uint64_t>(entries, at + 8) =
            slot == nullptr ? 0 : gpu.work.at(group).at(slot->selector) - slot->origin;
    }
    ++gpu.reads;
    return 0;
}

struct Stream {
    std::recursive_mutex mutex;
    int writer = -1;
    int number = 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> countables;
    std::vector<std::uint64_t> sample;
};

Stream& stream()
{
    static auto* const only = new Stream;
    return *only;
}

void runTimer(const Model& gpu, int number)
{
    const std::chrono::nanoseconds period(gpu->period);
    for (std::uint32_t sequence = 0;;) {
        std::this_thread::sleep_for(period);
        const std::lock_guard lock(stream().mutex);
        if (stream().number != number || !isAdrenoStreamOpen())
            return;
        if (gpu->isSuspended) {
            sequence = 0;
            continue;
        }
        const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
        sendOnAdrenoStream(adrenoSample(*gpu, now.count() * 12 / 625, sequence++));
        ++gpu->samplesSent;
    }
}

/// Checks the groups of a request, and notes their countables.
int admitGroups(const AdrenoModel& gpu, void* request)
{
    static const std::map<std::string, std::uint32_t> numbers{
        {"CP", 0},     {"RBBM", 1},   {"PC", 2},      {"VFD", 3},     {"HLSQ", 4},    {"VPC", 5},     {"TSE", 6},
        {"RAS", 7},    {"UCHE", 8},   {"TP", 9},      {"SP", 10},     {"RB", 11},     {"VSC", 23},    {"CCU", 24},
        {"LRZ", 25},   {"CMP", 26},   {"UFC", 43},    {"BV_CP", 44},  {"BV_PC", 45},  {"BV_VFD", 46}, {"BV_VPC", 47},
        {"BV_TP", 48}, {"BV_SP", 49}, {"BV_UFC", 50}, {"BV_TSE", 51}, {"BV_RAS", 52}, {"BV_LRZ", 53}, {"BV_HLSQ", 54}};
    std::vector<std::uint32_t> seen;
    int result = 0;
    stream().countables.clear();
    for (std::size_t index = 0; index < field(request, 4); ++index) {
        char* const entry = field<char*>(request, 8) + index * field(request, 28);
        const auto known = numbers.find(std::string(entry, ::strnlen(entry, 16)));
        if (known == numbers.end() || field(entry, 20) != 0 || std::ranges::count(seen, known->second) > 0)
            return -EINVAL;
        seen.push_back(known->second);
        const AdrenoModel::Group& group = gpu.groups.at(known->second);
        const auto usable = static_cast<std::uint32_t>(
            group.slotCount - std::ranges::count(group.counters, true, &AdrenoModel::Slot::isHeldElsewhere));
        const std::uint32_t count = field(entry, 16);
        if (count > usable)
            return -EINVAL;
        if (count > usable - group.reservedByContexts) {
            result = -E2BIG;
            field(entry, 16) = (field(request, 0) & 2U) != 0 ? usable - group.reservedByContexts : count;
        }
        for (const std::uint32_t selector : std::span(field<std::uint32_t*>(entry, 24), count))
            stream().countables.emplace_back(known->second, selector);
    }
    return result;
}

int configure(const Model& gpu, void* request)
{
    const std::lock_guard lock(stream().mutex);
    if (!gpu->hasStream)
        return -EINVAL;
    if ((field(request, 0) & 1U) == 0)
        return 0;
    if (!gpu->hasPerfmon)
        return -EPERM;
    if (field(request, 4) == 0 || field<std::uint64_t>(request, 16) == 0 || field(request, 24) > 27)
        return -EINVAL;
    if (gpu->isStreamTaken || isAdrenoStreamOpen())
        return -EBUSY;
    if (const int result = admitGroups(*gpu, request); result != 0)
        return result;
    std::array<int, 2> ends{};
    if (1U << field(request, 24) <= 16 + 8 * stream().countables.size() ||
        ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return -EINVAL;
    if (stream().writer >= 0)
        ::close(stream().writer);
    stream().writer = ends[1];
    ++stream().number;
    gpu->period = field<std::uint64_t>(request, 16);
    ++gpu->streamsOpened;
    if (gpu->hasTimer)
        std::thread(runTimer, gpu, stream().number).detach();
    return ends[0];
}

int getParameter(const AdrenoModel& gpu, void* request)
{
    const std::uint32_t parameter = field(request, 4);
    if (field(request, 0) != 0x10 || (parameter != 3 && parameter != 4))
        return -EINVAL;
    field<std::uint64_t>(request, 8) = parameter == 3 ? gpu.chipId : gpu.topClock;
    return 0;
}

int answer(const Model& gpu, unsigned long number, void* request)
{
    switch (gpu->refusal != 0 ? 0 : number) {
    case 0:
        return -gpu->refusal;
    case 0xC0180902:
        return getProperty(*gpu, request);
    case 0xC0140938:
        return getCounter(*gpu, field(request, 0), field(request, 4));
    case 0x40100939:
        return putCounter(*gpu, field(request, 0), field(request, 4));
    case 0xC020093A:
        return queryGroup(*gpu, request);
    case 0xC018093B:
        return readCounters(*gpu, request);
    case 0xC0186440:
        return getParameter(*gpu, request);
    case 0x4020644E:
        return configure(gpu, request);
    default:
        return -ENOTTY;
    }
}

} // namespace

std::span<const std::byte> adrenoSample(const AdrenoModel& gpu, std::uint64_t ticks, std::uint32_t sequence)
{
    std::vector<std::uint64_t>& words = stream().sample;
    words = {ticks, sequence};
    for (const auto& [group, selector] : stream().countables)
        words.push_back(gpu.work.at(group).at(selector));
    return std::as_bytes(std::span(words));
}

void sendOnAdrenoStream(std::span<const std::byte> bytes)
{
    ::send(stream().writer, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

bool isAdrenoStreamOpen()
{
    pollfd watched{stream().writer, 0, 0};
    return watched.fd >= 0 && ::poll(&watched, 1, 0) == 0;
}

} // namespace countertop::test

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" int ioctl(int descriptor, unsigned long number, ...)
{
    static const auto realCall = reinterpret_cast<int (*)(int, unsigned long, ...)>(::dlsym(RTLD_NEXT, "ioctl"));
    va_list arguments;
    va_start(arguments, number);
    void* const request = va_arg(arguments, void*);
    va_end(arguments);

    const auto gpu = countertop::test::modelBehind(descriptor);
    if (!gpu)
        return realCall(descriptor, number, request);
    const int result = countertop::test::answer(gpu, number, request);
    errno = result < 0 ? -result : errno;
    return std::max(result, -1);
}
