#include "acquisition/sources/gpu/drm/DrmClients.h"

#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

// Most programs open the GPU as they start. One that does so later is found within so many scans.
constexpr int scansWhileYoung = 5;
constexpr int scansForOneRound = 15;

/// These open a card for the compositor, and keep a copy that they never draw with.
bool onlyKeepsDescriptors(ProcessId process, const std::string& program)
{
    return (process == ProcessId{1} && program == "systemd") || program == "systemd-logind" || program == "elogind" ||
           program == "seatd";
}

} // namespace

std::optional<double> DrmClient::busyShare(const Fdinfo::Engine& engine, Timestamp now)
{
    auto totals = engines.find(engine.name);
    if (totals == engines.end()) {
        totals = engines.emplace(engine.name, DrmClient::EngineTotals()).first;
        // amdgpu leaves out an engine until it has been used, so it stood at zero until now.
        if (lastRead && engine.busyNanoseconds)
            totals->second.busy.advance(*lastRead, 0);
    }
    const auto busy = totals->second.busy.advance(
        now, engine.busyNanoseconds ? engine.busyNanoseconds : engine.busyCycles, heldHighest);
    const auto cycles = totals->second.elapsed.advance(now, engine.totalCycles);
    if (!busy)
        return std::nullopt;
    if (busy->steps == 0)
        return 0;
    const std::uint64_t elapsedCycles = cycles ? cycles->steps : 0;
    const auto whole = static_cast<double>(engine.busyNanoseconds ? busy->span.length().count() : elapsedCycles);
    return whole > 0 ? std::optional(static_cast<double>(busy->steps) / whole / static_cast<double>(engine.capacity))
                     : std::nullopt;
}

DrmClients::DrmClients(SysRoot root, std::span<const Gpu> gpus)
    : m_root(std::move(root))
    , m_gpus(gpus.begin(), gpus.end())
{
}

void DrmClients::scanAll()
{
    for (const std::string& pid : m_root.list("proc")) {
        if (parseCount(pid)) {
            scanProcess(pid);
            m_scansOfProcess[pid] = scansWhileYoung;
        }
    }
}

void DrmClients::scanSome()
{
    ++m_scans;
    std::map<std::string, int> alive;
    for (const std::string& pid : m_root.list("proc")) {
        const std::optional<std::uint64_t> number = parseCount(pid);
        if (!number)
            continue;
        const int scans = alive[pid] = std::min(m_scansOfProcess[pid], scansWhileYoung) + 1;
        if (scans <= scansWhileYoung || (*number + m_scans) % scansForOneRound == 0)
            scanProcess(pid);
    }
    m_scansOfProcess = std::move(alive);
}

bool DrmClients::read(DrmClient& client, Fdinfo& info)
{
    return info.parse(client.fdinfo.read().value_or("")) && info.clientId == client.id && info.driver == client.driver;
}

void DrmClients::scanProcess(const std::string& pid)
{
    const std::filesystem::path process = "proc/" + pid;
    for (const std::string& descriptor : m_root.list(process / "fd")) {
        const std::filesystem::path target = m_root.linkText(process / "fd" / descriptor);
        if (target.parent_path() != "/dev/dri")
            continue;
        // With xe, even this file wakes the GPU.
        const Gpu* gpu = gpuOf(target.filename());
        if (gpu != nullptr && !gpu->isAwake())
            continue;

        KernelFile file = m_root.file(process / "fdinfo" / descriptor);
        Fdinfo info;
        if (!info.parse(file.read().value_or("")))
            continue;
        std::string address(info.pciAddress);
        if (const auto sameDriver = std::ranges::find(m_gpus, info.driver, &Gpu::driver); address.empty())
            address = sameDriver != m_gpus.end() ? sameDriver->address : std::string(info.driver);
        if (gpu != nullptr)
            address = gpu->address;

        const auto isSame = [&](const DrmClient& known) {
            return known.gpuAddress == address && known.id == info.clientId;
        };
        const auto known = std::ranges::find_if(m_clients, isSame);
        if (known != m_clients.end() && !onlyKeepsDescriptors(known->process, known->program))
            continue;
        const std::string name = m_root.text(process / "comm");
        DrmClient client{.gpuAddress = address,
                         .driver = std::string(info.driver),
                         .id = info.clientId.value_or(0),
                         .program = idPart(name).empty() ? "unnamed" : name,
                         .fdinfo = std::move(file),
                         .tellsLoad = !info.engines.empty(),
                         .process = static_cast<ProcessId>(parseCount(pid).value_or(0))};
        if (known == m_clients.end())
            m_clients.push_back(std::move(client));
        else if (!onlyKeepsDescriptors(client.process, client.program))
            *known = std::move(client);
    }
}

const Gpu* DrmClients::gpuOf(const std::string& node) const
{
    const std::filesystem::path device = m_root.resolve("sys/class/drm/" + node + "/device");
    const auto gpu = std::ranges::find(m_gpus, device, &Gpu::device);
    return device.empty() || gpu == m_gpus.end() ? nullptr : &*gpu;
}

} // namespace countertop
