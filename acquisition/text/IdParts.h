#pragma once

#include <string>
#include <string_view>

namespace countertop {

/// Lower-case letters and digits with dashes between them, to be part of an id.
std::string idPart(std::string_view text);

/// Six hex digits that tell two devices apart without putting a serial number into every session.
std::string shortHash(std::string_view text);

} // namespace countertop
