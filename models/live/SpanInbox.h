#pragma once

#include "models/spans/SpanRecords.h"

#include <QString>

namespace countertop {

/// The file in memory to which a command's processes append their spans' records. It has no name on any disk, so it is
/// gone with the last process that has it open.
class SpanInbox {
public:
    /// Throws Error.
    SpanInbox();
    SpanInbox(const SpanInbox&) = delete;
    SpanInbox& operator=(const SpanInbox&) = delete;
    ~SpanInbox();

    /// The value of COUNTERTOP_SPANS.
    QString address() const;
    /// Hands over what has come, in lists of a bounded size, and frees its memory.
    void drain(const std::function<void(SpanList)>& deliver);
    /// The same, and spans that are still open end as unfinished.
    void finishCommand(const std::function<void(SpanList)>& deliver);

private:
    int m_file;
    Timestamp m_created = BootClock::now();
    std::int64_t m_used = 0;
    SpanRecords m_records;
};

} // namespace countertop
