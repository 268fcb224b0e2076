#include "acquisition/sources/cpu/stacks/SampleRings.h"

#include "acquisition/sources/cpu/perf/OpenFailure.h"
#include "acquisition/sources/cpu/perf/ProcessWatch.h"
#include "acquisition/text/KernelText.h"

#include <linux/perf_event.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include <atomic>
#include <cstring>

namespace countertop {

namespace {

constexpr std::uint32_t copiedStackBytes = 16 << 10;
constexpr std::size_t largestRing = 2 << 20;
constexpr std::size_t smallestRing = 128 << 10;
/// No errno, so that a ring that may not be locked is told from an event that may not be opened.
constexpr int ringRefused = -1;

std::size_t pageBytes()
{
    return static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
}

std::vector<ThreadId> threadsOf(const SysRoot& root, const StackTarget& target)
{
    if (target.type == StackTarget::Type::NextPrograms)
        return {static_cast<ThreadId>(target.process)};
    std::vector<ThreadId> threads;
    for (std::vector processes{target.process}; !processes.empty();) {
        const ProcessFamily family = familyOfProcess(root, processes.back());
        processes.pop_back();
        threads.insert(threads.end(), family.threads.begin(), family.threads.end());
        // This program may have been started by the one that it watches.
        std::ranges::remove_copy(family.children, std::back_inserter(processes), ProcessId{::getpid()});
    }
    return threads;
}

perf_event_attr samplingAttributes(const StackTarget& target)
{
    perf_event_attr attributes{};
    attributes.size = sizeof attributes;
    attributes.type = PERF_TYPE_SOFTWARE;
    attributes.config = PERF_COUNT_SW_CPU_CLOCK;
    attributes.sample_period = SampleRings::period.count();
    attributes.sample_type = TaskRecord::sampleType();
    attributes.sample_regs_user = UnwoundProcessor::perfMask;
    attributes.sample_stack_user = copiedStackBytes;
    attributes.use_clockid = true;
    attributes.clockid = CLOCK_BOOTTIME;
    attributes.inherit = true;
    attributes.disabled = attributes.enable_on_exec = target.type == StackTarget::Type::NextPrograms;
    attributes.mmap = attributes.mmap2 = attributes.comm = attributes.comm_exec = attributes.task = true;
    attributes.sample_id_all = true;
    attributes.exclude_hv = true;
    attributes.watermark = true;
    return attributes;
}

void watchForInput(const FileDescriptor& waiting, const FileDescriptor& file)
{
    epoll_event wanted{EPOLLIN, {.fd = file.number()}};
    ::epoll_ctl(waiting.number(), EPOLL_CTL_ADD, file.number(), &wanted);
}

} // namespace

void SampleRings::Unmapper::operator()(std::byte* memory) const
{
    ::munmap(memory, bytes);
}

std::optional<Problem> SampleRings::open(StackTarget target)
{
    if (!UnwoundProcessor::isKnown)
        return Problem{Phrase::tr("Stacks are sampled only on x86-64 and 64-bit Arm."),
                       Phrase::tr("Use perf here, and open what \"perf script\" prints.")};
    const SysRoot root("/");
    const std::vector<ThreadId> threads = threadsOf(root, target);
    m_interruption = FileDescriptor(::eventfd(0, EFD_CLOEXEC));
    for (m_ringBytes = largestRing;;) {
        const int error = openAll(target, threads);
        if (error == 0)
            return std::nullopt;
        m_rings.clear();
        const bool isRunning = target.type == StackTarget::Type::Running;
        const OpenFailure failure{
            error, {isRunning ? EventScope::Type::Process : EventScope::Type::NextCommand, target.process}, false};
        if (error == ringRefused && m_ringBytes > smallestRing)
            m_ringBytes /= 2;
        else if (error == ringRefused)
            return Problem{Phrase::tr("This user may lock no more memory for samples."),
                           Phrase::tr("End other profilers, or raise \"ulimit -l\".")};
        else if (failure.isRefusal() && m_hasKernel)
            m_hasKernel = false;
        else if (error == EINVAL && m_isNewKernel)
            m_isNewKernel = false;
        else
            return explainOpenFailure(root, {{CounterId("perf/cpu-clock")}, PerfEvent::Origin::Software}, failure);
    }
}

/// An inherited event can be mapped only if it is bound to a CPU.
int SampleRings::openAll(const StackTarget& target, std::span<const ThreadId> threads)
{
    perf_event_attr attributes = samplingAttributes(target);
    attributes.exclude_kernel = !m_hasKernel;
    attributes.build_id = m_isNewKernel;
    attributes.read_format = m_isNewKernel ? PERF_FORMAT_LOST : 0;
    attributes.wakeup_watermark = static_cast<std::uint32_t>(m_ringBytes / 4);
    m_waiting = FileDescriptor(::epoll_create1(EPOLL_CLOEXEC));
    watchForInput(m_waiting, m_interruption);

    for (const int cpu : parseCpuList(SysRoot("/").text("sys/devices/system/cpu/online"))) {
        Ring ring{.latest = BootClock::now()};
        for (const ThreadId thread : threads) {
            FileDescriptor event = openPerfEvent(attributes, {cpu, thread});
            if (!event.isOpen() && errno == ESRCH)
                continue;
            if (!event.isOpen())
                return errno;
            if (ring.events.empty()) {
                const std::size_t bytes = pageBytes() + m_ringBytes;
                void* const memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, event.number(), 0);
                if (memory == MAP_FAILED)
                    return ringRefused;
                ring.memory = {static_cast<std::byte*>(memory), {bytes}};
            } else if (::ioctl(event.number(), PERF_EVENT_IOC_SET_OUTPUT, ring.events.front().number()) != 0) {
                return errno;
            }
            watchForInput(m_waiting, ring.events.emplace_back(std::move(event)));
        }
        if (ring.memory)
            m_rings.push_back(std::move(ring));
    }
    return m_rings.empty() ? ESRCH : 0;
}

void SampleRings::wait(Duration longest)
{
    std::array<epoll_event, 64> ready{};
    const int count = ::epoll_wait(m_waiting.number(), ready.data(), ready.size(), static_cast<int>(longest / 1ms));
    for (const epoll_event& one : std::span(ready).first(std::max(count, 0))) {
        // An event whose tasks have all ended stays ready for ever.
        if ((one.events & (EPOLLHUP | EPOLLERR)) != 0)
            ::epoll_ctl(m_waiting.number(), EPOLL_CTL_DEL, one.data.fd, nullptr);
    }
}

void SampleRings::interrupt()
{
    ::eventfd_write(m_interruption.number(), 1);
}

void SampleRings::drain(Ring& ring, std::vector<TaskRecord>& records)
{
    auto& control = *reinterpret_cast<perf_event_mmap_page*>(ring.memory.get());
    const std::span<const std::byte> data(ring.memory.get() + pageBytes(), m_ringBytes);
    const std::uint64_t head = std::atomic_ref(control.data_head).load(std::memory_order_acquire);
    for (std::uint64_t tail = control.data_tail; tail < head;) {
        const std::span<const std::byte> rest = data.subspan(tail % data.size());
        perf_event_header header{};
        std::memcpy(&header, rest.data(), sizeof header);
        if (header.size > rest.size()) {
            m_wrapped.assign(rest.begin(), rest.end());
            m_wrapped.insert(m_wrapped.end(), data.begin(), data.begin() + (header.size - std::ssize(rest)));
        }
        if (std::optional<TaskRecord> record =
                TaskRecord::decode(header.size > rest.size() ? m_wrapped : rest.first(header.size))) {
            if (auto* const lost = std::get_if<TaskRecord::Lost>(&record->content)) {
                lost->since = ring.latest;
                ring.lost += lost->count;
            }
            ring.latest = record->time;
            records.push_back(std::move(*record));
        }
        tail += std::max<std::size_t>(header.size, sizeof header);
    }
    std::atomic_ref(control.data_tail).store(head, std::memory_order_release);
}

void SampleRings::drainInto(std::vector<TaskRecord>& records)
{
    for (Ring& ring : m_rings)
        drain(ring, records);
}

void SampleRings::finishInto(std::vector<TaskRecord>& records)
{
    for (Ring& ring : m_rings) {
        std::uint64_t lost = 0;
        for (const FileDescriptor& event : ring.events) {
            ::ioctl(event.number(), PERF_EVENT_IOC_DISABLE, 0);
            std::array<std::uint64_t, 2> countAndLost{};
            lost += ::read(event.number(), countAndLost.data(), sizeof countAndLost) > 0 ? countAndLost[1] : 0;
        }
        drain(ring, records);
        if (lost > ring.lost) {
            // They began when the ring was full; the program may have ended long before now.
            const Timestamp end =
                std::min(ring.latest + period * static_cast<std::int64_t>(lost - ring.lost), BootClock::now());
            records.push_back({.time = end, .content = TaskRecord::Lost{lost - ring.lost, ring.latest}});
        }
    }
}

} // namespace countertop
