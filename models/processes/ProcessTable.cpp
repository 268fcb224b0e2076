#include "models/processes/ProcessTable.h"

#include "models/series/BlockCodec.h"

namespace countertop {

std::shared_ptr<const ProcessHistory> ProcessTable::read(const Database& database)
{
    if (database.integer("SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name = 'processes'") == 0)
        return nullptr;
    auto history = std::make_shared<ProcessHistory>();
    // A merged session may begin less than a slice after time zero.
    Timestamp end(-1h);
    for (Statement rows = database.prepare("SELECT begin_ns, end_ns, data FROM processes ORDER BY begin_ns");
         rows.step();) {
        const TimeRange span{Timestamp(Duration(rows.integer(0))), Timestamp(Duration(rows.integer(1)))};
        if (span.begin < end || span.isEmpty() || span.end > latestStoredTime)
            continue;
        history->add(ProcessBlock{span, rows.bytes(2)});
        end = span.end;
    }
    return history;
}

void ProcessTable::append(Database& database, std::span<const ProcessSlice> slices)
{
    if (slices.empty())
        return;
    if (!std::exchange(m_exists, true))
        database.execute("CREATE TABLE processes (begin_ns INTEGER PRIMARY KEY, end_ns INTEGER, data BLOB)");
    const auto stored = [](Timestamp time) { return std::int64_t{time.time_since_epoch().count()}; };
    const auto insert = [&](std::span<const ProcessSlice> some) {
        const ProcessBlock block = ProcessBlock::of(some);
        database.prepare("INSERT INTO processes VALUES (?, ?, ?)")
            .with(stored(block.span.begin), stored(block.span.end), block.bytes)
            .step();
    };

    std::size_t written = m_loose.size();
    for (const ProcessSlice& slice : slices) {
        if (slice.span.begin < m_end)
            continue;
        m_end = slice.span.end;
        m_loose.push_back(slice);
        if (m_loose.size() < ProcessBlock::mostSlices)
            continue;
        database.prepare("DELETE FROM processes WHERE begin_ns >= ?").with(stored(m_loose.front().span.begin)).step();
        insert(m_loose);
        m_loose.clear();
        written = 0;
    }
    if (written < m_loose.size())
        insert(std::span(m_loose).subspan(written));
}

} // namespace countertop
