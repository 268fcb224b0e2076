#pragma once

#include <string>
#include <string_view>

namespace countertop {

/// Lower-case letters and digits with dashes between them, to be part of an id.
std::string idPart(std::string_view text);

/// Six hex digits that tell two devices apart without putting a serial number into every session.
std::string shortHash(std::string_view text);
/// In a capture, this and the hash stand in place of the serial number, and give that hash again.
inline constexpr std::string_view hashedPrefix = "hashed as ";

} // namespace countertop
