#include "acquisition/sources/gpu/drm/GpuUsers.h"

#include "acquisition/sources/gpu/drm/FdinfoCollector.h"
#include "acquisition/sources/gpu/drm/GpuFinder.h"
#include "acquisition/text/KernelText.h"

#include <bit>

namespace countertop {
namespace {

// A look through a process's descriptors is costly, and most open the GPU as they start.
constexpr unsigned roundsBetweenLooks = 32;

} // namespace

GpuUsers::GpuUsers(const SysRoot& root, const std::string& nvmlFile)
    : m_gpus(findGpusInSysfs(root))
    , m_clients(root, m_gpus)
{
    const bool mayAskNvml = root.isThisMachine() && programNames(root) != nullptr;
    for (const Gpu& gpu : m_gpus) {
        const std::optional<Nvml> nvml = gpu.driver == "nvidia" && mayAskNvml ? Nvml::load(nvmlFile) : std::nullopt;
        if (!nvml)
            continue;
        auto& programs = m_nvidia[gpu.address] =
            std::make_unique<NvmlPrograms>(std::make_shared<NvmlConnection>(*nvml, gpu.address, gpu.sleep), gpu,
                                           [](unsigned pid) { return std::to_string(pid); });
        programs->select(Wanted(1, true));
    }
    std::erase_if(m_gpus, [](const Gpu& gpu) { return gpu.driver == "nvidia"; });
}

std::vector<GpuUsers::Use> GpuUsers::read(Timestamp now, std::span<const ProcessId> running,
                                          std::span<const ProcessId> newborn)
{
    const TimeRange span{std::exchange(m_lastRead, now).value_or(now), now};
    if (!m_gpus.empty() && span.isEmpty())
        m_clients.scanAll();
    else if (!m_gpus.empty())
        findClients(span.begin, running, newborn);

    std::vector<Use> uses;
    for (const Gpu& gpu : m_gpus)
        readClients(gpu, span, uses);
    for (const auto& [address, programs] : m_nvidia) {
        for (const auto& [pid, load] : programs->readLoads(now)) {
            uses.push_back({static_cast<ProcessId>(parseCount(pid).value_or(0)), address,
                            fromSeconds(toSeconds(span.length()) * load / 100)});
        }
    }
    std::erase_if(uses, [](const Use& use) { return use.time <= 0s; });
    return uses;
}

std::vector<std::string> GpuUsers::gpus() const
{
    std::vector<std::string> addresses;
    for (const Gpu& gpu : m_gpus) {
        if (FdinfoCollector::suits(gpu))
            addresses.push_back(gpu.address);
    }
    for (const auto& [address, programs] : m_nvidia)
        addresses.push_back(address);
    return addresses;
}

void GpuUsers::findClients(Timestamp before, std::span<const ProcessId> running, std::span<const ProcessId> newborn)
{
    ++m_round;
    std::map<ProcessId, unsigned> roundsRunning;
    for (const ProcessId process : running) {
        const bool isNewborn = std::ranges::count(newborn, process) > 0;
        const auto young = m_roundsRunning.find(process);
        const unsigned age = young == m_roundsRunning.end() ? roundsBetweenLooks : young->second + 1;
        const unsigned rounds = isNewborn ? 1 : age;
        if (rounds < roundsBetweenLooks)
            roundsRunning[process] = rounds;
        if (rounds < roundsBetweenLooks ? !std::has_single_bit(rounds)
                                        : (static_cast<unsigned>(process) + m_round) % roundsBetweenLooks != 0)
            continue;
        const std::size_t known = m_clients.all().size();
        m_clients.scanProcess(std::to_string(static_cast<int>(process)));
        // A new process's totals stood at zero; any other client only starts its clock.
        for (std::size_t found = known; isNewborn && found < m_clients.all().size(); ++found)
            m_clients.all()[found].lastRead = before;
    }
    m_roundsRunning = std::move(roundsRunning);
    std::erase_if(m_clients.all(), [this](const DrmClient& client) {
        return std::ranges::count(m_gpus, client.gpuAddress, &Gpu::address) == 0;
    });
}

void GpuUsers::readClients(const Gpu& gpu, TimeRange span, std::vector<Use>& uses)
{
    if (gpu.sleep->state(span.end) != GpuSleep::State::Awake)
        return;
    std::map<ProcessId, std::map<std::string, double>> busySeconds;
    std::erase_if(m_clients.all(), [&](DrmClient& client) {
        if (client.gpuAddress != gpu.address)
            return false;
        if (!DrmClients::read(client, m_info))
            return true;
        const double unread = toSeconds(span.end - client.lastRead.value_or(span.end));
        for (const Fdinfo::Engine& engine : m_info.engines)
            busySeconds[client.process][std::string(engine.name)] +=
                client.busyShare(engine, span.end).value_or(0) * unread;
        client.lastRead = span.end;
        return false;
    });

    std::map<ProcessId, Duration> earlier = std::exchange(m_carried[gpu.address], {});
    double activity = 0;
    for (const auto& [process, engines] : busySeconds) {
        double busiest = 0;
        for (const auto& [engine, seconds] : engines)
            busiest = std::max(busiest, seconds);
        // A job that is booked when it ends may be longer than the slice. The rest goes into the next.
        const Duration time = fromSeconds(busiest) + earlier[process];
        uses.push_back({process, gpu.address, std::min(time, span.length())});
        if (time > span.length())
            m_carried[gpu.address][process] = std::min(time - span.length(), span.length());
        activity += busiest;
    }
    gpu.sleep->noteActivity(span.end, activity);
}

} // namespace countertop
