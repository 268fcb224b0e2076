#include "acquisition/sources/power/emi/DeviceMeter.h"

namespace countertop {
namespace {

constexpr Duration meterRetryPause = 1s;

} // namespace

DeviceMeter::DeviceMeter(std::unique_ptr<Device> device, EmiMetadata metadata)
    : m_device(std::move(device))
    , m_metadata(std::move(metadata))
    , m_measurement(m_metadata.measurementSize())
{
}

std::vector<std::string> DeviceMeter::channelNames() const
{
    std::vector<std::string> names(m_metadata.channels.size());
    std::ranges::transform(m_metadata.channels, names.begin(), &EmiChannel::name);
    return names;
}

void DeviceMeter::read(Timestamp now, std::span<std::optional<EmiReading>> readings)
{
    if (now < m_nextAttempt)
        return;
    m_isOpen = m_isOpen || isStillTheSame();
    const DeviceReply reply = m_isOpen ? m_device->ask(emiMeasurementRequest, {}, m_measurement) : DeviceReply();
    if (reply.error != Win32Error::None || reply.bytes.size() < m_measurement.size()) {
        release();
        m_nextAttempt = now + meterRetryPause;
        return;
    }
    for (std::size_t channel = 0; channel < readings.size(); ++channel)
        readings[channel] = decodeEmiReading(reply.bytes, m_metadata.channels[channel].slot);
}

void DeviceMeter::release()
{
    m_device->close();
    m_isOpen = false;
}

std::string DeviceMeter::location() const
{
    std::string where = m_device->path() + ' ' + std::to_string(m_metadata.slotCount);
    for (const EmiChannel& channel : m_metadata.channels)
        where += ' ' + std::to_string(channel.slot) + ' ' + channel.name;
    return where;
}

bool DeviceMeter::isStillTheSame()
{
    // A driver that was restarted may have put other channels in the slots.
    const auto answer = readEmiMetadata(*m_device);
    const auto* metadata = std::get_if<EmiMetadata>(&answer);
    m_hasChanged = metadata != nullptr && *metadata != m_metadata;
    return metadata != nullptr && !m_hasChanged;
}

} // namespace countertop
