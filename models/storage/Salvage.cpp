#include "models/storage/Salvage.h"

#include <optional>

namespace countertop {
namespace {

constexpr int mostDamagedStretches = 1000;
constexpr std::int64_t farthestRowId = std::int64_t{1} << 62;

/// Whether it gave a row. None if it met damage.
std::optional<bool> stepOverDamage(Statement& rows)
{
    try {
        return rows.step();
    } catch (const DatabaseError& error) {
        if (!error.isDamage())
            throw;
        return std::nullopt;
    }
}

/// Seeks ever farther ahead until that works, and then walks back to the edge of the damage.
std::optional<std::int64_t> firstRowBehindDamage(const Database& database, const QByteArray& table,
                                                 std::int64_t damaged)
{
    Statement backwards = database.prepare(
        ("SELECT rowid FROM " + table + " WHERE rowid > ? AND rowid <= ? ORDER BY rowid DESC").constData());
    for (std::int64_t leap = 1; leap < farthestRowId - damaged; leap += 1 + leap / 4) {
        std::optional<std::int64_t> first;
        backwards.with(damaged, damaged + leap);
        while (stepOverDamage(backwards).value_or(false) && backwards.integer(0) < first.value_or(farthestRowId))
            first = backwards.integer(0);
        if (first)
            return first;
    }
    return std::nullopt;
}

} // namespace

bool salvageRows(const Database& database, const char* table, const char* columns,
                 const std::function<bool(const Statement&)>& visit)
{
    Statement rows = database.prepare(
        (QByteArray("SELECT rowid, ") + columns + " FROM " + table + " WHERE rowid >= ? ORDER BY rowid").constData());
    // Pages that several others point to would give the same rows for ever. No row is smaller than this.
    std::int64_t rowsLeft = database.bytes() / 4;
    std::optional<std::int64_t> next = -farthestRowId;
    for (int stretches = 0; next && stretches < mostDamagedStretches; ++stretches) {
        std::int64_t expected = *next;
        rows.with(expected);
        std::optional<bool> hasRow = stepOverDamage(rows);
        for (; hasRow.value_or(false); hasRow = stepOverDamage(rows)) {
            if (--rowsLeft < 0)
                return false;
            expected = std::min(rows.integer(0), farthestRowId) + 1;
            if (!visit(rows))
                return stretches == 0;
        }
        if (hasRow.has_value())
            return stretches == 0;
        next = firstRowBehindDamage(database, table, std::max<std::int64_t>(expected, 0));
    }
    return false;
}

} // namespace countertop
