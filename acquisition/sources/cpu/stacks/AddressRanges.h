#pragma once

#include <cstdint>
#include <map>

namespace countertop {

/// What lies at each address. A range that is added replaces the parts of others that it covers.
template <typename Value>
class AddressRanges {
public:
    void add(std::uint64_t begin, std::uint64_t end, Value value)
    {
        if (begin >= end)
            return;
        splitAt(begin);
        splitAt(end);
        m_ranges.erase(m_ranges.lower_bound(begin), m_ranges.lower_bound(end));
        m_ranges.emplace(begin, Range{end, std::move(value)});
    }

    /// Null if there is nothing.
    const Value* find(std::uint64_t address) const
    {
        const auto after = m_ranges.upper_bound(address);
        return after != m_ranges.begin() && address < std::prev(after)->second.end ? &std::prev(after)->second.value
                                                                                   : nullptr;
    }

private:
    struct Range {
        std::uint64_t end = 0;
        Value value;
    };

    void splitAt(std::uint64_t address)
    {
        const auto after = m_ranges.lower_bound(address);
        if (after == m_ranges.begin())
            return;
        if (Range& before = std::prev(after)->second; before.end > address) {
            m_ranges.emplace(address, before);
            before.end = address;
        }
    }

    std::map<std::uint64_t, Range> m_ranges;
};

} // namespace countertop
