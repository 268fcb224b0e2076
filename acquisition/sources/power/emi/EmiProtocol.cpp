#include "acquisition/sources/power/emi/EmiProtocol.h"

#include <array>

namespace countertop {
namespace {

constexpr std::size_t emiReadingSize = 16;
constexpr std::size_t largestEmiMetadata = 65'536;
constexpr std::size_t mostEmiChannels = 256;
constexpr std::uint32_t picowattHourUnit = 0;

/// Where a channel's fields lie in a block. Its name follows the name's size.
struct EmiChannelLayout {
    std::size_t unitAt = 0;
    std::size_t nameSizeAt = 0;
};

/// Returns where the channel ends, or nothing if it does not fit the block.
std::optional<std::size_t> takeEmiChannel(EmiMetadata& metadata, Bytes block, EmiChannelLayout layout)
{
    const std::size_t nameAt = layout.nameSizeAt + 2;
    if (nameAt > block.size())
        return std::nullopt;
    const std::size_t nameSize = numberAt<std::uint16_t>(block, layout.nameSizeAt);
    if (nameSize == 0 || nameSize % 2 != 0 || nameAt + nameSize > block.size())
        return std::nullopt;
    if (numberAt<std::uint32_t>(block, layout.unitAt) == picowattHourUnit)
        metadata.channels.push_back({textFromUtf16(block.subspan(nameAt, nameSize)), metadata.slotCount});
    ++metadata.slotCount;
    return nameAt + nameSize;
}

EmiFault brokenAt(std::size_t offset)
{
    return {Phrase::tr("An energy meter's description of itself is broken at byte %1.").arg(std::to_string(offset))};
}

std::variant<EmiMetadata, EmiFault> decodeEmiVersion1(Bytes block)
{
    constexpr EmiChannelLayout onlyChannel{.unitAt = 0, .nameSizeAt = 70};
    EmiMetadata metadata;
    if (!takeEmiChannel(metadata, block, onlyChannel))
        return brokenAt(onlyChannel.nameSizeAt);
    return metadata;
}

std::variant<EmiMetadata, EmiFault> decodeEmiVersion2(Bytes block)
{
    constexpr std::size_t countAt = 66;
    std::size_t channelAt = countAt + 2;
    const std::size_t count = channelAt <= block.size() ? numberAt<std::uint16_t>(block, countAt) : 0;
    if (count == 0 || count > mostEmiChannels)
        return brokenAt(countAt);

    // Channels follow each other without padding.
    EmiMetadata metadata;
    while (metadata.slotCount < count) {
        const auto end = takeEmiChannel(metadata, block, {.unitAt = channelAt, .nameSizeAt = channelAt + 4});
        if (!end)
            return brokenAt(channelAt);
        channelAt = *end;
    }
    return metadata;
}

std::optional<EmiFault> faultOf(const DeviceReply& reply, std::size_t leastSize)
{
    if (reply.error == Win32Error::AccessDenied)
        return EmiFault{Phrase::tr("Windows denies access to an energy meter."), true};
    if (reply.error != Win32Error::None) {
        return EmiFault{Phrase::tr("An energy meter does not answer (Windows error %1).")
                            .arg(std::to_string(static_cast<std::uint32_t>(reply.error)))};
    }
    if (reply.bytes.size() < leastSize)
        return EmiFault{Phrase::tr("An energy meter's answer is cut short.")};
    return std::nullopt;
}

} // namespace

std::size_t EmiMetadata::measurementSize() const
{
    return slotCount * emiReadingSize;
}

std::variant<EmiMetadata, EmiFault> decodeEmiMetadata(unsigned version, Bytes block)
{
    if (version != 1 && version != 2) {
        return EmiFault{Phrase::tr("An energy meter speaks version %1 of the interface; only 1 and 2 are known.")
                            .arg(std::to_string(version))};
    }
    auto decoded = version == 1 ? decodeEmiVersion1(block) : decodeEmiVersion2(block);
    if (const auto* metadata = std::get_if<EmiMetadata>(&decoded); metadata != nullptr && metadata->channels.empty())
        return EmiFault{Phrase::tr("An energy meter counts in an unknown unit.")};
    return decoded;
}

std::variant<EmiMetadata, EmiFault> readEmiMetadata(Device& device)
{
    std::array<std::uint8_t, 2> version{};
    if (const auto fault = faultOf(device.ask(emiVersionRequest, {}, version), version.size()))
        return *fault;
    std::array<std::uint8_t, 4> sizeBytes{};
    if (const auto fault = faultOf(device.ask(emiMetadataSizeRequest, {}, sizeBytes), sizeBytes.size()))
        return *fault;
    const auto size = numberAt<std::uint32_t>(sizeBytes, 0);
    if (size == 0 || size > largestEmiMetadata)
        return EmiFault{Phrase::tr("An energy meter claims a description of %1 bytes.").arg(std::to_string(size))};

    std::vector<std::uint8_t> block(size);
    const DeviceReply reply = device.ask(emiMetadataRequest, {}, block);
    if (const auto fault = faultOf(reply, 0))
        return *fault;
    return decodeEmiMetadata(numberAt<std::uint16_t>(version, 0), reply.bytes);
}

EmiReading decodeEmiReading(Bytes measurement, std::size_t slot)
{
    const std::size_t offset = slot * emiReadingSize;
    return {numberAt<std::uint64_t>(measurement, offset), numberAt<std::uint64_t>(measurement, offset + 8)};
}

} // namespace countertop
