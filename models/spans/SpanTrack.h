#pragma once

#include "models/spans/SpanBlock.h"

#include <span>
#include <stop_token>

namespace countertop {

/// A session's spans. They may reach beyond the session at both ends. A copy is a cheap snapshot.
class SpanTrack {
public:
    using Blocks = std::vector<std::shared_ptr<const SpanBlock>>;
    using Visitor = std::function<void(const Span&, const SpanList&)>;
    /// Adds a span to the builder as it is to be in a copy.
    using Copier = std::function<void(const Span&, const SpanList&, SpanListBuilder&)>;

    /// Spans need no order, but are drawn faster if they come about as they end.
    void append(const SpanList& list);
    /// Those of `other` that overlap `range`, and all of its faults.
    void appendFrom(const SpanTrack& other, TimeRange range, const Copier& copy = {});
    void add(std::shared_ptr<const SpanBlock> block) { m_sealed.push_back(std::move(block)); }
    void dropBefore(Timestamp time);

    /// In the order in which they were made. They change no more.
    const Blocks& sealed() const { return m_sealed; }
    /// The newest spans; null if there are none.
    const std::shared_ptr<const SpanBlock>& open() const { return m_open; }
    Blocks blocksIn(TimeRange range) const;
    bool hasSpans() const { return m_open || !m_sealed.empty(); }
    const SpanFaults& faults() const { return m_faults; }
    std::size_t bytesInMemory() const;

    /// Visits those that overlap `range`, whole, in the order of their begins and the outer first. Returns false if
    /// damage has left some out.
    bool forEach(TimeRange range, const Visitor& visit, const std::stop_token& stop = {}) const;

private:
    Blocks m_sealed;
    std::shared_ptr<const SpanBlock> m_open;
    SpanFaults m_faults;
};

} // namespace countertop
