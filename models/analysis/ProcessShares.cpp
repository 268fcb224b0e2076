#include "models/analysis/ProcessShares.h"

#include "models/analysis/SharedMeter.h"
#include "models/base/JsonText.h"
#include "models/base/Quantity.h"
#include "models/base/Spreadsheet.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/session/Reading.h"

#include <QJsonArray>

namespace countertop {
namespace {

constexpr qsizetype widestCommandLine = 60;

void addToSum(std::optional<double>& sum, double more)
{
    sum = sum.value_or(0) + more;
}

void takeFromSum(std::optional<double>& sum, std::optional<double> part)
{
    if (sum)
        sum = std::max(*sum - part.value_or(0), 0.0);
}

std::optional<double>& joulesFor(ProcessShares::Row& row, const SharedMeter& meter)
{
    return meter.isOfGpus() ? row.gpuJoules : row.cpuJoules;
}

QString shareCell(std::optional<double> value, Unit unit, const QString& sign = {})
{
    return value ? sign + formatValue(value, {unit}) : QString();
}

} // namespace

std::optional<double> ProcessShares::Row::joules() const
{
    return cpuJoules || gpuJoules ? std::optional(cpuJoules.value_or(0) + gpuJoules.value_or(0)) : std::nullopt;
}

ProcessShares::ProcessShares(const Session& session, TimeRange range, std::size_t mostRows)
    : m_range(range.overlap(session.range()))
    , m_unexplained{.name = tr("Not explained")}
    , m_idle{.name = tr("Idle")}
    , m_isSimulated(session.catalogue().machine.simulated)
    , m_hasMeter(std::ranges::any_of(session.catalogue().all(),
                                     [&](CounterIndex one) { return isOfMeter(session.catalogue()[one]); }))
{
    const std::shared_ptr<const ProcessHistory>& history = session.processes();
    if (!history || m_range.isEmpty())
        return;
    std::vector<SharedMeter> meters;
    for (const auto& meter : {SharedMeter::forCpus(session, m_range), SharedMeter::forGpus(session, m_range)}) {
        if (meter)
            meters.push_back(*meter);
    }
    for (SharedMeter& meter : meters)
        meter.studyAround(*history, m_range);

    Tallies rows;
    m_isWhole = history->forEach(m_range, [&](const ProcessSlice& slice) { add(session, slice, meters, rows); });
    for (const SharedMeter& meter : meters) {
        const double joules = meter.joulesIn(m_range);
        const double idleWatts = meter.idleWatts();
        m_meters.push_back({QString::fromStdString(meter.counter().id.text()), joules,
                            std::isfinite(idleWatts) ? std::optional(idleWatts) : std::nullopt, meter.hasSeenRest(),
                            meter.isOfGpus(), meter.leavesOutGpus()});
        takeFromSum(joulesFor(m_unexplained, meter) = joules, joulesFor(m_idle, meter));
    }
    keepLargest(rows, mostRows);
}

/// Until keepLargest(), the unexplained row has all busy time.
void ProcessShares::add(const Session& session, const ProcessSlice& slice, std::span<const SharedMeter> meters,
                        Tallies& rows)
{
    const TimeRange part = slice.span.overlap(m_range);
    const auto secondsOf = [&](Duration time) {
        return split(Kind::Amount, {slice.span, toSeconds(time)}, part).value;
    };
    const auto rowOf = [&](const ProcessUse& use) -> Row& {
        return rows.try_emplace({use.name, use.commandLine}, Row{.id = use.id}).first->second;
    };
    m_covered += part.length();
    if (part.length() < slice.span.length() * 9 / 10) {
        m_fromCutReadings += part.length();
        m_longestCutReading = std::max(m_longestCutReading, slice.span.length());
    }
    addToSum(m_unexplained.cpu, secondsOf(slice.busy));
    addToSum(m_idle.cpu, secondsOf(slice.idle));

    std::optional<double> gpu;
    for (const ProcessUse& use : slice.uses) {
        Row& row = rowOf(use);
        row.id = row.id == use.id ? use.id : ProcessId{};
        row.children += secondsOf(use.children);
        addToSum(use.gpu.empty() ? row.cpu : row.gpu, secondsOf(use.time()));
        if (!use.gpu.empty())
            addToSum(gpu, secondsOf(use.time()));
    }
    if (const std::optional<double> busy = gpuBusySeconds(session, part); busy || gpu)
        addToSum(m_unexplained.gpu, std::max(busy.value_or(0), gpu.value_or(0)));

    for (const SharedMeter& meter : meters) {
        const std::optional<SharedMeter::Division> division = meter.divide(slice, part);
        if (!division)
            continue;
        addToSum(joulesFor(m_idle, meter), division->idleJoules);
        for (const ProcessUse& use : slice.uses) {
            if (meter.feeds(use))
                addToSum(joulesFor(rowOf(use), meter), division->joulesPerSecond * secondsOf(use.time()));
        }
    }
}

void ProcessShares::keepLargest(const Tallies& rows, std::size_t mostRows)
{
    m_rows.reserve(rows.size());
    for (const auto& [key, row] : rows) {
        m_rows.push_back(row);
        m_rows.back().name = QString::fromStdString(key.first);
        m_rows.back().commandLine = QString::fromStdString(key.second);
    }
    // They are chosen by time, which is measured, so that no gap in the power hides one.
    std::ranges::stable_sort(m_rows, std::greater(),
                             [](const Row& row) { return row.cpu.value_or(0) + row.gpu.value_or(0); });
    m_rows.resize(std::min(m_rows.size(), mostRows));
    if (hasCpuEnergy())
        std::ranges::stable_sort(m_rows, std::greater(), [](const Row& row) { return row.joules().value_or(0); });
    for (const Row& row : m_rows) {
        for (const auto figure : {&Row::cpu, &Row::gpu, &Row::cpuJoules, &Row::gpuJoules})
            takeFromSum(m_unexplained.*figure, row.*figure);
    }
    // What rounding leaves of nothing.
    for (const auto figure : {&Row::cpu, &Row::gpu, &Row::cpuJoules, &Row::gpuJoules}) {
        if ((m_unexplained.*figure).value_or(1) < 1e-7)
            m_unexplained.*figure = 0;
    }
}

std::optional<double> ProcessShares::measuredJoules() const
{
    std::optional<double> joules;
    for (const Meter& meter : m_meters)
        addToSum(joules, meter.joules);
    return joules;
}

std::optional<double> ProcessShares::shareOf(const Row& row) const
{
    const double whole = measuredJoules().value_or(0);
    const std::optional<double> joules = row.joules();
    return joules && whole > 0 ? std::optional(*joules / whole) : std::nullopt;
}

std::vector<ProcessShares::Row> ProcessShares::allRows() const
{
    std::vector<Row> rows = m_rows;
    rows.insert(rows.end(), {m_unexplained, m_idle});
    return rows;
}

bool ProcessShares::hasCommandLines() const
{
    return std::ranges::any_of(m_rows, [](const Row& row) { return !row.commandLine.isEmpty(); });
}

std::vector<double> ProcessShares::barLengths() const
{
    std::vector<double> lengths;
    std::ranges::transform(allRows(), std::back_inserter(lengths), [this](const Row& row) {
        return hasCpuEnergy() ? row.joules().value_or(0) : row.cpu.value_or(0) + row.gpu.value_or(0);
    });
    // The idle time of many CPUs would dwarf all work.
    lengths.back() = hasCpuEnergy() ? lengths.back() : 0;
    const double longest = std::ranges::max(lengths);
    for (double& length : lengths)
        length = longest > 0 ? length / longest : 0;
    return lengths;
}

std::vector<QStringList> ProcessShares::table() const
{
    std::vector<QStringList> cells{{tr("Process"), tr("Command line"), tr("PID"), tr("CPU time"), tr("In children"),
                                    tr("GPU time"), tr("Energy"), tr("Share")}};
    const auto addRow = [&](const Row& row) {
        const std::optional<double> share = shareOf(row);
        cells.push_back({printable(row.name), printable(row.commandLine),
                         row.id == ProcessId{} ? QString() : QString::number(static_cast<int>(row.id)),
                         shareCell(row.cpu, Unit::Second),
                         row.children > 0 ? shareCell(row.children, Unit::Second) : QString(),
                         shareCell(row.gpu, Unit::Second), shareCell(row.joules(), Unit::Joule, estimateSign),
                         share ? shareCell(100 * *share, Unit::Percent, estimateSign) : QString()});
    };
    std::ranges::for_each(allRows(), addRow);

    dropEmptyColumns(cells);
    return cells;
}

QString ProcessShares::method() const
{
    if (m_meters.empty())
        return tr("No power of this machine was recorded in this range, so there is no energy to share out.");
    QStringList parts;
    for (const Meter& meter : m_meters) {
        const QString name = meter.leavesOutGpus ? tr("%1 less power/gpu").arg(meter.id) : meter.id;
        parts << (meter.isOfGpus ? tr("%1 above an idle %2 by GPU time") : tr("%1 above an idle %2 by CPU time"))
                     .arg(name, formatValue(meter.idleWatts, {Unit::Watt}));
    }
    return tr("Energy is an estimate. For each reading of the processes, it shares out %1.")
        .arg(parts.join(tr(" and ")));
}

QStringList ProcessShares::notes() const
{
    QStringList notes;
    if (m_isSimulated)
        notes << (m_hasMeter ? tr("This session has simulated data.") : tr("These processes are simulated."));
    if (m_fromCutReadings > m_covered / 10) {
        notes << tr("The range cuts readings of the processes that last up to %1. Their times are spread evenly, so a "
                    "process may have run just before or after it.")
                     .arg(formatLength(m_longestCutReading));
    }
    notes << method();
    for (const Meter& meter : m_meters) {
        if (meter.idleWatts && !meter.hasSeenRest) {
            notes << (meter.isOfGpus ? tr("The GPU was never at rest, so its idle power is a guess and the shares may "
                                          "be far off; record some quiet seconds too.")
                                     : tr("The CPUs were never at rest, so their idle power is a guess and the shares "
                                          "may be far off; record some quiet seconds too."));
        }
    }
    if (std::ranges::any_of(m_rows, [](const Row& row) { return row.children > 0; }))
        notes << tr("“In children” is the part that ended children used, unseen between two readings.");
    if (const double covered = toSeconds(m_covered) / toSeconds(m_range.length()); covered < 0.995)
        notes << tr("Processes were read for %1 of the range.").arg(formatValue(100 * covered, {Unit::Percent}));
    if (!m_isWhole)
        notes << tr("Some of their readings are damaged.");
    return notes;
}

QString ProcessShares::text() const
{
    if (isEmpty())
        return {};
    std::vector<QStringList> cells = table();
    for (QStringList& row : cells) {
        if (hasCommandLines() && row[1].size() > widestCommandLine)
            row[1] = row[1].left(widestCommandLine - 1) + u'…';
    }
    return '\n' + formatTable(cells, hasCommandLines() ? 2 : 1) + '\n' + notes().join('\n') + '\n';
}

QString ProcessShares::spreadsheet() const
{
    if (isEmpty())
        return {};
    QString text = spreadsheetRow({tr("Process"), tr("Command line"), tr("PID"), tr("CPU time [s]"),
                                   tr("In children [s]"), tr("GPU time [s]"), tr("Estimated energy [J]")},
                                  m_isSimulated);
    for (const Row& row : allRows()) {
        text += spreadsheetRow({textCell(row.name), row.commandLine.isEmpty() ? QString() : textCell(row.commandLine),
                                row.id == ProcessId{} ? QString() : QString::number(static_cast<int>(row.id)),
                                numberCell(row.cpu), numberCell(row.children), numberCell(row.gpu),
                                numberCell(row.joules())},
                               m_isSimulated);
    }
    return text;
}

QJsonObject ProcessShares::addedTo(QJsonObject report) const
{
    if (!isEmpty())
        report["processes"] = json();
    return report;
}

QJsonObject ProcessShares::json() const
{
    const auto figures = [this](const Row& row) {
        return QJsonObject{{"cpu_s", jsonNumber(row.cpu)},
                           {"gpu_s", jsonNumber(row.gpu)},
                           {"estimated_j", jsonNumber(row.joules())},
                           {"estimated_cpu_j", jsonNumber(row.cpuJoules)},
                           {"estimated_gpu_j", jsonNumber(row.gpuJoules)},
                           {"estimated_share", jsonNumber(shareOf(row))}};
    };
    QJsonArray top;
    for (const Row& row : m_rows) {
        QJsonObject json = figures(row);
        json["name"] = row.name;
        json["pid"] = row.id == ProcessId{} ? QJsonValue() : QJsonValue(static_cast<int>(row.id));
        json["children_cpu_s"] = row.children;
        if (!row.commandLine.isEmpty())
            json["command_line"] = row.commandLine;
        top.append(json);
    }
    QJsonArray meters;
    for (const Meter& meter : m_meters) {
        meters.append(QJsonObject{{"id", meter.id},
                                  {"measured_j", meter.joules},
                                  {"idle_w", jsonNumber(meter.idleWatts)},
                                  {"seen_at_rest", meter.hasSeenRest}});
    }
    return {{"covered_s", toSeconds(m_covered)}, {"top", top},       {"unexplained", figures(m_unexplained)},
            {"idle", figures(m_idle)},           {"meters", meters}, {"notes", QJsonArray::fromStringList(notes())}};
}

} // namespace countertop
