#pragma once

#include "acquisition/sampling/SampleQueue.h"
#include "models/series/Columns.h"

#include <deque>
#include <memory>

namespace countertop {

/// Stored times lie between zero and this, which is over a century, so their differences cannot overflow.
inline constexpr Timestamp latestStoredTime{Duration(std::int64_t{1} << 62)};

/// A run of one counter's samples, or of its summaries.
struct EncodedBlock {
    std::shared_ptr<const QByteArray> times; ///< The same object for counters that were read together.
    QByteArray values;
};

class BlockEncoder {
public:
    EncodedBlock encode(std::span<const Sample> samples);
    EncodedBlock encode(std::span<const Tally> summaries);

private:
    struct KnownTimes {
        std::vector<TimeRange> spans;
        std::shared_ptr<const QByteArray> encoded;
    };

    std::shared_ptr<const QByteArray> encodeTimes(std::vector<TimeRange> spans);

    std::deque<KnownTimes> m_recentTimes;
};

/// These throw DamagedData.
std::vector<Sample> decodeSamples(const EncodedBlock& block);
std::vector<Tally> decodeSummaries(const EncodedBlock& block);

/// Records of many counters, as they arrived.
QByteArray encodeJournal(std::span<const Record> records);
std::vector<Record> decodeJournal(const QByteArray& bytes);

} // namespace countertop
