#pragma once

#include "acquisition/text/Bytes.h"

#include <string>
#include <string_view>

namespace countertop {

/// As UTF-8. The agent has no Qt, and Qt knows only Latin-1 without ICU.
inline std::string fromWindows1252(std::string_view bytes)
{
    // From 0x80 to 0x9F; the rest is Latin-1.
    constexpr std::u16string_view extras = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    std::string text;
    for (const unsigned char byte : bytes)
        appendUtf8(text, byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80] : byte);
    return text;
}

} // namespace countertop
