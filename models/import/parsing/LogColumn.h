#pragma once

#include "acquisition/core/Counter.h"
#include "models/import/parsing/ImportOptions.h"

namespace countertop {

/// A device with rows of its own, such as one of several GPUs or processes. A log has `wholeLog` from the start.
enum class TrackId : std::uint32_t {};
inline constexpr TrackId wholeLog{};

enum class ColumnId : std::uint32_t {};

/// What a format knows of one of its columns or fields.
struct LogColumn {
    std::string heading; ///< It becomes the counter's name.
    std::string unit;    ///< As the log spells it; see parseLogUnit(). An unknown one is a plain count.
    Meaning meaning = Meaning::Level;
    Role role = Role::None; ///< A power role or GpuLoad feeds a headline, unless the column holds only zeros.
    bool isCpuLoad = false; ///< Of all CPUs together. It feeds cpu/load if it is the only such column.
    std::string id;         ///< By default FORMAT/TRACK/HEADING. Repeated ones are numbered.
    std::string group;      ///< By default the track's name, or else what the unit measures.
    std::optional<ColumnId> containedIn;
    std::optional<ColumnId> limitOf; ///< For a Limit.
    bool isEstimate = false;
    std::optional<Phrase> caveat;
    bool isZeroAReading = false;   ///< Then it feeds its headline though it holds nothing else.
    bool isNeverNegative = false;  ///< Like a processor's power, whose role says so too.
    bool countsOnInPauses = false; ///< For a Total that is a meter's, and not the logger's own.
    bool mayTurnOutATotal = false; ///< For an Amount of which only zeros have been seen.
};

/// The first rows of a table and what was made of them, for a dialog in which the user corrects that.
struct TablePreview {
    std::vector<LogColumn> columns;             ///< One for each heading, with the user's choices applied.
    std::vector<std::vector<std::string>> rows; ///< Cells as they are written.
    std::optional<std::size_t> timeColumn;
};

} // namespace countertop
