#include "models/export/CsvExport.h"

#include "models/Error.h"

#include <QCoreApplication>
#include <QIODevice>

#include <array>
#include <charconv>
#include <cmath>

namespace countertop {
namespace {

constexpr std::int64_t mostCsvWindows = 100'000'000;

QByteArray csvHeading(const Counter& counter)
{
    QByteArray text = QByteArray::fromStdString(counter.id.text() + " [" + symbol(counter.plotted()) + "]");
    // A spreadsheet would run it as a formula.
    if (QByteArray("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    if (std::ranges::any_of(text, [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r' || c == ';'; }))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text;
}

/// The fewest digits that read back as the same number.
void appendNumber(QByteArray& row, double number)
{
    const double size = std::abs(number);
    const bool isOrdinary = size == 0 || (size >= 1e-9 && size < 1e18);
    std::array<char, 64> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       isOrdinary ? std::chars_format::fixed : std::chars_format::scientific);
    row.append(digits.data(), written.ptr - digits.data());
}

Timestamp nextSampleEdge(std::span<const SampleReader> readers, Timestamp after)
{
    Timestamp edge = Timestamp::max();
    for (const SampleReader& reader : readers) {
        if (!reader.atEnd()) {
            const TimeRange span = reader.current().span;
            edge = std::min(edge, span.begin > after ? span.begin : span.end);
        }
    }
    return edge;
}

Tally takeRow(SampleReader& reader, Kind kind, TimeRange row)
{
    Tally tally;
    for (; !reader.atEnd() && reader.current().span.begin < row.end; reader.advance()) {
        tally.join(Tally::of(kind, reader.current(), row));
        if (reader.current().span.end > row.end)
            break;
    }
    return tally;
}

} // namespace

std::int64_t exportCsv(const Session& session, const Selection& counters, TimeRange range,
                       std::optional<Duration> window, QIODevice& out)
{
    range = range.overlap(session.range());
    if (window && (*window <= 0s || range.length() / *window > mostCsvWindows)) {
        throw UsageError(QCoreApplication::translate(
            "CsvExport", "That window would give more than 100 million rows; choose a longer one."));
    }

    const bool isSimulated = session.catalogue().isSimulated();
    QByteArray text = "time_s,duration_s";
    std::vector<SampleReader> readers;
    for (const CounterIndex counter : counters) {
        text += ',' + csvHeading(session.catalogue()[counter]);
        readers.emplace_back(session.series(counter), range);
    }
    text += isSimulated ? ",simulated [flag]\n" : "\n";

    std::int64_t partlyCovered = 0;
    for (TimeRange row{range.begin, range.begin}; out.write(text) == text.size() && row.end < range.end;) {
        row = {row.end, std::min(range.end, window ? row.end + *window : nextSampleEdge(readers, row.end))};
        // A recording overshoots its duration by microseconds, which are no row of their own.
        if (window && range.end - row.end < std::min<Duration>(*window / 100, 5ms))
            row.end = range.end;
        text.resize(0);
        appendNumber(text, toSeconds(row.begin - session.start().time));
        appendNumber(text += ',', toSeconds(row.length()));
        for (std::size_t column = 0; column < counters.size(); ++column) {
            text += ',';
            const Tally cell = takeRow(readers[column], session.catalogue()[counters[column]].kind, row);
            if (cell.isEmpty())
                continue;
            appendNumber(text, cell.knownMean());
            partlyCovered += cell.shareOf(row) < 0.95 ? 1 : 0;
        }
        text += isSimulated ? ",1\n" : "\n";
    }
    return partlyCovered;
}

} // namespace countertop
