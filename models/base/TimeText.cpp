#include "models/base/TimeText.h"

#include "models/base/Language.h"
#include "models/base/Quantity.h"

#include <cmath>

namespace countertop {
namespace {

QString twoParts(std::int64_t smallUnits, const char* large, const char* small)
{
    const QString first = QString("%1 %2").arg(smallUnits / 60).arg(large);
    return smallUnits % 60 == 0 ? first : QString("%1 %2 %3").arg(first).arg(smallUnits % 60).arg(small);
}

} // namespace

QString formatLength(Duration length)
{
    using namespace std::chrono;
    if (length <= 0s)
        return "0 s";
    if (round<seconds>(length) >= 1h)
        return twoParts(round<minutes>(length).count(), "h", "min");
    if (length >= 59.95s)
        return twoParts(round<seconds>(length).count(), "min", "s");
    const double lastDigit = std::pow(10.0, std::floor(std::log10(toSeconds(length))) - 2);
    return formatTick(std::round(toSeconds(length) / lastDigit) * lastDigit, {Unit::Second});
}

QString formatClock(Duration sinceStart, Duration resolution)
{
    int decimals = 0;
    Duration digit = 1s;
    for (; digit > resolution && digit > 1ns; digit /= 10)
        ++decimals;

    const std::chrono::hh_mm_ss time((std::chrono::abs(sinceStart) + digit / 2) / digit * digit);
    const auto padded = [](std::int64_t number, int width) { return QString("%1").arg(number, width, 10, QChar('0')); };
    QString text = sinceStart < 0s ? "−" : "";
    if (time.hours() > 0h)
        text += QString::number(time.hours().count()) + ':';
    text += padded(time.minutes().count(), time.hours() > 0h ? 2 : 1) + ':' + padded(time.seconds().count(), 2);
    if (decimals > 0)
        text += numberLocale().decimalPoint() + padded(time.subseconds() / digit, decimals);
    return text;
}

std::optional<Duration> parseClock(const QString& text)
{
    // After a colon there are no thousands, so a point is a decimal one in any language.
    QString plain =
        text.contains(':') ? QString(text).replace(numberLocale().decimalPoint(), ".") : withDecimalPoint(text);
    const QStringList parts = plain.remove(' ').split(':');
    if (parts.size() > 3)
        return std::nullopt;
    Duration time{};
    for (const QString& part : parts) {
        const std::optional<Duration> read = parseDuration(part.toStdString());
        if (!read || time > 24h * 365)
            return std::nullopt;
        time = time * 60 + *read;
    }
    return time;
}

QDateTime toDateTime(WallTime time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch() / 1ms);
}

} // namespace countertop
