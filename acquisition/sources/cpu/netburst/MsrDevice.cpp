#include "acquisition/sources/cpu/netburst/MsrDevice.h"

#include <fcntl.h>

#include <cerrno>

namespace countertop::netburst {
namespace {

Problem openingProblem(const std::string& path, int error)
{
    if (error == ENOENT || error == ENXIO || error == ENODEV)
        return {Phrase::tr("%1 is missing.").arg(path), Phrase::tr("Run \"sudo modprobe msr\".")};
    if ((error == EACCES || error == EPERM) && ::geteuid() != 0)
        return {Phrase::tr("%1 is open to root only.").arg(path), Phrase::tr("Run this as root, or leave out :msr."),
                true};
    return {Phrase::tr("%1 cannot be opened: %2.").arg(path).arg(std::generic_category().message(error)),
            Phrase::tr("It needs the capability CAP_SYS_RAWIO, which a container may lack.")};
}

Problem writingProblem(const SysRoot& root)
{
    if (root.text("sys/module/msr/parameters/allow_writes") == "off") {
        return {Phrase::tr("The kernel refuses to write registers: msr.allow_writes is off."),
                Phrase::tr("Run \"echo on | sudo tee /sys/module/msr/parameters/allow_writes\", or leave out :msr.")};
    }
    return {Phrase::tr("The kernel is in lockdown, and refuses to write registers even for root."),
            Phrase::tr("Boot without lockdown, or leave out :msr.")};
}

} // namespace

MsrDevice::MsrDevice(Core core, FileDescriptor file)
    : m_core(std::move(core))
    , m_file(std::move(file))
{
}

std::optional<std::uint64_t> MsrDevice::read(Address address) const
{
    std::uint64_t value = 0;
    const bool isRead = ::pread(m_file.number(), &value, sizeof value, static_cast<off_t>(address)) == sizeof value;
    return isRead ? std::optional(value) : std::nullopt;
}

bool MsrDevice::write(Address address, std::uint64_t value) const
{
    return ::pwrite(m_file.number(), &value, sizeof value, static_cast<off_t>(address)) == sizeof value;
}

std::variant<std::vector<MsrDevice>, Problem> openMsrDevices(const SysRoot& root, const Processor& processor)
{
    std::vector<MsrDevice> devices;
    for (const Core& core : processor.cores) {
        const std::filesystem::path path = root.pathOf("dev/cpu/" + std::to_string(core.cpus.front().number) + "/msr");
        FileDescriptor file(::open(path.c_str(), O_RDWR | O_CLOEXEC));
        if (const int error = errno; !file.isOpen())
            return openingProblem(path, error);
        // The kernel asks for permission before it looks at the length, so writing nothing finds out.
        if (::pwrite(file.number(), "", 0, static_cast<off_t>(counterAddress(0))) < 0 && errno == EPERM)
            return writingProblem(root);

        const MsrDevice& device = devices.emplace_back(core, std::move(file));
        if (monitoringAvailable.in(device.read(miscEnableAddress).value_or(0)) == 0 || !device.read(cccrAddress(0))) {
            return Problem{Phrase::tr("This CPU shows no performance counters."),
                           Phrase::tr("A virtual machine hides them; count on the real one.")};
        }
    }
    return devices;
}

} // namespace countertop::netburst
