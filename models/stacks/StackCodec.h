#pragma once

#include "acquisition/core/Stack.h"

#include <QByteArray>

namespace countertop {

// docs/session-format.md gives the bytes. All that decodes throws DamagedData.

inline constexpr std::size_t mostSamplesInBlock = 16'384;

/// How many of each have been stored.
struct StackNameCounts {
    std::size_t functions = 0;
    std::size_t frames = 0;
    std::size_t threads = 0;

    static StackNameCounts of(const StackNames& names)
    {
        return {names.functions.size(), names.frames.size(), names.threads.size()};
    }
    bool operator==(const StackNameCounts&) const = default;
};

/// As many of those after `stored` as fit one row, which are then counted there.
QByteArray encodeStackNames(const StackNames& names, const StackCaveats& caveats, StackNameCounts& stored);
/// A row that continues `before`. It has no samples.
StackList decodeStackNames(const QByteArray& bytes, const StackNameCounts& before);

QByteArray encodeStackSamples(std::span<const StackSample> samples);
std::vector<StackSample> decodeStackSamples(const QByteArray& bytes);

} // namespace countertop
