#include "acquisition/sources/cpu/perf/Libpfm.h"

namespace countertop {

std::vector<LibpfmEvent> libpfmEvents()
{
    return {};
}

std::optional<LibpfmEvent> findLibpfmEvent(const std::string& /*name*/)
{
    return std::nullopt;
}

std::vector<LibpfmOption> libpfmOptionsOf(const std::string& /*name*/)
{
    return {};
}

std::optional<PerfEventCode> encodeWithLibpfm(const std::string& /*text*/)
{
    return std::nullopt;
}

} // namespace countertop
