#include "models/import/parsing/LogTime.h"

#include "models/import/parsing/LogText.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace countertop {
namespace {

constexpr std::size_t longestTimeText = 64;

/// Takes a date and a time apart, from left to right.
class TimeScanner {
public:
    explicit TimeScanner(std::string_view text)
        : m_rest(text)
    {
    }

    std::optional<LogTime> scan(DateOrder order)
    {
        while (!m_rest.empty()) {
            if (!takePart())
                return std::nullopt;
        }
        if (m_dateCount == 0 && m_month == 0)
            return m_time ? std::optional(LogTime{*m_time, m_clock}) : std::nullopt;
        const std::optional<std::chrono::sys_days> day = date(order);
        if (!day || m_clock == LogClock::TimeOfHour) {
            // With the hour lost, the date says nothing of the time between rows.
            return day && m_time ? std::optional(LogTime{*m_time, m_clock}) : std::nullopt;
        }
        return LogTime{day->time_since_epoch() + m_time.value_or(0s) - m_zone.value_or(0s),
                       m_zone ? LogClock::Utc : LogClock::Local};
    }

private:
    struct Digits {
        std::int64_t value = 0;
        int count = 0;
    };

    bool take(char c)
    {
        const bool isThere = m_rest.starts_with(c);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    Digits takeDigits()
    {
        Digits digits;
        for (; !m_rest.empty() && isDigit(m_rest.front()); m_rest.remove_prefix(1)) {
            if (digits.count < 9) {
                digits.value = digits.value * 10 + (m_rest.front() - '0');
                ++digits.count;
            }
        }
        return digits;
    }

    bool takePart()
    {
        const char c = m_rest.front();
        if (isDigit(c)) {
            const Digits digits = takeDigits();
            return take(':') ? takeTime(digits.value) : addToDate(digits);
        }
        if (m_time && (c == '+' || c == '-') && (m_dateCount > 0))
            return takeZone();
        if ((c | 32) >= 'a' && (c | 32) <= 'z')
            return takeWord();
        // Windows and macOS put a narrow space before AM.
        const std::size_t length = m_rest.starts_with("\u202f") ? 3 : 1;
        m_rest.remove_prefix(length);
        const bool isBetweenDigits = c == '-' || c == '/' || c == '.' || c == ',' || c == '_';
        return c == ' ' || length == 3 || (isBetweenDigits && (m_dateCount > 0 || m_month > 0 || m_hasWeekday));
    }

    bool addToDate(Digits digits)
    {
        if (digits.count == 8 && m_dateCount == 0) {
            m_date = {{{digits.value / 10000, 4}, {digits.value / 100 % 100, 2}, {digits.value % 100, 2}}};
            m_dateCount = 3;
            return true;
        }
        if (m_dateCount == m_date.size() || digits.count > 4)
            return false;
        m_date.at(m_dateCount++) = digits;
        return true;
    }

    bool takeTime(std::int64_t hours)
    {
        const Digits minutes = takeDigits();
        const bool hasSeconds = take(':');
        const Digits seconds = hasSeconds ? takeDigits() : Digits{0, 1};
        if (m_time || minutes.count == 0 || minutes.value > 59 || seconds.count == 0 || seconds.value > 60 ||
            hours > 9999)
            return false;
        Duration whole = hours * 1h + minutes.value * 1min + seconds.value * 1s;
        m_time = whole;
        if (m_rest.size() < 2 || !isDigit(m_rest[1]) || !(take('.') || take(',') || take(':')))
            return true;
        if (!hasSeconds) {
            whole = hours * 1min + minutes.value * 1s;
            m_clock = LogClock::TimeOfHour;
        }
        Digits fraction = takeDigits();
        for (; fraction.count < 9; ++fraction.count)
            fraction.value *= 10;
        m_time = whole + Duration(fraction.value);
        return true;
    }

    bool takeZone()
    {
        const int sign = m_rest.front() == '-' ? -1 : 1;
        m_rest.remove_prefix(1);
        const Digits first = takeDigits();
        const std::int64_t minutes = take(':') ? takeDigits().value : 0;
        const std::int64_t both = first.count > 2 ? first.value : first.value * 100 + minutes;
        if (first.count == 0 || both > 1500)
            return false;
        m_zone = sign * (both / 100 * 1h + both % 100 * 1min);
        return true;
    }

    bool takeWord()
    {
        std::string word;
        for (; !m_rest.empty() && (m_rest.front() | 32) >= 'a' && (m_rest.front() | 32) <= 'z'; m_rest.remove_prefix(1))
            word += static_cast<char>(m_rest.front() | 32);
        if (m_time && (word == "am" || word == "pm")) {
            *m_time = *m_time % 12h + (word == "pm" ? 12h : 0h);
            return true;
        }
        if (m_time && (word == "z" || word == "utc" || word == "gmt")) {
            m_zone = 0s;
            return true;
        }
        const auto begins = [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); };
        static constexpr std::array months{"january", "february", "march",     "april",   "may",      "june",
                                           "july",    "august",   "september", "october", "november", "december"};
        static constexpr std::array weekdays{"monday", "tuesday",  "wednesday", "thursday",
                                             "friday", "saturday", "sunday"};
        if (const auto* const month = std::ranges::find_if(months, begins); month != months.end())
            return std::exchange(m_month, month - months.begin() + 1) == 0;
        m_hasWeekday = m_hasWeekday || std::ranges::any_of(weekdays, begins);
        // A zone's abbreviation says too little: CST is three of them.
        const bool isZoneName = m_time && word.size() >= 3 && word.size() <= 4 && word.ends_with('t');
        return (word == "t" && m_dateCount == 3) || isZoneName || std::ranges::any_of(weekdays, begins);
    }

    std::optional<std::chrono::sys_days> date(DateOrder order) const
    {
        if (m_dateCount != (m_month == 0 ? 3U : 2U))
            return std::nullopt;
        const bool isYearFirst = m_date[0].count == 4;
        const Digits year = m_date.at(isYearFirst ? 0 : m_dateCount - 1);
        std::int64_t month = m_month;
        std::int64_t day = m_date.at(isYearFirst ? m_dateCount - 1 : 0).value;
        if (m_month == 0) {
            month = m_date[1].value;
            if (!isYearFirst && order == DateOrder::MonthFirst)
                std::swap(day, month);
        }
        const std::int64_t fullYear = year.count == 2 ? 1970 + (year.value + 30) % 100 : year.value;
        if (fullYear < 1970 || fullYear > 2100 || month > 12 || day > 31)
            return std::nullopt;
        const std::chrono::year_month_day whole =
            std::chrono::year(static_cast<int>(fullYear)) / static_cast<int>(month) / static_cast<int>(day);
        return whole.ok() ? std::optional(std::chrono::sys_days(whole)) : std::nullopt;
    }

    std::string_view m_rest;
    std::array<Digits, 3> m_date{};
    std::size_t m_dateCount = 0;
    std::int64_t m_month = 0; ///< If it was named.
    bool m_hasWeekday = false;
    std::optional<Duration> m_time;
    std::optional<Duration> m_zone;
    LogClock m_clock = LogClock::TimeOfDay;
};

DateOrder otherDateOrder(DateOrder order)
{
    return order == DateOrder::DayFirst ? DateOrder::MonthFirst : DateOrder::DayFirst;
}

} // namespace

WallTime wallTimeOf(LogTime time)
{
    if (time.clock != LogClock::Local)
        return WallTime(time.value);
    const QDateTime stated = QDateTime::fromSecsSinceEpoch(time.value / 1s).toUTC();
    return WallTime(time.value - QDateTime(stated.date(), stated.time()).offsetFromUtc() * 1s);
}

std::optional<Duration> checkedSeconds(double seconds)
{
    if (!(std::abs(seconds) < 4e9))
        return std::nullopt;
    // Of seconds since 1970, a double holds no more than the microseconds.
    const Duration exact = fromSeconds(seconds);
    return std::abs(seconds) > 1e7 ? std::chrono::round<std::chrono::microseconds>(exact) : exact;
}

std::optional<LogTime> parseLogTime(std::string_view text, DateOrder order)
{
    return text.size() <= longestTimeText ? TimeScanner(text).scan(order) : std::nullopt;
}

std::optional<LogTime> timeInFileName(const QString& path)
{
    static const QRegularExpression pattern(
        R"((?<!\d)((?:20)?\d\d)-?(\d\d)-?(\d\d)[-_T ](\d\d)[-.]?(\d\d)[-.]?(\d\d)(?!\d))");
    const QStringList parts = pattern.match(QFileInfo(path).fileName()).capturedTexts();
    if (parts.size() < 7)
        return std::nullopt;
    return parseLogTime(QString("20%1-%2-%3 %4:%5:%6")
                            .arg(parts[1].right(2), parts[2], parts[3], parts[4], parts[5], parts[6])
                            .toStdString());
}

DateReader::DateReader(LogNotes& notes, std::optional<DateOrder> chosen, std::optional<DateOrder> usual)
    : m_notes(&notes)
    , m_order(chosen.value_or(usual.value_or(DateOrder::DayFirst)))
    , m_isSettled(chosen.has_value())
    , m_isUsual(usual.has_value())
{
}

void DateReader::lookAhead(std::string_view text)
{
    if (m_isSettled || !m_first.empty())
        return;
    const bool fits = parseLogTime(text, m_order).has_value();
    m_isSettled = fits != parseLogTime(text, otherDateOrder(m_order)).has_value();
    if (m_isSettled && !fits)
        m_order = otherDateOrder(m_order);
}

std::optional<LogTime> DateReader::read(std::string_view text)
{
    if (!m_isSettled)
        settle(text);
    std::optional<LogTime> time = parseLogTime(text, m_order);
    if (time)
        time->value -= m_correction;
    else if (parseLogTime(text, otherDateOrder(m_order)))
        m_notes->refuseLine(tr("“%1” does not have the day and the month in the order of the other dates; correct it, "
                               "or give --date-order dmy or mdy.")
                                .arg(excerptOf(text)));
    return time;
}

void DateReader::settle(std::string_view text)
{
    const DateOrder other = otherDateOrder(m_order);
    const std::optional<LogTime> ours = parseLogTime(text, m_order);
    const std::optional<LogTime> theirs = parseLogTime(text, other);
    if (!ours && !theirs)
        return;
    if (m_first.empty()) {
        lookAhead(text);
        m_first = m_latest = text;
        const std::size_t sign = text.find_first_not_of("0123456789");
        // Years first and months' names leave no doubt, and whoever writes points puts the day first.
        m_isSettled = m_isSettled || sign > 2 || text[sign] == ':' || text[sign] == ' ';
        m_isUsual = m_isUsual || (sign <= 2 && text[sign] == '.');
        return;
    }

    const auto valueOf = [](const std::string& one, DateOrder order) {
        return parseLogTime(one, order).value_or(LogTime()).value;
    };
    bool isTheirs = !ours;
    if (ours && theirs) {
        const Duration ourStep = ours->value - valueOf(m_latest, m_order);
        const Duration theirStep = theirs->value - valueOf(m_latest, other);
        m_latest = text;
        if (ourStep == theirStep)
            return;
        // A log runs through midnight, and not from one midnight to that of another month.
        const auto isBrief = [](Duration step) { return step >= 0s && step < 12h; };
        isTheirs = isBrief(theirStep);
        if (!isTheirs && !isBrief(ourStep) && !m_isUsual) {
            m_notes->refuseLine(
                tr("“%1” could have the day or the month first; give --date-order dmy or mdy.").arg(excerptOf(text)));
        }
    }
    m_isSettled = true;
    if (isTheirs) {
        m_correction = valueOf(m_first, other) - valueOf(m_first, m_order);
        m_order = other;
    }
}

void DateReader::finish() const
{
    if (!m_isSettled && !m_isUsual && parseLogTime(m_first, m_order) != parseLogTime(m_first, otherDateOrder(m_order)))
        m_notes->add(tr("“%1” could have the day or the month first. It was read day first, which changes only the "
                        "log's date; --date-order dmy or mdy settles it.")
                         .arg(excerptOf(m_first)));
}

} // namespace countertop
