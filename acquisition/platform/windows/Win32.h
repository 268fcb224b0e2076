#pragma once

// The other headers of Windows need this one before them.
#include <windows.h>

#include <string>
#include <string_view>

namespace countertop {

/// Up to the first NUL.
std::string fromWide(std::wstring_view text);
std::wstring toWide(const std::string& text);

} // namespace countertop
