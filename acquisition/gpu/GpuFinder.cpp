#include "acquisition/gpu/GpuFinder.h"

#include "acquisition/gpu/Drivers.h"
#include "acquisition/gpu/FdinfoCollector.h"
#include "acquisition/gpu/NvidiaCollector.h"
#include "acquisition/gpu/PciNames.h"
#include "acquisition/linux/KernelText.h"

#include <set>

namespace countertop {
namespace {

/// Adds a GPU unless one with its address is known, and returns whichever stands for it.
Gpu& admit(std::vector<Gpu>& gpus, const SysRoot& root, Gpu gpu)
{
    if (const auto known = std::ranges::find(gpus, gpu.address, &Gpu::address); known != gpus.end())
        return *known;
    gpu.sleep = std::make_shared<GpuSleep>(root, gpu.device, gpu.card);
    return gpus.emplace_back(std::move(gpu));
}

Gpu describeGpuDevice(const SysRoot& root, const std::filesystem::path& device, const std::filesystem::path& card)
{
    const std::string uevent = root.text(device / "uevent");
    const std::optional<std::string_view> slot = lineAfter(uevent, "PCI_SLOT_NAME=");
    Gpu gpu{.address = slot ? std::string(*slot) : device.filename().string(),
            .driver = std::string(
                lineAfter(uevent, "DRIVER=").value_or(root.exists(device / "gpu_busy_percent") ? "amdgpu" : "")),
            .device = device,
            .card = card,
            .model = pciDeviceName(root, lineAfter(uevent, "PCI_ID=").value_or("")),
            .isDiscrete = slot.has_value()};
    // A copied tree may have lost its links, and with them the device's own name.
    if (gpu.address == "device")
        gpu.address = card.filename();
    if (gpu.driver.starts_with("msm") || gpu.driver == "adreno")
        gpu.driver = "msm";
    return gpu;
}

std::vector<Gpu> findGpusInSysfs(const SysRoot& root)
{
    std::vector<Gpu> gpus;
    for (Gpu& gpu : findGpusOutsideDrm(root))
        admit(gpus, root, std::move(gpu));
    const bool hasKgsl = std::ranges::count(gpus, "kgsl", &Gpu::driver) > 0;

    for (const std::string& name : root.list("sys/class/drm")) {
        const std::filesystem::path card = root.resolve("sys/class/drm/" + name);
        const std::filesystem::path device = numberAfter(name, "card") ? root.resolve(card / "device") : "";
        if (device.empty())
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

/// Adds the GPUs that only NVML knows, as in a container, and the names of all. Returns why it cannot be used.
std::optional<Problem> consultNvml(const Nvml* nvml, std::vector<Gpu>& gpus, const SysRoot& root)
{
    if (!root.isThisMachine()) {
        return Problem{Phrase::tr("NVIDIA GPUs are read through the running driver, not from a folder."),
                       Phrase::tr("Leave out --sysroot to read this machine's.")};
    }
    if (nvml == nullptr) {
        return Problem{Phrase::tr("NVIDIA's management library, libnvidia-ml.so.1, cannot be loaded."),
                       Phrase::tr("Install it from your driver's packages; on Debian that is libnvidia-ml1.")};
    }
    // Starting the library wakes every NVIDIA GPU.
    if (std::ranges::any_of(gpus, [](const Gpu& gpu) { return gpu.driver == "nvidia" && !gpu.isAwake(); }))
        return std::nullopt;

    std::vector<Nvml::Found> found;
    if (const int status = nvml->listGpus(found); status != Nvml::Success) {
        return Problem{
            Phrase::tr("NVIDIA's management library does not start (status %1).").arg(std::to_string(status)),
            Phrase::tr("Check that nvidia-smi works. After an update of the driver, reboot.")};
    }
    for (const auto& [address, name] : found) {
        Gpu& gpu = admit(gpus, root, {.address = address, .driver = "nvidia", .isDiscrete = true});
        gpu.model = name.empty() ? gpu.model : name;
    }
    return std::nullopt;
}

void addSysfsSensors(Collectors& sensors, const SysRoot& root, Gpu& gpu)
{
    if (gpu.device.empty() && gpu.driver != "kgsl")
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
        gpu.label = gpus.size() == 1 ? "GPU" : "GPU " + std::to_string(number);
        if (gpu.model.empty())
            gpu.model = gpu.driver == gpu.address ? gpu.driver : gpu.driver + ' ' + gpu.address;
    }
}

} // namespace

GpuFinder::GpuFinder(SysRoot root, std::string nvmlFile)
    : LinuxFinder(std::move(root))
    , m_nvmlFile(std::move(nvmlFile))
{
}

Discovery GpuFinder::discover()
{
    std::vector<Gpu> gpus = findGpusInSysfs(root());
    // A captured tree's drivers may be known from their clients alone; on this machine, no card means no clients.
    DrmClients clients(root(), gpus);
    if (!root().isThisMachine() || std::ranges::any_of(gpus, [](const Gpu& gpu) { return gpu.driver != "nvidia"; }))
        clients.scanAll();
    std::set<std::string> toldByClients;
    for (const DrmClient& client : clients.all()) {
        if (client.tellsLoad)
            toldByClients.insert(admit(gpus, root(), {.address = client.gpuAddress, .driver = client.driver}).address);
    }

    const std::shared_ptr<const Nvml> nvml = root().isThisMachine() ? Nvml::load(m_nvmlFile) : nullptr;
    const std::optional<Problem> nvmlProblem = consultNvml(nvml.get(), gpus, root());
    nameGpus(gpus);

    // Where there are GPUs, each says for itself why it has no load.
    Discovery found{{"drm", Phrase::tr("GPU"), gpus.empty() ? Topic::GpuLoad : Topic::Other}};
    std::vector<Gpu> withClients;
    for (Gpu& gpu : gpus) {
        if (gpu.driver != "nvidia")
            addSysfsSensors(found.parts, root(), gpu);
        else if (nvmlProblem)
            found.parts.push_back(unavailableSource(gpu.loadProblem(*nvmlProblem)));
        else
            found.parts.push_back(std::make_unique<NvidiaCollector>(nvml, gpu));

        if (gpu.countsClientTime && (FdinfoCollector::suits(gpu) || toldByClients.contains(gpu.address))) {
            withClients.push_back(gpu);
        } else if (!gpu.hasLoad && gpu.driver != "nvidia") {
            found.parts.push_back(unavailableSource(
                gpu.loadProblem({Phrase::tr("The %1 driver does not publish the GPU's load.").arg(gpu.driver),
                                 Phrase::tr("Its maker's own driver may.")})));
        }
        found.gpus.push_back({gpu.model, gpu.isDiscrete});
    }
    found.parts.push_back(
        std::make_unique<FdinfoCollector>(std::move(clients), withClients, root().isThisMachine() && ::geteuid() == 0));

    if (gpus.empty()) {
        found.source.problem = {
            Phrase::tr("This machine shows no GPU."),
            Phrase::tr("If it has one, check that its driver is loaded and that /sys/class/drm lists a card.")};
    }
    return found;
}

} // namespace countertop
