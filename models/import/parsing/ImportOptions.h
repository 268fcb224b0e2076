#pragma once

#include "acquisition/core/NameTable.h"
#include "acquisition/core/Time.h"
#include "models/base/Error.h"

#include <QByteArray>

#include <functional>
#include <map>

namespace countertop {

// GCC takes a scoped enumerator for a shadow of the type of its name.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
/// What the numbers of a log's column are.
enum class Meaning : std::uint8_t {
    Level,  ///< It held since the row before. In a unit such as B/s or FPS, it becomes an amount at that rate.
    Amount, ///< It accrued since the row before.
    Total,  ///< A running total, whose increases are amounts.
    State,  ///< Zero is no, and anything else yes.
    Limit,  ///< A cap or a critical value, which is never totalled.
    Ignored,
    Length, ///< How long its row lasts.
};
#pragma GCC diagnostic pop
inline constexpr NameTable<Meaning, 7> meaningNames{
    {"level", "amount", "total", "state", "limit", "ignored", "length"}};

enum class DateOrder : std::uint8_t { DayFirst, MonthFirst };
enum class DecimalMark : std::uint8_t { Point, Comma };

/// What the user says of one column, in place of what the log does.
struct ColumnChoice {
    std::optional<std::string> unit; ///< As a log would spell it: "mW".
    std::optional<Meaning> meaning;
};

/// What a log may leave open. A session or a stream needs none of it.
struct ImportOptions {
    QByteArray encoding;              ///< A name that TextDecoder knows; empty to have it found out.
    std::optional<Duration> interval; ///< Between the rows of a log that has no time.
    std::optional<std::string> timeColumn;
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
    std::optional<double> volts;                 ///< Of a Power Profiler's file, which has only the current.
    std::map<std::string, ColumnChoice> columns; ///< By heading.
    bool isForSeveralFiles = false;              ///< Each of which may lack some of those columns.

    ColumnChoice choiceFor(const std::string& heading) const;

    /// Gets the share that is done, from 0 to 1, on the importing thread. False makes that throw ImportCancelled.
    std::function<bool(double)> progress;
};

class ImportCancelled : public Error {
public:
    ImportCancelled();
};

} // namespace countertop
