#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>

namespace countertop {

using Bytes = std::span<const std::uint8_t>;

/// A little-endian number at any alignment. The caller checks the size; a slip throws instead of reading beyond it.
template <std::unsigned_integral Number>
Number numberAt(Bytes bytes, std::size_t offset)
{
    if (offset > bytes.size() || bytes.size() - offset < sizeof(Number))
        throw std::out_of_range("a reply is shorter than its layout");
    std::uint64_t number = 0;
    for (std::size_t place = sizeof(Number); place-- > 0;)
        number = number << 8U | bytes[offset + place];
    return static_cast<Number>(number);
}

void appendUtf8(std::string& text, std::uint32_t point);

/// UTF-16 up to its first NUL, as UTF-8. Half a surrogate pair becomes U+FFFD.
std::string textFromUtf16(Bytes bytes, std::endian order = std::endian::little);

} // namespace countertop
