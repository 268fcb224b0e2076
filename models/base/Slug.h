#pragma once

#include <string>
#include <string_view>

namespace countertop {

/// For a part of an id, and for comparing headings however they are typed: "GPU Power_0" gives "gpu-power-0".
std::string slugOf(std::string_view text);

} // namespace countertop
