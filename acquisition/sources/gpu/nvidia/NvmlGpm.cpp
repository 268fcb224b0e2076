#include "acquisition/sources/gpu/nvidia/NvmlGpm.h"

#include "acquisition/sensors/GpuIdentity.h"

namespace countertop {
namespace {

// As the library lays them out.
struct GpmSupport {
    unsigned version = 1;
    unsigned isSupported = 0;
};

struct GpmMetric {
    unsigned id = 0;
    int status = Nvml::NotSupported;
    double value = 0;
    std::array<const char*, 3> names{};
};

struct GpmRequest {
    unsigned version = 1;
    unsigned count = 0;
    void* first = nullptr;
    void* second = nullptr;
    std::array<GpmMetric, 512> metrics{}; ///< It has grown from 98 to 333 under one version.
};

struct GpmFigure {
    unsigned metric;
    const char* id;
    Phrase name;
    Phrase description;
    bool isTraffic = false; ///< In MiB/s; the others are percentages.
};

const std::vector<GpmFigure>& gpmFigures()
{
    static const Phrase unit = Phrase::tr("The share of time that these units of the multiprocessors were busy.");
    static const Phrase traffic = Phrase::tr("The bytes that crossed this link.");
    static const std::vector<GpmFigure> all{
        {2, "multiprocessors", Phrase::tr("%1 multiprocessors busy"),
         Phrase::tr("The share of the multiprocessors that had work. One alone makes the GPU's load 100 %.")},
        {3, "occupancy", Phrase::tr("%1 occupancy"),
         Phrase::tr("The warps that were active, of the most there can be.")},
        {5, "tensor", Phrase::tr("%1 tensor units"), unit},
        {4, "integer", Phrase::tr("%1 integer units"), unit},
        {11, "fp64", Phrase::tr("%1 FP%2 units").arg("64"), unit},
        {12, "fp32", Phrase::tr("%1 FP%2 units").arg("32"), unit},
        {13, "fp16", Phrase::tr("%1 FP%2 units").arg("16"), unit},
        {10, "dram", Phrase::tr("%1 memory bandwidth"),
         Phrase::tr("The memory's traffic, of the most that it can carry.")},
        {20, "pcie-sent", Phrase::tr("%1 %2 sent").arg("PCIe"), traffic, true},
        {21, "pcie-received", Phrase::tr("%1 %2 received").arg("PCIe"), traffic, true},
        {61, "nvlink-sent", Phrase::tr("%1 %2 sent").arg("NVLink"), traffic, true},
        {60, "nvlink-received", Phrase::tr("%1 %2 received").arg("NVLink"), traffic, true},
    };
    return all;
}

} // namespace

bool NvmlGpm::isSupported(const Nvml& nvml, Nvml::Device device)
{
    GpmSupport support;
    void* trial = nullptr;
    if (nvml.call("nvmlGpmQueryDeviceSupport", device, &support) != Nvml::Success || support.isSupported == 0 ||
        nvml.call("nvmlGpmSampleAlloc", &trial) != Nvml::Success)
        return false;
    const int status = nvml.call("nvmlGpmSampleGet", device, trial);
    nvml.call("nvmlGpmSampleFree", trial);
    return status == Nvml::Success;
}

NvmlGpm::NvmlGpm(Nvml nvml, std::shared_ptr<NvmlConnection> connection, GpuIdentity gpu)
    : m_nvml(nvml)
    , m_connection(std::move(connection))
    , m_gpu(std::move(gpu))
{
}

Discovery NvmlGpm::discover()
{
    Discovery found;
    for (const GpmFigure& figure : gpmFigures()) {
        Counter& counter = found.counters.emplace_back(m_gpu.counter(
            std::string("gpm/") + figure.id, figure.name, figure.description,
            figure.isTraffic ? Unit::Byte : Unit::Percent, figure.isTraffic ? Role::None : Role::GpuPartLoad));
        counter.isExclusive = true;
        counter.kind = figure.isTraffic ? Kind::Amount : Kind::Level;
    }
    return found;
}

void NvmlGpm::select(const Wanted& wanted)
{
    if (!wantsAny(wanted)) {
        freeSamples();
        m_use.reset();
    } else if (!m_use) {
        m_use.emplace(m_connection, false);
    }
}

void NvmlGpm::sample(Timestamp now, SampleSink& out)
{
    // The library refuses samples that lie closer. The next read covers this time too.
    constexpr Duration closestSamples = 110ms;
    if (!m_use || (m_lastSample && now - *m_lastSample < closestSamples))
        return;
    const auto query = [&](const Nvml& /*nvml*/, Nvml::Device device, double& /*figure*/) {
        return takeSample(device, now, out);
    };
    m_lastSample = m_use->ask(query, now).figure ? std::optional(now) : std::nullopt;
}

int NvmlGpm::takeSample(Nvml::Device device, Timestamp now, SampleSink& out)
{
    for (void*& sample : m_samples) {
        if (const int status = sample == nullptr ? m_nvml.call("nvmlGpmSampleAlloc", &sample) : Nvml::Success;
            status != Nvml::Success)
            return status;
    }
    std::swap(m_samples[0], m_samples[1]);
    if (const int status = m_nvml.call("nvmlGpmSampleGet", device, m_samples[1]);
        status != Nvml::Success || !m_lastSample)
        return status;

    const std::vector<GpmFigure>& figures = gpmFigures();
    GpmRequest request{.count = static_cast<unsigned>(figures.size()), .first = m_samples[0], .second = m_samples[1]};
    for (std::size_t counter = 0; counter < figures.size(); ++counter)
        request.metrics.at(counter).id = figures[counter].metric;
    const int status = m_nvml.call("nvmlGpmMetricsGet", &request);
    const TimeRange span{*m_lastSample, now};
    for (std::size_t counter = 0; counter < figures.size() && status == Nvml::Success; ++counter) {
        const GpmMetric& metric = request.metrics.at(counter);
        constexpr double mebibyte = 1 << 20;
        if (metric.status == Nvml::Success && metric.value >= 0)
            out.add(counter, {span, figures[counter].isTraffic ? metric.value * mebibyte * toSeconds(span.length())
                                                               : std::min(metric.value, 100.0)});
    }
    return status;
}

void NvmlGpm::freeSamples()
{
    for (void*& sample : m_samples) {
        if (sample != nullptr)
            m_nvml.call("nvmlGpmSampleFree", std::exchange(sample, nullptr));
    }
    m_lastSample.reset();
}

} // namespace countertop
