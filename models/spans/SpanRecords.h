#pragma once

#include "models/spans/SpanPairer.h"

namespace countertop {

/// Reads what countertop.h and countertop.py write. docs/spans.md gives the bytes.
class SpanRecords {
public:
    /// Returns how many bytes it has used. The rest is the start of a record, and is to be given again. A record whose
    /// time lies outside `believable` is unreadable.
    std::size_t read(std::string_view bytes, TimeRange believable);
    /// Lets the open spans of those that are still running last until `now` at least.
    void noteRunning(Timestamp now, const std::function<bool(std::uint64_t process)>& isRunning);
    /// The command has ended. The threads of the next one get the same lanes.
    void finish();

    SpanPairer& spans() { return m_spans; }

private:
    struct Record;

    void handle(const Record& record, std::string_view name);
    const std::string& laneOf(const Record& record, std::string_view threadName);

    SpanPairer m_spans;
    std::map<SpanPairer::Key, std::string> m_lanes; ///< By process and thread.
    std::map<std::string, int> m_threadsOfName;
    std::map<std::uint64_t, Timestamp> m_lastSeen; ///< By process.
    std::int64_t m_lostRecords = 0;
    bool m_isAstray = false;
};

} // namespace countertop
