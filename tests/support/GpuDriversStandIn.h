#pragma once

#include <atomic>

/// What a test sets and sees of the stand-in for AMD's and Intel's libraries and for D3DKMT. By their PCI bus:
///   3  a Radeon with the board's watts, and 240 W for its chip     7  an Arc of 190 W, with 150 W for its chip
///   4  one with 203 W for its chip alone                           8  one with 60 W for its chip alone
///   5  an old one of 118.5 W
///   6  an APU of 35 W
/// The adapters with the LUIDs 3 and 7 have 61.5 °C and a fan; that of 7 stands. Others report zeros.
struct GpuDriversStandIn {
    std::atomic<int> calls = 0;
    std::atomic<int> open = 0; ///< Starts of a library and handles that have not been given back.
    std::atomic<bool> fails = false;
    std::atomic<int> boardWatts = 287;
    std::atomic<double> seconds = -1; ///< Of the Arcs' clock; the real one's while negative.
};

extern "C" GpuDriversStandIn* gpuDriversStandIn();
