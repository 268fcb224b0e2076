#include "models/import/LogFormat.h"

namespace countertop {

std::span<const LogFormat> logFormats()
{
    static const std::vector<LogFormat> formats{};
    return formats;
}

} // namespace countertop
