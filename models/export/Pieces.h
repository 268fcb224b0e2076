#pragma once

#include "models/export/ExportJob.h"

namespace countertop {

/// Cuts a range into windows of one length, from its beginning.
class WindowGrid {
public:
    /// Throws UsageError if the export would be endless.
    WindowGrid(TimeRange range, Duration length);

    TimeRange windowAt(Timestamp time) const;

private:
    TimeRange m_range;
    Duration m_length;
};

/// Whether gaps take so much of `span` that the mean of the rest should not pass for the mean of all.
bool isPartlyCovered(const Tally& tally, TimeRange span);
/// What to tell the user about that many such values; nothing for none.
QStringList notesOnPartlyCovered(std::int64_t values);

/// Reads one counter of a job in the order of time, holding one block at a time.
class PieceReader {
public:
    /// `job` must outlive it.
    PieceReader(const ExportJob& job, CounterIndex counter);

    /// The next sample, cut to the job's range, or all that is known of the next window that has any. Empty at the end.
    Tally next();
    /// All that is known of `span`, which must not begin before the end of what was read last.
    Tally take(TimeRange span);
    /// The first beginning or end of an unread sample after `time`.
    Timestamp edgeAfter(Timestamp time) const;

private:
    const ExportJob* m_job;
    CounterIndex m_counter;
    Kind m_kind;
    std::optional<WindowGrid> m_grid;
    SampleReader m_samples;
    Timestamp m_position;
};

/// The markers inside a job's range, and the parts of named ranges that reach into it.
std::vector<Marker> markersOf(const ExportJob& job);

} // namespace countertop
