#include "acquisition/text/Bytes.h"

#include <array>

namespace countertop {

void appendUtf8(std::string& text, std::uint32_t point)
{
    constexpr std::array<std::uint32_t, 3> lowestWithTrailers{0x80, 0x800, 0x10000};
    constexpr std::array<std::uint32_t, 4> leadBits{0, 0xC0, 0xE0, 0xF0};
    std::size_t trailers = 0;
    for (const std::uint32_t lowest : lowestWithTrailers)
        trailers += point >= lowest ? 1 : 0;
    text += static_cast<char>(leadBits.at(trailers) | point >> (6 * trailers));
    while (trailers-- > 0)
        text += static_cast<char>(0x80U | (point >> (6 * trailers) & 0x3FU));
}

std::string textFromUtf16(Bytes bytes, std::endian order)
{
    const auto unitAt = [&](std::size_t offset) -> std::uint32_t {
        const std::uint32_t unit = offset + 2 <= bytes.size() ? numberAt<std::uint16_t>(bytes, offset) : 0;
        return order == std::endian::little ? unit : (unit & 0xFFU) << 8U | unit >> 8U;
    };
    std::string text;
    for (std::size_t offset = 0; unitAt(offset) != 0; offset += 2) {
        std::uint32_t point = unitAt(offset);
        if ((point & 0xFC00U) == 0xD800 && (unitAt(offset + 2) & 0xFC00U) == 0xDC00) {
            offset += 2;
            point = 0x10000 + ((point & 0x3FFU) << 10U | (unitAt(offset) & 0x3FFU));
        } else if ((point & 0xF800U) == 0xD800) {
            point = 0xFFFD;
        }
        appendUtf8(text, point);
    }
    return text;
}

} // namespace countertop
