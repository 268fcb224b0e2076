#pragma once

#include <atomic>
#include <vector>

/// What a test sets and sees of the stand-in for libnvidia-ml. It has two GPUs: the first supports everything, and the
/// second, an old one, has no energy counter, encoder, fan or thresholds.
struct NvmlStandIn {
    std::atomic<int> starts = 0;
    std::atomic<int> running = 0;
    std::atomic<int> startStatus = 0;
    std::atomic<bool> firstIsLost = false;
    std::atomic<bool> firstIsAlone = false;
    std::atomic<unsigned> load = 63;
    std::atomic<unsigned long long> millijoules = 5'000'000'000;
    std::atomic<unsigned long long> reasons = 0;
    std::atomic<unsigned> oldMilliwatts = 30'500;

    std::atomic<bool> hasGpm = false;
    std::atomic<long long> gpmMilliseconds = 0; ///< The clock that its samples are stamped with.
    std::atomic<int> gpmSamples = 0;            ///< Those that have not been freed.

    /// While one of these is set, that call waits.
    std::atomic<bool> startHangs = false;
    std::atomic<bool> fanHangs = false;
    std::atomic<bool> shutdownHangs = false;
    std::atomic<int> hangingCalls = 0;

    struct ProcessSample {
        unsigned pid;
        unsigned long long timeStamp;
        unsigned smUtil;
        unsigned memUtil;
        unsigned encUtil;
        unsigned decUtil;
    };
    std::vector<ProcessSample> processSamples; ///< Of the first GPU.
};

extern "C" NvmlStandIn* nvmlStandIn();
