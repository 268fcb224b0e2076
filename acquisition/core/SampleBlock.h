#pragma once

#include "acquisition/core/Batch.h"

#include <algorithm>
#include <span>

namespace countertop {

/// Samples of one counter that follow each other at a steady rate, without a time for each.
struct SampleBlock {
    CounterIndex counter{};
    Timestamp begin;
    Duration every{};
    std::shared_ptr<const std::vector<double>> values; ///< Never empty. All queues share them.

    Timestamp end() const { return begin + every * std::ssize(*values); }
    /// Adds those that begin before `until`.
    void unpackInto(std::vector<Record>& records, Timestamp until = Timestamp::max()) const
    {
        Timestamp time = begin;
        for (auto value = values->begin(); value != values->end() && time < until; ++value, time += every)
            records.push_back({counter, false, {{time, time + every}, *value}});
    }
};

/// Blocks wait beside single records, and count as later than those. So this is asked before more records join.
inline bool haveCounterInCommon(std::span<const SampleBlock> blocks, std::span<const Record> records)
{
    std::vector<CounterIndex> counters;
    for (const SampleBlock& block : records.empty() ? std::span<const SampleBlock>() : blocks) {
        if (std::ranges::count(counters, block.counter) == 0)
            counters.push_back(block.counter);
    }
    return !counters.empty() && std::ranges::find_first_of(records, counters, {}, &Record::counter) != records.end();
}

} // namespace countertop
