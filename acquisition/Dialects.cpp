#include "acquisition/sources/gpu/smartperf/DaemonDialect.h"

namespace countertop {

std::vector<std::unique_ptr<Dialect>> makeDialects(std::string_view command)
{
    std::vector<std::unique_ptr<Dialect>> all;
    all.push_back(std::make_unique<smartperf::DaemonDialect>(command));
    return all;
}

} // namespace countertop
