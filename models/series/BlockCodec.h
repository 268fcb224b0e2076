#pragma once

#include "acquisition/core/Batch.h"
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
    std::shared_ptr<const QByteArray> baseTimes; ///< If set, `times` only says how the block's differ from these.
};

struct TimeColumns {
    std::vector<TimeRange> spans;
    std::vector<double> seconds; ///< Their lengths, which take a division that all counters can share.
};

/// A block's samples, without a copy of the times that it shares.
struct SampleColumns {
    std::shared_ptr<const TimeColumns> times;
    std::vector<double> values;
};

class BlockEncoder {
public:
    enum class Sharing : bool { EqualTimes, SimilarTimes };

    explicit BlockEncoder(Sharing sharing = Sharing::EqualTimes)
        : m_sharing(sharing)
    {
    }

    EncodedBlock encode(std::span<const Sample> samples);
    EncodedBlock encode(std::span<const Tally> summaries);

private:
    struct KnownTimes {
        std::vector<TimeRange> spans;
        std::shared_ptr<const QByteArray> encoded;
        std::shared_ptr<const QByteArray> base;
    };

    EncodedBlock blockOf(std::vector<TimeRange> spans, const ColumnWriter& values);
    KnownTimes encodeTimes(std::vector<TimeRange> spans) const;

    Sharing m_sharing;
    std::deque<KnownTimes> m_recentTimes;
};

/// These throw DamagedData.
SampleColumns decodeSampleColumns(const EncodedBlock& block);
std::vector<Sample> decodeSamples(const EncodedBlock& block);
std::vector<Tally> decodeSummaries(const EncodedBlock& block);

/// Records of many counters, as they arrived.
QByteArray encodeJournal(std::span<const Record> records);
std::vector<Record> decodeJournal(const QByteArray& bytes);

} // namespace countertop
