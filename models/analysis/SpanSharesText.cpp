#include "models/analysis/SpanShares.h"
#include "models/base/JsonText.h"
#include "models/base/Quantity.h"
#include "models/base/Spreadsheet.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/session/Reading.h"

#include <QJsonArray>

namespace countertop {
namespace {

constexpr std::size_t mostSpansInText = 30;
constexpr qsizetype widestSpanName = 48;

QJsonObject energyJson(const SpanShares::Energy& energy)
{
    return {{"id", energy.id},
            {"total_j", jsonNumber(energy.total)},
            {"self_j", jsonNumber(energy.self)},
            {"above_idle_j", jsonNumber(energy.aboveIdle)},
            {"j_per_call", jsonNumber(energy.perCall)},
            {"j_per_unit", jsonNumber(energy.perUnit)},
            {"call_min_j", jsonNumber(energy.ofCalls.min)},
            {"call_max_j", jsonNumber(energy.ofCalls.max)},
            {"call_stddev_j", jsonNumber(energy.ofCalls.stddev())},
            {"covered_s", toSeconds(energy.covered)},
            {"coarse", energy.isCoarse},
            {"self_coarse", energy.isSelfCoarse}};
}

} // namespace

std::vector<SpanShares::Row> SpanShares::shownRows(std::size_t mostRows) const
{
    const std::span<const Row> first = std::span(m_rows).first(std::min(m_rows.size(), mostRows));
    std::vector<Row> rows(first.begin(), first.end());
    if (m_rows.size() > mostRows) {
        Row& rest = rows.emplace_back(Row{tr("Further names: %1").arg(m_rows.size() - mostRows)});
        for (const Row& row : std::span(m_rows).subspan(mostRows)) {
            rest.tally.selfTime += row.tally.selfTime;
            rest.overall.isSelfCoarse = rest.overall.isSelfCoarse || row.overall.isSelfCoarse;
            if (row.overall.self)
                rest.overall.self = rest.overall.self.value_or(0) + *row.overall.self;
        }
    }
    rows.insert(rows.end(), m_outside.begin(), m_outside.end());
    return rows;
}

QStringList SpanShares::cellsOf(const Row& row)
{
    const SpanTally& tally = row.tally;
    const Energy& energy = row.overall;
    const auto cell = [](std::optional<double> value, Unit unit, const QString& sign = {}) {
        return value ? sign + formatValue(value, {unit}) : QString();
    };
    const auto signOf = [&](bool isCoarse) {
        return (energy.hasGaps ? "≥" : "") + (isCoarse ? estimateSign : QString());
    };
    const QString sign = signOf(energy.isCoarse);
    const auto named = [&](double figure) { return tally.calls > 0 ? std::optional(figure) : std::nullopt; };
    // Without a meter, a call is told by its time.
    const bool isMetered = !energy.id.isEmpty();
    const std::optional<double> units = tally.units > 0 ? std::optional(tally.units) : std::nullopt;
    return {printable(row.name),
            tally.calls > 0 ? QString::number(tally.calls) : QString(),
            cell(named(toSeconds(tally.time)), Unit::Second),
            cell(toSeconds(tally.selfTime), Unit::Second),
            tally.calls > 0 && isMetered ? sign + formatValue(energy.total, {Unit::Joule}) : QString(),
            cell(energy.self, Unit::Joule, signOf(energy.isSelfCoarse)),
            cell(energy.hasGaps ? std::nullopt : energy.aboveIdle, Unit::Joule, sign),
            isMetered ? cell(energy.perCall, Unit::Joule, sign) : cell(named(tally.lengths.mean), Unit::Second),
            isMetered ? cell(energy.ofCalls.stddev(), Unit::Joule, "± ")
                      : cell(tally.lengths.stddev(), Unit::Second, "± "),
            cell(units, Unit::Count),
            isMetered ? cell(energy.perUnit, Unit::Joule, sign)
                      : cell(units ? std::optional(toSeconds(tally.time) / *units) : std::nullopt, Unit::Second)};
}

std::vector<QStringList> SpanShares::table(std::size_t mostRows) const
{
    std::vector<QStringList> cells{{tr("Span"), tr("Calls"), tr("Time"), tr("Self time"), tr("Energy"),
                                    tr("Self energy"), tr("Above idle"), tr("Per call"), tr("Spread"), tr("Units"),
                                    tr("Per unit")}};
    std::ranges::transform(shownRows(mostRows), std::back_inserter(cells), &cellsOf);
    dropEmptyColumns(cells);
    return cells;
}

std::vector<double> SpanShares::barLengths(std::size_t mostRows) const
{
    std::vector<double> lengths;
    double longest = std::numeric_limits<double>::min();
    for (const Row& row : shownRows(mostRows)) {
        lengths.push_back(m_meters.empty() ? toSeconds(std::max(row.tally.time, row.tally.selfTime))
                                           : std::max(row.overall.total.value_or(row.overall.self.value_or(0)), 0.0));
        longest = std::max(longest, lengths.back());
    }
    for (double& length : lengths)
        length /= longest;
    return lengths;
}

QStringList SpanShares::notes() const
{
    const auto isAny = [this](auto holds) { return std::ranges::any_of(m_rows, holds, &Row::overall); };
    QStringList notes = m_faults;
    for (const Meter& meter : m_meters) {
        notes << (m_isSimulated
                      ? tr("Energy is the simulated %1, with idle power, in equal parts to the threads that have a "
                           "span open.")
                      : tr("Energy is %1, with idle power, in equal parts to the threads that have a span open."))
                     .arg(meter.id);
        if (isAny([&](const Energy& one) { return one.id == meter.id && (one.isCoarse || one.isSelfCoarse); }))
            notes << tr("≈ marks spans under %1, ten of this meter's steps: their joules are mixed with their "
                        "neighbours'.")
                         .arg(formatLength(meter.shortestSpan * 20 / 19));
    }
    if (isAny([](const Energy& one) { return one.id.isEmpty(); }))
        notes << tr("Spans have no joules where their machine's power was not recorded.");
    if (isAny([](const Energy& one) { return one.hasGaps; }))
        notes << tr("≥ marks spans during which the meter has gaps.");
    if (m_cut > 0)
        notes << tr("Spans that reach beyond the range, and count in proportion: %1.").arg(m_cut);
    if (m_hasGpu)
        notes << tr("A span around a GPU launch ends before the work does, unless it waits for the GPU.");
    return notes;
}

QString SpanShares::text() const
{
    if (isEmpty())
        return {};
    std::vector<QStringList> cells = table(mostSpansInText);
    for (QStringList& row : cells) {
        if (QString& name = row.first(); name.size() > widestSpanName)
            name = name.left(widestSpanName / 2 - 1) + u'…' + name.right(widestSpanName / 2);
    }
    return '\n' + (m_rows.empty() ? QString() : formatTable(cells, 1) + '\n') + notes().join('\n') + '\n';
}

QString SpanShares::spreadsheet() const
{
    if (m_rows.empty())
        return {};
    QString text =
        spreadsheetRow({tr("Span"), tr("Calls"), tr("Time [s]"), tr("Self time [s]"), tr("Units"), tr("Meter"),
                        tr("Energy [J]"), tr("Self energy [J]"), tr("Per call [J]"), tr("Spread [J]"),
                        tr("Per unit [J]"), tr("Covered [s]"), tr("Too short for the meter")},
                       m_isSimulated);
    for (const Row& row : shownRows(m_rows.size())) {
        const Energy& energy = row.overall;
        text += spreadsheetRow({textCell(row.name), QString::number(row.tally.calls),
                                numberCell(toSeconds(row.tally.time)), numberCell(toSeconds(row.tally.selfTime)),
                                numberCell(row.tally.units), energy.id.isEmpty() ? QString() : textCell(energy.id),
                                numberCell(energy.total), numberCell(energy.self), numberCell(energy.perCall),
                                numberCell(energy.ofCalls.stddev()), numberCell(energy.perUnit),
                                numberCell(toSeconds(energy.covered)), energy.isCoarse ? "1" : "0"},
                               m_isSimulated);
    }
    return text;
}

QJsonObject SpanShares::addedTo(QJsonObject report) const
{
    if (isEmpty())
        return report;
    QJsonArray spans;
    for (const auto& [name, tally, overall, headlines] : m_rows) {
        QJsonArray energies;
        std::ranges::transform(headlines.empty() && !overall.id.isEmpty() ? std::vector{overall} : headlines,
                               std::back_inserter(energies), &energyJson);
        spans.append(QJsonObject{{"name", name},
                                 {"calls", qint64{tally.calls}},
                                 {"time_s", toSeconds(tally.time)},
                                 {"self_time_s", toSeconds(tally.selfTime)},
                                 {"call_min_s", tally.lengths.min},
                                 {"call_max_s", tally.lengths.max},
                                 {"call_stddev_s", jsonNumber(tally.lengths.stddev())},
                                 {"units", tally.units},
                                 {"energy", energies}});
    }
    QJsonArray outside;
    for (const Row& row : m_outside) {
        for (const Energy& energy : row.headlines)
            outside.append(QJsonObject{{"id", energy.id}, {"total_j", jsonNumber(energy.total)}});
    }
    const auto& counts = m_faultCounts.counts;
    report["spans"] = spans;
    report["spans_summary"] = QJsonObject{{"outside", outside},
                                          {"lost", qint64{counts[SpanFaults::Lost]}},
                                          {"ends_without_begin", qint64{counts[SpanFaults::EndWithoutBegin]}},
                                          {"unreadable", qint64{counts[SpanFaults::Unreadable]}},
                                          {"renamed", qint64{counts[SpanFaults::Renamed]}},
                                          {"unfinished", qint64{m_unfinished}},
                                          {"crossed", qint64{m_crossed}},
                                          {"notes", QJsonArray::fromStringList(notes())}};
    return report;
}

} // namespace countertop
