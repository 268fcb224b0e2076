#pragma once

#include "models/import/parsing/ImportOptions.h"
#include "models/import/parsing/LogNotes.h"

namespace countertop {

enum class LogClock : std::uint8_t {
    Elapsed,    ///< Since any moment.
    SinceStart, ///< Since the logger started, which is where its first row and its running totals begin.
    TimeOfHour, ///< All that a spreadsheet leaves of a time with fractions: "58:50.9".
    TimeOfDay,  ///< It may cross midnight.
    Local,      ///< Since 1970 on a calendar of no stated zone, which is taken for this machine's.
    Utc,        ///< Since 1970.
};

struct LogTime {
    Duration value{};
    LogClock clock = LogClock::Elapsed;

    bool operator==(const LogTime&) const = default;
};

/// For a time whose clock is Local or Utc.
WallTime wallTimeOf(LogTime time);

/// Seconds as a duration; none if they are over a century.
std::optional<Duration> checkedSeconds(double seconds);

/// A date, a time of day or both, in digits or with an English month's name, with AM or PM and a zone or without.
std::optional<LogTime> parseLogTime(std::string_view text, DateOrder order = DateOrder::DayFirst);

/// The date and time in a name such as "game_2025-01-30_11-53-47.csv".
std::optional<LogTime> timeInFileName(const QString& path);

/// Reads one log's dates, and finds out as it goes whether the day or the month comes first.
class DateReader {
    Q_DECLARE_TR_FUNCTIONS(countertop::DateReader)

public:
    /// `usual` is how the format writes them, unless a spreadsheet has been at it. `chosen` is the user's word.
    DateReader(LogNotes& notes, std::optional<DateOrder> chosen, std::optional<DateOrder> usual);

    /// A date from further on may settle the order before it is needed.
    void lookAhead(std::string_view text);

    /// Throws Error if the time between two rows depends on an order that nothing settles.
    std::optional<LogTime> read(std::string_view text);

    /// How much later than read() said all times are, since the first date has turned out to be another.
    Duration correction() const { return m_correction; }

    /// Notes it if the day on which the log began is still in doubt.
    void finish() const;

private:
    void settle(std::string_view text);

    LogNotes* m_notes;
    DateOrder m_order;
    bool m_isSettled;
    bool m_isUsual;
    std::string m_first; ///< While the order is open: the first time that was read, and the latest.
    std::string m_latest;
    Duration m_correction{};
};

} // namespace countertop
