#pragma once

#include <atomic>

/// What a test sets and sees of the stand-in for libnvidia-ml. It has two GPUs: the first supports everything, and the
/// second, an old one, has no energy counter, encoder, fan or thresholds.
struct NvmlStandIn {
    std::atomic<int> starts = 0;
    std::atomic<int> running = 0;
    std::atomic<int> startStatus = 0;
    std::atomic<bool> firstIsLost = false;
    std::atomic<unsigned> load = 63;
    std::atomic<unsigned long long> millijoules = 5'000'000'000;
    std::atomic<unsigned long long> reasons = 0;
};

extern "C" NvmlStandIn* nvmlStandIn();
