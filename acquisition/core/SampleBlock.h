#pragma once

#include "acquisition/core/Batch.h"

#include <algorithm>
#include <set>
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

/// Blocks that wait beside single records, and count as later than those.
class WaitingBlocks {
public:
    void add(const SampleBlock& block)
    {
        m_blocks.push_back(block);
        m_counters.insert(block.counter);
        m_samples += block.values->size();
    }

    std::span<const SampleBlock> all() const { return m_blocks; }
    std::size_t samples() const { return m_samples; }
    /// If so, they have to be unpacked before those records join.
    bool haveCounterOfAny(std::span<const Record> records) const
    {
        return std::ranges::any_of(records, [this](const Record& one) { return m_counters.contains(one.counter); });
    }
    void unpackInto(std::vector<Record>& records, Timestamp until = Timestamp::max()) const
    {
        for (const SampleBlock& block : m_blocks)
            block.unpackInto(records, until);
    }

private:
    std::vector<SampleBlock> m_blocks;
    std::set<CounterIndex> m_counters;
    std::size_t m_samples = 0;
};

} // namespace countertop
