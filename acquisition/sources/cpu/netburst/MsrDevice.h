#pragma once

#include "acquisition/sources/cpu/netburst/Processor.h"
#include "acquisition/sources/cpu/netburst/Registers.h"

#include <variant>

namespace countertop::netburst {

/// The registers of one core, through /dev/cpu/N/msr of one of its siblings. Reads and writes are safe in a signal
/// handler.
class MsrDevice {
public:
    MsrDevice(Core core, FileDescriptor file);

    const Core& core() const { return m_core; }
    std::optional<std::uint64_t> read(Address address) const;
    bool write(Address address, std::uint64_t value) const;

private:
    Core m_core;
    FileDescriptor m_file;
};

/// One for each core, if all have counters and would take writes. It changes no register.
std::variant<std::vector<MsrDevice>, Problem> openMsrDevices(const SysRoot& root, const Processor& processor);

} // namespace countertop::netburst
