#include "acquisition/sources/power/emi/EmiFinder.h"

#include "acquisition/sensors/Sensor.h"
#include "acquisition/sources/power/emi/DeviceMeter.h"
#include "acquisition/sources/power/emi/EmiCollector.h"
#include "acquisition/sources/power/emi/PdhMeter.h"
#include "acquisition/text/IdParts.h"

namespace countertop {
namespace {

Source emiSource(std::optional<Problem> problem = {})
{
    return {"emi", Phrase::tr("Energy meters"), Topic::Power, std::move(problem)};
}

struct MeterSurvey {
    std::vector<std::unique_ptr<EnergyMeter>> meters;
    std::vector<Source> unusable;
    bool wasDenied = false;
};

MeterSurvey surveyMeters(Devices devices)
{
    MeterSurvey survey;
    for (std::unique_ptr<Device>& device : devices) {
        auto answer = readEmiMetadata(*device);
        if (auto* metadata = std::get_if<EmiMetadata>(&answer)) {
            survey.meters.push_back(std::make_unique<DeviceMeter>(std::move(device), std::move(*metadata)));
            continue;
        }
        device->close();
        const EmiFault& fault = std::get<EmiFault>(answer);
        const Phrase remedy = fault.isDenial
                                  ? Phrase::tr("Start the agent as an administrator.")
                                  : Phrase::tr("Update the firmware, or the driver of %1.").arg(device->path());
        survey.unusable.push_back({"emi-" + shortHash(device->path()), Phrase::tr("Energy meter"), Topic::Power,
                                   Problem{fault.reason, remedy}});
        survey.wasDenied = survey.wasDenied || fault.isDenial;
    }
    return survey;
}

void addChannelsOf(EnergyMeter& meter, std::vector<FoundChannel>& channels)
{
    const std::vector<std::string> names = meter.channelNames();
    std::vector<std::optional<EmiReading>> readings(names.size());
    // The time only decides when a failed read is tried again, and this one should not hold back the first real one.
    meter.read(Timestamp(), readings);
    meter.release();
    for (std::size_t channel = 0; channel < names.size(); ++channel) {
        const std::optional<EmiReading>& reading = readings[channel];
        channels.push_back({names[channel], reading && reading->picowattHours == 0});
    }
}

} // namespace

EmiFinder::EmiFinder(Devices devices, PdhOpener openQuery, EmiSurroundings surroundings)
    : m_devices(std::move(devices))
    , m_openQuery(std::move(openQuery))
    , m_surroundings(surroundings)
{
}

Discovery EmiFinder::discover()
{
    MeterSurvey survey = surveyMeters(std::move(m_devices));
    // The performance counters show every meter, so they replace all devices: no channel is recorded twice.
    if (std::unique_ptr<EnergyMeter> fallback = survey.wasDenied ? openPdhMeter(m_openQuery) : nullptr) {
        survey = {};
        survey.meters.push_back(std::move(fallback));
    }

    Discovery found{emiSource()};
    if (survey.meters.empty() && survey.unusable.empty()) {
        found.source.problem = {Phrase::tr("Windows shows no energy meter on this machine."),
                                Phrase::tr("A processor's meters need Windows 11, outside a virtual machine. Windows "
                                           "10 has them only on boards with a metering chip.")};
    } else if (survey.meters.empty()) {
        found.source.problem = survey.unusable.front().problem;
        survey.unusable.erase(survey.unusable.begin());
    }

    std::vector<FoundChannel> channels;
    for (const auto& meter : survey.meters)
        addChannelsOf(*meter, channels);
    m_surroundings.hasUnreadMeter = !survey.unusable.empty();
    const std::vector<EmiCounter> counters = describeEmiChannels(channels, m_surroundings);

    std::span rest(counters);
    for (std::unique_ptr<EnergyMeter>& meter : survey.meters) {
        const std::size_t count = meter->channelNames().size();
        found.parts.push_back(std::make_unique<EmiCollector>(std::move(meter), rest.first(count)));
        rest = rest.subspan(count);
    }
    for (Source& source : survey.unusable)
        found.parts.push_back(unavailableSource(std::move(source)));
    return found;
}

std::optional<Discovery> EmiFinder::fallback() const
{
    // Which channels may be added up cannot be told without all of them.
    return m_devices.empty() ? std::nullopt : std::optional(Discovery{emiSource(noAnswerFrom("EMI"))});
}

} // namespace countertop
