#pragma once

#include "acquisition/core/Stack.h"

#include <QByteArray>

#include <functional>
#include <memory>
#include <stop_token>

namespace countertop {

/// Samples that came together, compressed.
struct StackBlock {
    Timestamp first;
    Timestamp last;
    std::function<QByteArray()> read; ///< Throws DamagedData.
    std::function<void()> noteDamage;
};

/// A session's sampled stacks, all of its first machine.
class StackTrack {
public:
    using Visitor = std::function<void(std::span<const StackSample>)>;

    /// What a copy changes.
    struct Changes {
        Duration shift{};
        std::function<StackFunction(StackFunction)> ofFunction = std::identity();
        std::function<std::string(std::string)> ofThread = std::identity();
    };

    /// Its names must continue those so far. Throws DamagedData for a stack that is too deep.
    void append(const StackList& list);
    /// Of `other`, the samples in `range` and only the names that they need. `names` has given all of this one's.
    void appendFrom(const StackTrack& other, TimeRange range, const Changes& changes, StackListBuilder& names);
    void add(StackBlock block) { m_blocks.push_back(std::move(block)); }
    void dropBlocks() { m_blocks.clear(); }

    const StackNames& names() const { return m_names; }
    const StackCaveats& caveats() const { return m_caveats; }
    const std::vector<StackBlock>& blocks() const { return m_blocks; }

    /// Visits those after the range's begin and up to its end, in no certain order; without times, all. Returns false
    /// if damage has left some out.
    bool forEach(TimeRange range, const Visitor& visit, const std::stop_token& stop = {}) const;
    /// The innermost first.
    std::vector<StackFrame> framesOf(std::uint32_t stack) const;

private:
    StackNames m_names;
    std::vector<std::uint16_t> m_depths; ///< Of each frame.
    StackCaveats m_caveats;
    std::vector<StackBlock> m_blocks;
};

} // namespace countertop
