#include "acquisition/sources/gpu/nvidia/NvmlPrograms.h"

#include "acquisition/text/IdParts.h"

#include <array>
#include <set>

namespace countertop {

NvmlPrograms::NvmlPrograms(std::shared_ptr<NvmlConnection> connection, GpuIdentity gpu, ProgramOfProcess programOf)
    : m_connection(std::move(connection))
    , m_gpu(std::move(gpu))
    , m_programOf(std::move(programOf))
{
}

void NvmlPrograms::findPrograms(const Nvml& nvml, Nvml::Device device)
{
    fetchNewSamples(nvml, device);
    for (const auto& [program, load] : loadByProgram())
        m_programs.push_back(program);
}

Discovery NvmlPrograms::discover()
{
    Discovery found;
    for (const std::string& program : m_programs)
        found.counters.push_back(m_gpu.programLoadCounter(program));
    return found;
}

void NvmlPrograms::select(const Wanted& wanted)
{
    if (!wantsAny(wanted)) {
        m_use.reset();
        m_wasAnswered = false;
    } else if (!m_use) {
        m_use.emplace(m_connection, false);
    }
}

std::map<std::string, double> NvmlPrograms::readLoads(Timestamp now)
{
    const NvmlQuery fetch = [this](const Nvml& nvml, Nvml::Device device, double& /*figure*/) {
        return fetchNewSamples(nvml, device);
    };
    const bool isAnswered = m_use && m_use->ask(fetch, now).figure;
    // The first answer after a pause holds samples from any time in it.
    if (!std::exchange(m_wasAnswered, isAnswered) || !isAnswered)
        m_samples.clear();
    return loadByProgram();
}

void NvmlPrograms::sample(Timestamp now, SampleSink& out)
{
    std::map<std::string, double> loads = readLoads(now);
    for (std::size_t counter = 0; counter < m_programs.size(); ++counter) {
        const auto load = loads.extract(m_programs[counter]);
        out.level(counter, now, load.empty() ? std::nullopt : std::optional(load.mapped()));
    }
    if (!loads.empty())
        out.askForRescan();
}

int NvmlPrograms::fetchNewSamples(const Nvml& nvml, Nvml::Device device)
{
    constexpr unsigned usualCount = 256;
    constexpr unsigned mostSamples = 65'536;
    unsigned count = usualCount;
    const auto fetch = [&] {
        m_samples.assign(count, {});
        return nvml.call("nvmlDeviceGetProcessUtilization", device, m_samples.data(), &count, m_newestSeen);
    };
    int status = fetch();
    if (status == Nvml::BufferTooSmall && count <= mostSamples)
        status = fetch();

    m_samples.resize(status == Nvml::Success ? std::min<std::size_t>(count, m_samples.size()) : 0);
    for (const ProcessSample& sample : m_samples)
        m_newestSeen = std::max(m_newestSeen, sample.microseconds);
    return status == Nvml::NotFound ? Nvml::Success : status; // It has no new samples.
}

std::map<std::string, double> NvmlPrograms::loadByProgram()
{
    // Each process counts once, with its newest sample.
    std::ranges::sort(m_samples, std::greater(), &ProcessSample::microseconds);
    std::set<unsigned> counted;
    std::map<std::string, std::array<unsigned, 3>> engines;
    for (const ProcessSample& sample : m_samples) {
        if (std::max({sample.shaders, sample.encoder, sample.decoder}) > 100 || !counted.insert(sample.pid).second)
            continue;
        if (const std::string name = m_programOf(sample.pid); !name.empty()) {
            auto& [shaders, encoder, decoder] = engines[idPart(name).empty() ? "unnamed" : name];
            shaders += sample.shaders;
            encoder += sample.encoder;
            decoder += sample.decoder;
        }
    }
    std::map<std::string, double> loads;
    for (const auto& [program, sums] : engines)
        loads[program] = std::min(std::ranges::max(sums), 100U);
    return loads;
}

} // namespace countertop
