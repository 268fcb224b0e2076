#pragma once

#include "acquisition/core/ProcessSource.h"

#include <QByteArray>

#include <span>

namespace countertop {

/// Consecutive slices, compressed. docs/session-format.md gives the bytes.
struct ProcessBlock {
    static constexpr std::size_t mostSlices = 32;

    TimeRange span;
    QByteArray bytes;

    /// Of at least one slice.
    static ProcessBlock of(std::span<const ProcessSlice> slices);
    /// Throws DamagedData.
    std::vector<ProcessSlice> slices() const;
};

/// What a session knows of its machine's processes. A copy is cheap.
class ProcessHistory {
public:
    // Each comes after all before it.
    void add(ProcessBlock block);
    void add(const ProcessSlice& slice);

    void dropBefore(Timestamp time);
    std::size_t bytesInMemory() const;

    /// Visits the slices that overlap `range`, whole and in order. Returns false if a damaged block left some out.
    bool forEach(TimeRange range, const std::function<void(const ProcessSlice&)>& visit) const;

private:
    std::vector<ProcessBlock> m_blocks;
    std::vector<std::shared_ptr<const ProcessSlice>> m_open;
};

} // namespace countertop
