#pragma once

#include <cstdint>

namespace countertop::netburst {

/// The number of a model-specific register.
enum class Address : std::uint32_t {};

struct BitField {
    int lowest = 0;
    int width = 1;

    constexpr std::uint64_t with(std::uint64_t value) const { return value << lowest; }
    constexpr std::uint64_t all() const { return with((std::uint64_t{1} << width) - 1); }
    constexpr std::uint64_t in(std::uint64_t value) const { return (value & all()) >> lowest; }
};

inline constexpr int counterCount = 18;
inline constexpr int counterBits = 40;
inline constexpr std::uint64_t counterRange = std::uint64_t{1} << counterBits;

inline constexpr Address miscEnableAddress{0x1A0};
inline constexpr BitField monitoringAvailable{7};
inline constexpr Address pebsEnableAddress{0x3F1};
inline constexpr BitField pebsSampling{25, 2};
inline constexpr Address matrixVertAddress{0x3F2};

constexpr Address counterAddress(int counter)
{
    return static_cast<Address>(0x300 + counter);
}

constexpr Address cccrAddress(int counter)
{
    return static_cast<Address>(0x360 + counter);
}

/// An event selection control register says what to count.
namespace escr {
inline constexpr BitField thread1User{0};
inline constexpr BitField thread1Kernel{1};
inline constexpr BitField thread0User{2};
inline constexpr BitField thread0Kernel{3};
inline constexpr BitField tagEnable{4};
inline constexpr BitField tagValue{5, 4};
inline constexpr BitField eventMask{9, 16};
inline constexpr BitField eventSelect{25, 6};

inline constexpr BitField thread1{0, 2};
inline constexpr BitField thread0{2, 2};
inline constexpr std::uint64_t user = thread0User.all() | thread1User.all();
inline constexpr std::uint64_t kernel = thread0Kernel.all() | thread1Kernel.all();
} // namespace escr

/// A counter configuration control register says from which ESCR, through which filter, and when.
namespace cccr {
inline constexpr BitField extendedCascade{11};
inline constexpr BitField enable{12};
inline constexpr BitField escrSelect{13, 3};
inline constexpr BitField activeThread{16, 2};
inline constexpr BitField compare{18};
inline constexpr BitField complement{19};
inline constexpr BitField threshold{20, 4};
inline constexpr BitField edge{24};
inline constexpr BitField forceOverflow{25};
inline constexpr BitField interruptThread0{26};
inline constexpr BitField interruptThread1{27};
inline constexpr BitField cascade{30};
inline constexpr BitField overflow{31};

/// With any of these a counter runs, or waits to.
inline constexpr std::uint64_t armed = enable.all() | cascade.all() | extendedCascade.all();
} // namespace cccr

} // namespace countertop::netburst
