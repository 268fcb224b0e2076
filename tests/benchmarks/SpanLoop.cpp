// Makes spans for span_cost.py.
//
//   benchmark_span_loop COUNT           as fast as it can; prints the nanoseconds of one
//   benchmark_span_loop COUNT RATE      so many a second, in groups of a hundred

#include "countertop.h"

#include <chrono>
#include <cstdio>
#include <string>

int main(int count, char** words)
{
    using Clock = std::chrono::steady_clock;
    if (count < 2)
        return 2;
    const long spans = std::stol(words[1]);
    const Clock::time_point start = Clock::now();
    if (count == 2) {
        for (long span = 0; span < spans; ++span) {
            countertop_begin("token");
            countertop_end(1);
        }
        std::printf("%f\n", std::chrono::duration<double, std::nano>(Clock::now() - start).count() /
                                static_cast<double>(spans));
        return 0;
    }
    const std::chrono::nanoseconds step(1'000'000'000 / std::stol(words[2]));
    for (long span = 0; span < spans; span += 100) {
        COUNTERTOP_SPAN("request");
        for (long token = 1; token < 100; ++token) {
            countertop_begin(token % 10 == 0 ? "sample" : "decode");
            while (Clock::now() < start + (span + token) * step) {
            }
            countertop_end(1);
        }
    }
    return 0;
}
