#include "models/storage/ProcessTable.h"

#include "models/series/BlockCodec.h"
#include "models/storage/Salvage.h"
#include "models/storage/SessionFormat.h"

namespace countertop {

std::shared_ptr<const ProcessHistory> ProcessTable::read(const Database& database,
                                                         const std::function<void()>& noteDamage)
{
    if (database.integer("SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name = 'processes'") == 0)
        return nullptr;
    auto history = std::make_shared<ProcessHistory>();
    // A merged session may begin less than a slice after time zero.
    Timestamp end(-1h);
    // Rows could share their pages.
    std::int64_t bytesLeft = database.bytes();
    const bool isWhole = salvageRows(database, "processes", "end_ns, data", [&](const Statement& row) {
        ProcessBlock block{{Timestamp(Duration(row.integer(0))), Timestamp(Duration(row.integer(1)))}, row.bytes(2)};
        bytesLeft -= block.bytes.size();
        if (block.span.begin < end || block.span.isEmpty() || block.span.end > latestStoredTime) {
            noteDamage();
        } else {
            end = block.span.end;
            history->add(std::move(block));
        }
        return bytesLeft >= 0;
    });
    if (!isWhole || bytesLeft < 0)
        noteDamage();
    return history;
}

void ProcessTable::append(Database& database, std::span<const ProcessSlice> slices)
{
    if (slices.empty())
        return;
    if (!std::exchange(m_exists, true))
        SessionFormat::createProcessTable(database);
    const auto insert = [&](std::span<const ProcessSlice> some) {
        const ProcessBlock block = ProcessBlock::of(some);
        database.kept("INSERT INTO processes VALUES (?, ?, ?)")
            .with(storedTime(block.span.begin), storedTime(block.span.end), block.bytes)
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
        database.prepare("DELETE FROM processes WHERE begin_ns >= ?")
            .with(storedTime(m_loose.front().span.begin))
            .step();
        insert(m_loose);
        m_loose.clear();
        written = 0;
    }
    if (written < m_loose.size())
        insert(std::span(m_loose).subspan(written));
}

} // namespace countertop
