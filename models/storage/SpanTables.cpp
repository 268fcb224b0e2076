#include "models/storage/SpanTables.h"

#include "models/storage/SessionFormat.h"

namespace countertop {

void SpanTables::write(Database& database, const SpanTrack& track)
{
    if (track.sealed().size() == m_sealedOfTrack && track.open() == m_open && track.faults() == m_faults)
        return;
    if (!std::exchange(m_exist, true))
        SessionFormat::createSpanTables(database);
    const auto insert = [&](std::int64_t row, const SpanBlock& block) {
        database.kept("INSERT INTO span_sketches VALUES (?, ?, ?)")
            .with(row, std::int64_t{block.grain().count()}, encodeSpans(block.sketch()))
            .step();
        if (block.grain() > 0s)
            database.kept("INSERT INTO span_blocks VALUES (?, ?)").with(row, block.bytes()).step();
    };
    // Readers take the open block in at once, so it may change under them.
    database.kept("DELETE FROM span_sketches WHERE id > ?").with(m_sealedRows).step();
    for (; m_sealedOfTrack < track.sealed().size(); ++m_sealedOfTrack)
        insert(++m_sealedRows, *track.sealed()[m_sealedOfTrack]);
    m_open = track.open();
    if (m_open)
        insert(m_sealedRows + 1, *m_open);

    for (std::int64_t kind = 0; kind < SpanFaults::KindCount; ++kind) {
        if (const std::int64_t count = track.faults().counts.at(kind);
            std::exchange(m_faults.counts.at(kind), count) != count)
            database.kept("INSERT OR REPLACE INTO span_faults VALUES (?, ?)").with(kind, count).step();
    }
}

} // namespace countertop
