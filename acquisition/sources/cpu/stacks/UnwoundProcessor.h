#pragma once

#include <array>
#include <cstdint>

namespace countertop {

/// What unwinding must know of the processor that this is built for. Registers go by DWARF's numbers.
struct UnwoundProcessor {
#ifdef __aarch64__
    static constexpr bool isKnown = true;
    static constexpr std::size_t framePointer = 29;
    static constexpr std::size_t stackPointer = 31;
    static constexpr std::size_t programCounter = 32;
    static constexpr std::uint64_t perfMask = (std::uint64_t{1} << 33) - 1;
    /// The bits above these may hold a signature.
    static constexpr std::uint64_t addressMask = (std::uint64_t{1} << 48) - 1;
    static constexpr std::size_t numberOfSampled(std::size_t place) { return place; }
#else
#ifdef __x86_64__
    static constexpr bool isKnown = true;
#else
    static constexpr bool isKnown = false;
#endif
    static constexpr std::size_t framePointer = 6;
    static constexpr std::size_t stackPointer = 7;
    static constexpr std::size_t programCounter = 16;
    /// All but the flags and segments.
    static constexpr std::uint64_t perfMask = 0xFF01FF;
    static constexpr std::uint64_t addressMask = ~std::uint64_t{0};
    static constexpr std::size_t numberOfSampled(std::size_t place)
    {
        return std::array<std::size_t, 17>{0, 3, 2, 1, 4, 5, 6, 7, 16, 8, 9, 10, 11, 12, 13, 14, 15}.at(place);
    }
#endif
    using Registers = std::array<std::uint64_t, programCounter + 1>;
};

} // namespace countertop
