#include "acquisition/sources/gpu/drm/GpuFinder.h"

#include "acquisition/sources/gpu/drm/Drivers.h"
#include "acquisition/sources/gpu/drm/FdinfoCollector.h"
#include "acquisition/sources/gpu/drm/PciNames.h"
#include "acquisition/sources/gpu/drm/RuntimePower.h"
#include "acquisition/sources/gpu/nvidia/NvidiaFinder.h"
#include "acquisition/text/KernelText.h"

#include <set>

namespace countertop {
namespace {

/// Adds a GPU unless one with its address is known, and returns whichever stands for it.
Gpu& admit(std::vector<Gpu>& gpus, const SysRoot& root, Gpu gpu)
{
    if (const auto known = std::ranges::find(gpus, gpu.address, &Gpu::address); known != gpus.end())
        return *known;
    gpu.sleep = followRuntimePower(root, gpu.device, gpu.card);
    return gpus.emplace_back(std::move(gpu));
}

Gpu describeGpuDevice(const SysRoot& root, const std::filesystem::path& device, const std::filesystem::path& card)
{
    const std::string uevent = root.text(device / "uevent");
    const std::optional<std::string_view> slot = lineAfter(uevent, "PCI_SLOT_NAME=");
    Gpu gpu{
        {slot ? std::string(*slot) : device.filename().string(),
         pciDeviceName(root, lineAfter(uevent, "PCI_ID=").value_or(""))},
        std::string(lineAfter(uevent, "DRIVER=").value_or(root.exists(device / "gpu_busy_percent") ? "amdgpu" : "")),
        device,
        card,
        slot.has_value()};
    gpu.pciId = lineAfter(uevent, "PCI_ID=").value_or("");
    // A copied tree may have lost its links, and with them the device's own name.
    if (gpu.address == "device")
        gpu.address = card.filename();
    if (gpu.driver.starts_with("msm") || gpu.driver == "adreno")
        gpu.driver = "msm";
    return gpu;
}

void addNvidiaGpus(Discovery& found, const SysRoot& root, std::span<const Gpu> gpus, const std::string& nvmlFile)
{
    NvidiaSurroundings known{.gpuCount = gpus.size(), .programOf = programNames(root)};
    for (const Gpu& gpu : gpus) {
        if (gpu.driver == "nvidia")
            known.gpus.push_back({{gpu.address, gpu.model, gpu.label}, gpu.sleep});
    }
    // In a container, NVML may know GPUs that sysfs does not show.
    if (gpus.empty()) {
        known.withoutAny = {
            "drm", Phrase::tr("GPU"), Topic::GpuLoad,
            Problem{
                Phrase::tr("This machine shows no GPU."),
                Phrase::tr("If it has one, check that its driver is loaded and that /sys/class/drm lists a card.")}};
    }
    if (root.isThisMachine()) {
        found.parts.push_back(std::make_unique<NvidiaFinder>(nvmlFile, std::move(known)));
        return;
    }

    if (gpus.empty())
        found.source = known.withoutAny;
    for (const NvidiaGpu& gpu : known.gpus) {
        found.gpus.push_back({gpu.identity.model, true});
        found.parts.push_back(unavailableSource(
            gpu.identity.loadProblem({Phrase::tr("NVIDIA GPUs are read through the running driver, not from a folder."),
                                      Phrase::tr("Leave out --sysroot to read this machine's.")})));
    }
}

void addSysfsSensors(Collectors& sensors, const SysRoot& root, Gpu& gpu)
{
    if (gpu.device.empty() && gpu.driver != "kgsl" && gpu.driver != "mali")
        return;
    if (gpu.driver == "amdgpu")
        addAmdGpu(sensors, root, gpu);
    else if (gpu.driver == "i915" || gpu.driver == "xe")
        addIntelGpu(sensors, root, gpu);
    else
        addOtherGpu(sensors, root, gpu);
}

void nameGpus(std::vector<Gpu>& gpus)
{
    std::ranges::sort(gpus, {}, &Gpu::address);
    for (std::size_t number = 0; number < gpus.size(); ++number) {
        Gpu& gpu = gpus[number];
        gpu.label = gpuLabel(number, gpus.size());
        if (gpu.model.empty())
            gpu.model = gpu.driver == gpu.address ? gpu.driver : gpu.driver + ' ' + gpu.address;
    }
}

} // namespace

std::vector<Gpu> findGpusInSysfs(const SysRoot& root)
{
    std::vector<Gpu> gpus;
    for (Gpu& gpu : findGpusOutsideDrm(root))
        admit(gpus, root, std::move(gpu));
    const bool hasKgsl = std::ranges::count(gpus, "kgsl", &Gpu::driver) > 0;

    for (const std::string& name : root.list("sys/class/drm")) {
        const std::filesystem::path card = root.resolve("sys/class/drm/" + name);
        const std::filesystem::path device = numberAfter(name, "card") ? root.resolve(card / "device") : "";
        // An Instinct's partitions have cards of their own, but are no further GPUs.
        if (device.empty() || device.filename().native().starts_with("amdgpu_xcp"))
            continue;
        // A card that cannot render only drives a display, as msm's does beside KGSL and Tegra's beside its GPU.
        Gpu gpu = describeGpuDevice(root, device, card);
        const bool renders = std::ranges::any_of(root.list(device / "drm"),
                                                 [](const std::string& node) { return node.starts_with("renderD"); });
        const bool isDisplayOnly =
            (hasKgsl && gpu.driver == "msm") || gpu.driver == "drm" || gpu.driver.starts_with("tegra");
        if (!isDisplayOnly && (renders || gpu.driver == "nvidia" || FdinfoCollector::suits(gpu)))
            admit(gpus, root, std::move(gpu));
    }
    // Without nvidia-drm, NVIDIA's GPUs have no card.
    for (const std::string& name : root.list("sys/bus/pci/drivers/nvidia")) {
        if (name.find(':') != std::string::npos)
            admit(gpus, root, describeGpuDevice(root, root.resolve("sys/bus/pci/drivers/nvidia/" + name), {}));
    }
    return gpus;
}

ProgramOfProcess programNames(const SysRoot& root)
{
    // NVML may give the host's process numbers, which in a container would name other programs.
    constexpr std::string_view hostsNamespace = "pid:[4026531836]";
    if (const std::string own = root.linkText("proc/self/ns/pid"); !own.empty() && own != hostsNamespace)
        return {};
    return [root](unsigned pid) { return root.text("proc/" + std::to_string(pid) + "/comm"); };
}

GpuFinder::GpuFinder(SysRoot root, std::string nvmlFile, Clients clients)
    : LinuxFinder(std::move(root))
    , m_nvmlFile(std::move(nvmlFile))
    , m_clients(clients)
{
}

std::optional<Discovery> GpuFinder::fallback() const
{
    if (m_clients == Clients::Skipped)
        return Discovery{{"drm", Phrase::tr("GPU"), Topic::GpuLoad, noAnswerFrom("/sys/class/drm")}};
    // A client's fdinfo waits for its driver, which may be stuck on one GPU of several.
    Discovery found{{"drm-scan", Phrase::tr("GPU clients"), Topic::Other, noAnswerFrom("/proc/PID/fdinfo")}};
    found.parts.push_back(std::make_unique<GpuFinder>(root(), m_nvmlFile, Clients::Skipped));
    return found;
}

std::string GpuFinder::location() const
{
    return m_clients == Clients::Skipped ? "drm" : "drm with clients";
}

Discovery GpuFinder::discover()
{
    std::vector<Gpu> gpus = findGpusInSysfs(root());
    // A captured tree's drivers may be known from their clients alone; on this machine, no card means no clients.
    DrmClients clients(root(), gpus);
    const bool mayHaveClients =
        !root().isThisMachine() || std::ranges::any_of(gpus, [](const Gpu& gpu) { return gpu.driver != "nvidia"; });
    if (mayHaveClients && m_clients == Clients::Scanned)
        clients.scanAll();
    std::set<std::string> toldByClients;
    for (const DrmClient& client : clients.all()) {
        if (client.tellsLoad)
            toldByClients.insert(admit(gpus, root(), {{client.gpuAddress}, client.driver}).address);
    }
    nameGpus(gpus);

    // Where there are GPUs, each says for itself why it has no load.
    Discovery found;
    if (!gpus.empty())
        found.source = {"drm", Phrase::tr("GPU")};
    std::vector<Gpu> withClients;
    for (Gpu& gpu : gpus) {
        if (gpu.driver == "nvidia")
            continue;
        addSysfsSensors(found.parts, root(), gpu);

        if (gpu.countsClientTime && (FdinfoCollector::suits(gpu) || toldByClients.contains(gpu.address))) {
            withClients.push_back(gpu);
        } else if (!gpu.hasLoad) {
            found.parts.push_back(unavailableSource(
                gpu.loadProblem({Phrase::tr("The %1 driver does not publish the GPU's load.").arg(gpu.driver),
                                 Phrase::tr("Its maker's own driver may.")})));
        }
        if (!gpu.isListedByAPart)
            found.gpus.push_back({gpu.model, gpu.isDiscrete});
    }
    addNvidiaGpus(found, root(), gpus, m_nvmlFile);
    found.parts.push_back(
        std::make_unique<FdinfoCollector>(std::move(clients), withClients, root().isThisMachine() && ::geteuid() == 0));
    return found;
}

} // namespace countertop
