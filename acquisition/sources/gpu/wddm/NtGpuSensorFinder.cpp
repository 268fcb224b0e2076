#include "acquisition/sources/gpu/wddm/NtGpuSensorFinder.h"

#include "acquisition/sources/gpu/wddm/CardPowerCollector.h"
#include "acquisition/sources/gpu/wddm/D3dkmt.h"

namespace countertop {

NtGpuSensorFinder::NtGpuSensorFinder(DisplayAdapter adapter, GpuIdentity gpu, std::shared_ptr<GpuSleep> sleep,
                                     NtGpuSurroundings surroundings)
    : m_adapter(std::move(adapter))
    , m_gpu(std::move(gpu))
    , m_sleep(std::move(sleep))
    , m_surroundings(std::move(surroundings))
{
}

Discovery NtGpuSensorFinder::discover()
{
    const bool isAsleep = m_adapter.isAsleep();
    const bool isCard = m_adapter.seemsDiscrete();
    Discovery found{.gpus = {{m_gpu.model, isCard}}};
    // The library is not started for an integrated GPU, since that may wake a card of the same maker.
    if (m_adapter.pci && isCard && (m_adapter.isAmd() || m_adapter.isIntel()))
        addPower(found, *m_adapter.pci, isAsleep);
    if (m_adapter.luid && (isCard || !isAsleep))
        addCooling(found.parts, *m_adapter.luid, isAsleep);
    return found;
}

std::optional<Discovery> NtGpuSensorFinder::fallback() const
{
    return Discovery{.source = withoutPower(noAnswerFrom(m_gpu.model)),
                     .gpus = {{m_gpu.model, m_adapter.seemsDiscrete()}}};
}

void NtGpuSensorFinder::addPower(Discovery& found, DisplayAdapter::PciPlace place, bool isAsleep) const
{
    const bool isAmd = m_adapter.isAmd();
    const std::string& file = isAmd ? m_surroundings.adlFile : m_surroundings.igclFile;
    // It is not even loaded before the card is awake.
    const auto open = [isAmd, file, place] { return (isAmd ? openRadeon : openArc)(DriverLibrary(file), place); };
    const std::unique_ptr<CardMeter> meter = isAsleep ? nullptr : open();
    if (meter && meter->isIntegrated()) {
        found.gpus.front().isDiscrete = false;
    } else if (isAsleep || (meter && meter->read())) {
        const Counter counter =
            m_gpu.counter(isAmd ? "power1" : "energy1", Phrase::tr("%1 board"),
                          Phrase::tr("The board's power, or the chip's where the driver tells no more."),
                          isAmd ? Unit::Watt : Unit::Joule, Role::DiscreteGpuPower);
        found.parts.push_back(std::make_unique<CardPowerCollector>(counter, open, m_sleep));
    } else {
        found.parts.push_back(unavailableSource(
            withoutPower({Phrase::tr("%1 gives no watts for %2.").arg(file).arg(m_gpu.model),
                          Phrase::tr("Install the current driver of the GPU's maker. Old cards measure none.")})));
    }
}

void NtGpuSensorFinder::addCooling(Collectors& sensors, Luid luid, bool isAsleep) const
{
    const DriverLibrary gdi(m_surroundings.gdiFile);
    const auto add = [&](const Counter& counter, std::optional<double> GpuCooling::* figure) {
        const auto read = [gdi, luid, figure, sleep = m_sleep] {
            const bool isAwake = sleep->state(BootClock::now()) == GpuSleep::State::Awake;
            return isAwake ? readGpuCooling(gdi, luid).*figure : std::nullopt;
        };
        sensors.push_back(
            levelSensor(counter, std::to_string(static_cast<std::uint64_t>(luid)), read, temperaturePeriod));
    };
    if (isAsleep || readGpuCooling(gdi, luid).celsius) {
        add(m_gpu.counter("temp1", Phrase::tr("%1 temperature"), Phrase::tr("The temperature of the chip."),
                          Unit::Celsius, Role::GpuTemperature),
            &GpuCooling::celsius);
    }
    // Unasked, a fan that stands could not be told from none.
    if (!isAsleep && hasGpuFan(gdi, luid)) {
        add(m_gpu.counter("fan1", Phrase::tr("%1 fan"), Phrase::tr("The fan's speed, as the driver reports it."),
                          Unit::Rpm),
            &GpuCooling::fanRpm);
    }
}

Source NtGpuSensorFinder::withoutPower(Problem problem) const
{
    return {"gpu-power-" + m_gpu.address, Phrase::tr("%1 board").arg(m_gpu.label), Topic::Power, std::move(problem)};
}

} // namespace countertop
