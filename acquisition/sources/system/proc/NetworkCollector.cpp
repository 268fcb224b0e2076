#include "acquisition/sources/system/proc/NetworkCollector.h"

#include "acquisition/text/KernelText.h"

namespace countertop {

NetworkCollector::NetworkCollector(const SysRoot& root)
    : TrafficCollector({"network", Phrase::tr("Network")}, root.file("proc/net/dev", KernelFile::Delivery::PageByPage))
    , m_root(root)
    , m_anyHasHardware(
          std::ranges::any_of(root.list("sys/class/net"), [this](const auto& device) { return hasHardware(device); }))
{
}

std::optional<TrafficCollector::Row> NetworkCollector::parseRow(std::string_view line) const
{
    // Old kernels put no space after the colon. Eight figures for receiving follow, then eight for sending.
    const std::size_t colon = line.rfind(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    std::string_view figures = line.substr(colon + 1);
    std::array<std::string_view, 9> words;
    for (std::string_view& word : words)
        word = takeWord(figures);
    const auto received = parseCount(words.front());
    const auto sent = parseCount(words.back());
    if (!received || !sent)
        return std::nullopt;
    return Row{trimmed(line.substr(0, colon)), {*received, *sent}};
}

bool NetworkCollector::isPhysical(const std::string& device) const
{
    // In a container the way out is a virtual interface.
    return m_anyHasHardware ? hasHardware(device) : device != "lo";
}

Counter NetworkCollector::totalCounter(Direction direction) const
{
    if (direction == In) {
        return {CounterId("network/received"), Phrase::tr("Network received"),
                Phrase::tr("Bytes received by all physical interfaces.")};
    }
    return {CounterId("network/sent"), Phrase::tr("Network sent"),
            Phrase::tr("Bytes sent by all physical interfaces.")};
}

std::optional<Counter> NetworkCollector::deviceCounter(const std::string& device, Direction direction) const
{
    // A container's end of a veth pair gets a random name each time.
    if (device.starts_with("veth"))
        return std::nullopt;
    if (direction == In) {
        return Counter{CounterId("network/" + device + "/received"), Phrase::tr("%1 received").arg(device),
                       Phrase::tr("Bytes received by %1.").arg(device)};
    }
    return Counter{CounterId("network/" + device + "/sent"), Phrase::tr("%1 sent").arg(device),
                   Phrase::tr("Bytes sent by %1.").arg(device)};
}

bool NetworkCollector::hasHardware(const std::string& device) const
{
    return m_root.exists("sys/class/net/" + device + "/device");
}

} // namespace countertop
