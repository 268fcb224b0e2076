#include "acquisition/platform/windows/Win32.h"

#include "acquisition/text/Bytes.h"

namespace countertop {

std::string fromWide(std::wstring_view text)
{
    return textFromUtf16({reinterpret_cast<const std::uint8_t*>(text.data()), text.size() * sizeof(wchar_t)});
}

std::wstring toWide(const std::string& text)
{
    // UTF-16 never takes more units than UTF-8 takes bytes.
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

} // namespace countertop
