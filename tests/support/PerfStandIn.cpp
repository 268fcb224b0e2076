#include "tests/support/PerfStandIn.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <map>
#include <set>
#include <thread>

namespace countertop::test {
namespace {

struct Event {
    StandInEvent asked;
    perf_event_attr attributes{};
    const StandInPmu* pmu = nullptr; ///< Null for software events and tracepoints.
    double enabledMicroseconds = 0;
    double runningMicroseconds = 0;
    bool isStopped = false;
};

struct Kernel {
    StandInKernel hardware;
    std::map<int, Event> events;
    std::set<int> offline;
    bool isStarved = false;
    int openings = 0;
};

Kernel kernel;
/// Every other thread goes on to the real kernel.
std::atomic<std::thread::id> servedThread;

bool isServed()
{
    return servedThread.load() == std::this_thread::get_id();
}

/// Without a guarded static, whose lock would itself go through syscall().
template <typename Function>
Function* realFunction(std::atomic<Function*>& cached, const char* name)
{
    if (cached == nullptr)
        cached = reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
    return cached;
}

bool serves(const StandInPmu& pmu, int cpu)
{
    return cpu < 0 || std::ranges::count(pmu.cpus, cpu) > 0;
}

const StandInPmu* pmuFor(const perf_event_attr& attributes, int cpu)
{
    const bool isGeneric = attributes.type == PERF_TYPE_HARDWARE || attributes.type == PERF_TYPE_HW_CACHE;
    const std::uint64_t type = isGeneric ? attributes.config >> 32U : attributes.type;
    const bool isLacking = attributes.type == PERF_TYPE_HARDWARE &&
                           static_cast<std::uint32_t>(attributes.config) == PERF_COUNT_HW_BUS_CYCLES;
    if (isLacking || (isGeneric && type != 0 && !kernel.hardware.takesPmuInConfig))
        return nullptr;
    for (const StandInPmu& pmu : kernel.hardware.pmus) {
        if ((type == 0 ? pmu.isCore : pmu.type == type) && serves(pmu, cpu))
            return &pmu;
    }
    return nullptr;
}

std::vector<const Event*> groupOf(int leader)
{
    std::vector<const Event*> group{&kernel.events.at(leader)};
    for (const auto& [number, event] : kernel.events) {
        if (event.asked.leader == leader && number != leader)
            group.push_back(&event);
    }
    return group;
}

constexpr std::uint64_t slotsConfig = 0x400;

bool isTopDownMetric(const Event* event)
{
    return event->pmu != nullptr && event->pmu->hasSlots && (event->asked.config & ~0x700ULL) == 0x8000;
}

double countOf(const Event& event)
{
    const bool hasRate = event.pmu != nullptr && event.pmu->rates.contains(event.asked.config);
    return event.runningMicroseconds * (hasRate ? event.pmu->rates.at(event.asked.config) : 1);
}

int countersNeededBy(const std::vector<const Event*>& events)
{
    const auto takesCycleCounter = [](const Event* event) {
        return event->pmu->hasCycleCounter && event->asked.type == PERF_TYPE_HARDWARE &&
               static_cast<std::uint32_t>(event->asked.config) == PERF_COUNT_HW_CPU_CYCLES;
    };
    return static_cast<int>(std::ssize(events) - std::ranges::count_if(events, &isTopDownMetric)) -
           (std::ranges::any_of(events, takesCycleCounter) ? 1 : 0);
}

int freeCountersOf(const StandInPmu& pmu)
{
    return kernel.isStarved ? 0 : pmu.counters - pmu.heldByWatchdog;
}

bool canEverRun(const Event& event)
{
    return event.pmu == nullptr || countersNeededBy(groupOf(event.asked.leader)) <= freeCountersOf(*event.pmu);
}

long failWith(int error)
{
    errno = error;
    return -1;
}

long openEvent(const perf_event_attr& attributes, int thread, int cpu, int leader)
{
    ++kernel.openings;
    if (kernel.offline.contains(cpu))
        return failWith(ENODEV);
    const bool needsPmu = attributes.type != PERF_TYPE_SOFTWARE && attributes.type != PERF_TYPE_TRACEPOINT;
    Event event{{attributes.type, attributes.config, attributes.config1, attributes.exclude_user != 0,
                 attributes.exclude_kernel != 0, cpu, thread, leader},
                attributes,
                needsPmu ? pmuFor(attributes, cpu) : nullptr};
    if (needsPmu && event.pmu == nullptr)
        return failWith(ENOENT);
    if (isTopDownMetric(&event) && (leader < 0 || kernel.events.at(leader).asked.config != slotsConfig))
        return failWith(EINVAL);
    if (needsPmu && leader >= 0) {
        std::vector<const Event*> group = groupOf(leader);
        group.push_back(&event);
        if (group.front()->pmu != event.pmu || countersNeededBy(group) > event.pmu->counters)
            return failWith(EINVAL);
    }
    const int number = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    event.asked.leader = leader >= 0 ? leader : number;
    if (number >= 0)
        kernel.events[number] = event;
    return number;
}

ssize_t readEvent(int number, void* buffer, std::size_t size)
{
    const Event& event = kernel.events.at(number);
    if (event.attributes.pinned != 0 && !canEverRun(event))
        return 0;
    const auto whole = [](double value) { return static_cast<std::uint64_t>(value + 1e-6); };
    std::vector<std::uint64_t> words{whole(countOf(event)), whole(event.enabledMicroseconds * 1000),
                                     whole(event.runningMicroseconds * 1000)};
    if ((event.attributes.read_format & PERF_FORMAT_GROUP) != 0) {
        words[0] = groupOf(number).size();
        for (const Event* member : groupOf(number))
            words.push_back(whole(countOf(*member)));
    }
    const std::size_t bytes = words.size() * sizeof words[0];
    if (size < bytes)
        return failWith(ENOSPC);
    std::memcpy(buffer, words.data(), bytes);
    return static_cast<ssize_t>(bytes);
}

} // namespace

PerfStandIn::PerfStandIn(StandInKernel hardware)
{
    kernel = {std::move(hardware)};
    servedThread = std::this_thread::get_id();
}

PerfStandIn::~PerfStandIn()
{
    servedThread = std::thread::id();
}

void PerfStandIn::run(int cpu, std::chrono::microseconds time, int thread) const
{
    std::vector<Event*> running;
    std::map<const StandInPmu*, std::vector<const Event*>> competing;
    for (auto& [number, event] : kernel.events) {
        const bool isHere = event.asked.cpu >= 0 ? event.asked.cpu == cpu : event.asked.thread == thread;
        if (!isHere || event.isStopped || kernel.events.at(event.asked.leader).attributes.disabled != 0)
            continue;
        event.enabledMicroseconds += static_cast<double>(time.count());
        if (canEverRun(event) && (event.pmu == nullptr || serves(*event.pmu, cpu))) {
            running.push_back(&event);
            competing[event.pmu].push_back(&event);
        }
    }
    for (Event* event : running) {
        const int needed = event->pmu != nullptr ? countersNeededBy(competing[event->pmu]) : 0;
        const double share = needed > 0 ? std::min(1.0, 1.0 * freeCountersOf(*event->pmu) / needed) : 1;
        event->runningMicroseconds += share * static_cast<double>(time.count());
    }
}

void PerfStandIn::setStarved(bool isStarved) const
{
    kernel.isStarved = isStarved;
}

void PerfStandIn::setOnline(int cpu, bool isOnline) const
{
    if (isOnline)
        kernel.offline.erase(cpu);
    else
        kernel.offline.insert(cpu);
    for (auto& [number, event] : kernel.events)
        event.isStopped = event.isStopped || kernel.offline.contains(event.asked.cpu);
}

std::vector<StandInEvent> PerfStandIn::openEvents() const
{
    std::vector<StandInEvent> open;
    open.reserve(kernel.events.size());
    for (const auto& [number, event] : kernel.events)
        open.push_back(event.asked);
    return open;
}

int PerfStandIn::openings() const
{
    return kernel.openings;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved

// It passes on six arguments however many there were, as the C library does.
extern "C" __attribute__((no_sanitize("address", "thread"))) long syscall(long call, ...) noexcept
{
    std::array<long, 6> words{};
    va_list arguments;
    va_start(arguments, call);
    const bool isOurs = call == SYS_perf_event_open && isServed();
    const auto* const attributes = isOurs ? va_arg(arguments, const perf_event_attr*) : nullptr;
    for (std::size_t word = 0; word < (isOurs ? 3 : words.size()); ++word)
        words[word] = va_arg(arguments, long);
    va_end(arguments);
    if (isOurs)
        return openEvent(*attributes, static_cast<int>(words[0]), static_cast<int>(words[1]),
                         static_cast<int>(words[2]));
    static std::atomic<long (*)(long, ...)> real;
    return realFunction(real, "syscall")(call, words[0], words[1], words[2], words[3], words[4], words[5]);
}

extern "C" ssize_t read(int number, void* buffer, std::size_t size)
{
    static std::atomic<ssize_t (*)(int, void*, std::size_t)> real;
    return isServed() && kernel.events.contains(number) ? readEvent(number, buffer, size)
                                                        : realFunction(real, "read")(number, buffer, size);
}

extern "C" int close(int number)
{
    static std::atomic<int (*)(int)> real;
    if (isServed())
        kernel.events.erase(number);
    return realFunction(real, "close")(number);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

} // namespace countertop::test
