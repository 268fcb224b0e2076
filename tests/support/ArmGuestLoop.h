#pragma once

#include <cstdint>

namespace countertop::test {

/// The length of the loop that ArmGuestInit.cpp has counted.
constexpr std::uint64_t guestLoopInstructions = 400'000'000;

} // namespace countertop::test
