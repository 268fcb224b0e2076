#include "models/analysis/FunctionShares.h"
#include "models/base/JsonText.h"
#include "models/base/Quantity.h"
#include "models/base/Spreadsheet.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/session/Reading.h"

#include <QJsonArray>

namespace countertop {

namespace {

constexpr std::size_t mostFunctionsInText = 15;
constexpr std::size_t mostFunctionsInJson = 10'000;
constexpr qsizetype widestFunctionName = 56;

QString percentOf(double share)
{
    return formatValue(100 * share, {Unit::Percent});
}

} // namespace

QString shortenedFunctionName(const QString& name)
{
    return name.size() <= widestFunctionName
               ? name
               : name.left(widestFunctionName / 2 - 1) + u'…' + name.right(widestFunctionName / 2);
}

Measure FunctionShares::measureOf(StackWeight weight) const
{
    if (weight == StackWeight::Energy)
        return {Unit::Joule};
    return {hasTimes() ? Unit::Second : Unit::Count};
}

QString FunctionShares::format(const Cost& cost, StackWeight weight) const
{
    const bool isEnergy = weight == StackWeight::Energy;
    const QString sign = isEnergy && cost.isCoarse ? estimateSign : QString();
    return (isEnergy && cost.hasGaps ? "≥" : sign) + formatValue(cost.of(weight), measureOf(weight));
}

QString FunctionShares::sourceOf(const Row& row) const
{
    const QString file = printable(QString::fromStdString(m_tree->functions()[row.function].sourceFile));
    return file.isEmpty() || row.busiestLine == 0 ? file : file + ':' + QString::number(row.busiestLine);
}

FunctionShares::Cost FunctionShares::costOfUnlisted(const std::vector<bool>& isListed) const
{
    Cost rest;
    for (const Row& row : m_rows) {
        if (isListed[row.function] || row.self.time == 0)
            continue;
        rest.time += row.self.time;
        rest.hasGaps = rest.hasGaps || row.self.hasGaps || !row.self.joules;
        if (row.self.joules)
            rest.joules = rest.joules.value_or(0) + *row.self.joules;
    }
    rest.hasGaps = rest.hasGaps && rest.joules;
    return rest;
}

std::vector<QStringList> FunctionShares::table(std::size_t mostRows) const
{
    std::vector<QStringList> cells{{tr("Function"), tr("Module"), hasTimes() ? tr("Self time") : tr("Self count"),
                                    hasTimes() ? tr("Total time") : tr("Total count"), tr("Self energy"),
                                    tr("Total energy"), tr("Share")}};
    const auto energyCell = [this](const Cost& cost) { return format(cost, StackWeight::Energy); };
    const auto shareCell = [this](const Cost& cost) {
        if (!m_meter)
            return percentOf(cost.time / m_time);
        return cost.joules && m_meter->joules > 0 ? percentOf(*cost.joules / m_meter->joules) : QString();
    };
    std::vector<bool> isListed(m_rows.size());
    for (const Row& row : heaviest(mostRows)) {
        isListed[row.function] = true;
        if (row.self.time == 0)
            continue;
        cells.push_back({m_tree->titleOf(row.function),
                         printable(QString::fromStdString(m_tree->functions()[row.function].module)),
                         format(row.self, StackWeight::Time), format(row.total, StackWeight::Time),
                         energyCell(row.self), energyCell(row.total), shareCell(row.self)});
    }
    const Cost rest = costOfUnlisted(isListed);
    if (rest.time > 0)
        cells.push_back(
            {tr("Other functions"), {}, format(rest, StackWeight::Time), {}, energyCell(rest), {}, shareCell(rest)});
    if (m_meter) {
        for (const auto& [name, joules] :
             {std::pair(m_caveats.lacksKernel ? tr("Other processes and the kernel") : tr("Other processes"),
                        m_meter->otherJoules),
              std::pair(tr("Not explained"), unexplainedJoules(*m_meter)), std::pair(tr("Idle"), m_meter->idleJoules)})
            cells.push_back({name, {}, {}, {}, energyCell({0, joules}), {}, shareCell({0, joules})});
        if (!m_meter->knowsOthers)
            cells.erase(cells.end() - 3);
    }
    const bool keepsModules = hasModules();
    for (QStringList& row : cells) {
        row.remove(4, hasEnergy() ? 0 : 2);
        row.remove(1, keepsModules ? 0 : 1);
    }
    return cells;
}

bool FunctionShares::hasModules() const
{
    return std::ranges::any_of(m_tree->functions(), [](const StackFunction& one) { return !one.module.empty(); });
}

QString FunctionShares::method(StackWeight weight) const
{
    if (!hasTimes())
        return tr("These are the file's own counts. It has no times, so they are the same for any range, and have no "
                  "joules.");
    if (!m_meter)
        return tr("This is a profile of CPU time, since the CPUs' power was not recorded.");
    if (weight == StackWeight::Time)
        return tr("This is CPU time.");
    const QString meter = m_meter->leavesOutGpus ? tr("%1 less power/gpu").arg(m_meter->id) : m_meter->id;
    return (m_isSimulated ? tr("Energy is the simulated %1 above an idle %2, shared by CPU time in steps of %3.")
                          : tr("Energy is %1 above an idle %2, shared by CPU time in steps of %3."))
        .arg(meter, formatValue(m_meter->idleWatts, {Unit::Watt}), formatLength(m_meter->step));
}

QStringList FunctionShares::doubts(StackWeight weight) const
{
    QStringList doubts;
    if (!m_isWhole)
        doubts << tr("Some samples are damaged, and are left out.");
    if (isEmpty())
        return m_isWhole ? QStringList{tr("No stack was sampled in this range.")} : doubts;
    constexpr double notableCoarseShare = 0.2;
    const auto noteShare = [&](double share, double least, const QString& text) {
        if (share > least)
            doubts << text.arg(percentOf(share));
    };
    if (m_meter && weight == StackWeight::Energy) {
        noteShare(1 - coverage(), 0.01,
                  tr("≥ marks functions during which the meter has gaps; %1 of the time has no joules."));
        noteShare(m_coarseShare, notableCoarseShare,
                  tr("%1 of the joules (≈) merely follow CPU time: their functions take turns faster than the "
                     "meter resolves, or run side by side."));
        if (!m_meter->hasSeenRest)
            doubts << tr("The CPUs were never at rest, so their idle power is a guess; record some quiet seconds too.");
        if (!m_meter->knowsOthers)
            doubts << tr(
                "The machine's load was not recorded, so these functions also bear what other processes spent.");
    }
    noteShare(shareWithin(StackFunction::lost()), 0, tr("%1 of the samples came too fast, and are [lost]."));
    if (m_caveats.lacksSamples)
        doubts << tr(
            "The kernel or the disk held samples back, so times are too low; check kernel.perf_event_max_sample_rate.");
    noteShare(
        shareWithin(StackFunction::truncated()), 0.01,
        tr("%1 of the stacks are [truncated]: they are too deep, or pass through code without unwinding tables."));
    noteShare(unnamedShare(), 0.01,
              tr("%1 of the time is in code without names; install its debug symbols, or do not strip it."));
    if (m_caveats.lacksKernel)
        doubts << tr("Time in the kernel has no samples; \"sudo sysctl kernel.perf_event_paranoid=1\" allows them.");
    if (m_caveats.hasEstimatedAmounts)
        doubts << tr("The file does not tell each sample's time, so that is taken from their spacing.");
    if (constexpr std::int64_t enoughSamples = 100; hasTimes() && m_samples < enoughSamples)
        doubts << tr("With only %1 samples, the shares are rough.").arg(m_samples);
    if (weight == StackWeight::Energy && m_coarseShare > 0 && m_coarseShare <= notableCoarseShare)
        doubts << tr("≈ marks functions that are too brief for the meter.");
    return doubts;
}

QString FunctionShares::text() const
{
    if (isEmpty())
        return m_tree ? '\n' + doubts(StackWeight::Time).join('\n') + '\n' : QString();
    std::vector<QStringList> cells = table(mostFunctionsInText);
    for (QStringList& row : cells)
        row.first() = shortenedFunctionName(row.first());
    const QStringList notes = QStringList{method(StackWeight::Energy)} + doubts(StackWeight::Energy);
    return '\n' + formatTable(cells, hasModules() ? 2 : 1) + '\n' + notes.join('\n') + '\n';
}

QString FunctionShares::spreadsheet() const
{
    if (isEmpty())
        return {};
    QString text = spreadsheetRow({tr("Function"), tr("Module"), hasTimes() ? tr("Self time [s]") : tr("Self count"),
                                   hasTimes() ? tr("Total time [s]") : tr("Total count"), tr("Self energy [J]"),
                                   tr("Total energy [J]"), tr("Too brief for the meter")},
                                  m_isSimulated);
    for (const Row& row : heaviest(mostFunctionsInJson)) {
        text += spreadsheetRow({textCell(m_tree->titleOf(row.function)),
                                textCell(QString::fromStdString(m_tree->functions()[row.function].module)),
                                numberCell(row.self.time), numberCell(row.total.time), numberCell(row.self.joules),
                                numberCell(row.total.joules), row.total.isCoarse ? "1" : "0"},
                               m_isSimulated);
    }
    return text;
}

QJsonObject FunctionShares::addedTo(QJsonObject report) const
{
    if (!m_tree)
        return report;
    const auto seconds = [this](double time) { return hasTimes() ? QJsonValue(time) : QJsonValue(); };
    QJsonArray functions;
    for (const Row& row : heaviest(mostFunctionsInJson)) {
        const StackFunction& function = m_tree->functions()[row.function];
        QJsonArray energy;
        if (m_meter) {
            energy.append(QJsonObject{{"id", m_meter->id},
                                      {"self_j", jsonNumber(row.self.joules)},
                                      {"total_j", jsonNumber(row.total.joules)},
                                      {"coarse", row.total.isCoarse},
                                      {"self_coarse", row.self.isCoarse},
                                      {"gaps", row.total.hasGaps}});
        }
        QJsonObject json{{"name", QString::fromStdString(function.title())},
                         {"module", QString::fromStdString(function.module)},
                         {"self_s", seconds(row.self.time)},
                         {"total_s", seconds(row.total.time)},
                         {"energy", energy}};
        if (!hasTimes()) {
            json["self_count"] = row.self.time;
            json["total_count"] = row.total.time;
        }
        if (!function.sourceFile.empty())
            json["file"] = QString::fromStdString(function.sourceFile);
        if (row.busiestLine != 0)
            json["line"] = qint64{row.busiestLine};
        functions.append(json);
    }

    QJsonArray meters;
    if (m_meter) {
        meters.append(QJsonObject{{"id", m_meter->id},
                                  {"total_j", m_meter->joules},
                                  {"functions_j", m_ownJoules},
                                  {"others_j", m_meter->knowsOthers ? QJsonValue(m_meter->otherJoules) : QJsonValue()},
                                  {"idle_j", m_meter->idleJoules},
                                  {"unexplained_j", unexplainedJoules(*m_meter)},
                                  {"idle_w", jsonNumber(m_meter->idleWatts)},
                                  {"step_s", toSeconds(m_meter->step)},
                                  {"coarse_share", m_coarseShare}});
    }
    report["functions"] = functions;
    report["functions_summary"] = QJsonObject{
        {"samples", qint64{m_samples}},
        {"time_s", seconds(m_time)},
        {"energy", meters},
        {"lost_share", shareWithin(StackFunction::lost())},
        {"truncated_share", shareWithin(StackFunction::truncated())},
        {"unnamed_share", isEmpty() ? 0 : unnamedShare()},
        {"notes", QJsonArray::fromStringList(QStringList{method(StackWeight::Energy)} + doubts(StackWeight::Energy))}};
    return report;
}

} // namespace countertop
