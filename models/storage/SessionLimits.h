#pragma once

#include <QByteArray>

namespace countertop {

// docs/session-format.md states these limits.

inline constexpr std::size_t mostStoredCounters = 100'000;
inline constexpr std::size_t mostStoredMarkers = 1'000'000;
inline constexpr std::size_t mostStoredAttachments = 1000;
inline constexpr std::size_t mostStoredEstimates = 1U << 23U;
inline constexpr std::size_t mostSalvagedBlocks = 1U << 22U;
inline constexpr std::size_t mostJournalRecords = 1U << 22U;
inline constexpr std::size_t mostSketchedInFile = 1U << 23U;
inline constexpr std::size_t mostStackBlocks = 1U << 20U;
inline constexpr int mostDamagedJournalRows = 100;
inline constexpr qsizetype longestDefinition = 4 << 20;
inline constexpr qsizetype longestStoredMarker = 64 << 10;

/// What opening one file may take into memory. Each call says whether there was room, and is made before the parsing or
/// unpacking that it pays for.
class OpeningAllowance {
public:
    bool takeText(qsizetype bytes);
    bool takeJson(const QByteArray& text);
    bool takeUnpacked(const QByteArray& blob);

private:
    std::int64_t m_textBytes = 128 << 20;
    std::int64_t m_jsonValues = 1 << 21;
    std::int64_t m_unpackedBytes = 256 << 20;
};

} // namespace countertop
