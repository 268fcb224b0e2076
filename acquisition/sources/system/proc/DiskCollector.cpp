#include "acquisition/sources/system/proc/DiskCollector.h"

#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

/// For a capture that has no sys/block to ask.
bool isNamedLikeAWholeDisk(std::string_view name)
{
    if (name.starts_with("nvme") || name.starts_with("mmcblk"))
        return name.find_first_of("pt") == std::string_view::npos;
    const bool isLettered =
        name.starts_with("sd") || name.starts_with("vd") || name.starts_with("hd") || name.starts_with("xvd");
    return isLettered && name.find_first_of("0123456789") == std::string_view::npos;
}

} // namespace

DiskCollector::DiskCollector(const SysRoot& root)
    : TrafficCollector({"disk", Phrase::tr("Disks")}, root.file("proc/diskstats", KernelFile::Delivery::PageByPage))
    , m_root(root)
{
}

std::optional<TrafficCollector::Row> DiskCollector::parseRow(std::string_view line) const
{
    // Whatever the disk's own sector size is.
    constexpr std::uint64_t sectorBytes = 512;

    // major minor name reads merged sectors ms writes merged sectors
    std::array<std::string_view, 10> words;
    for (std::string_view& word : words)
        word = takeWord(line);
    const auto read = parseCount(words[5]);
    const auto written = parseCount(words[9]);
    if (!read || !written)
        return std::nullopt;
    return Row{words[2], {*read * sectorBytes, *written * sectorBytes}};
}

bool DiskCollector::isPhysical(const std::string& device) const
{
    if (!m_root.exists("sys/block"))
        return isNamedLikeAWholeDisk(device);
    // Partitions are not in sys/block, and RAID, loop and mapped devices have no "device". The paths to a multipath
    // NVMe namespace are hidden, and repeat its traffic.
    const std::string folder = "sys/block/" + device;
    return m_root.exists(folder + "/device") && m_root.text(folder + "/hidden") != "1";
}

Counter DiskCollector::totalCounter(Direction direction) const
{
    if (direction == In)
        return {CounterId("disk/read"), Phrase::tr("Disk read"), Phrase::tr("Bytes read from all physical disks.")};
    return {CounterId("disk/write"), Phrase::tr("Disk write"), Phrase::tr("Bytes written to all physical disks.")};
}

std::optional<Counter> DiskCollector::deviceCounter(const std::string& device, Direction direction) const
{
    if (!isPhysical(device))
        return std::nullopt;
    const std::string prefix = "disk/" + stableName(device);
    if (direction == In) {
        return Counter{CounterId(prefix + "/read"), Phrase::tr("%1 read").arg(device),
                       Phrase::tr("Bytes read from %1.").arg(device)};
    }
    return Counter{CounterId(prefix + "/write"), Phrase::tr("%1 write").arg(device),
                   Phrase::tr("Bytes written to %1.").arg(device)};
}

std::string DiskCollector::stableName(const std::string& device) const
{
    // "sda" and "nvme0n1" go to whichever disk answers first at boot.
    const std::string folder = "sys/block/" + device;
    for (const char* file : {"/wwid", "/device/wwid", "/serial", "/device/serial"}) {
        const std::string identity = m_root.text(folder + file);
        if (identity.empty())
            continue;
        const std::string model = idPart(m_root.text(folder + "/device/model"));
        return (model.empty() ? "" : model + "-") + shortHash(identity);
    }
    return device;
}

} // namespace countertop
