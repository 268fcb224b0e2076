#include "models/compare/SpanFigures.h"

#include "models/compare/Energy.h"
#include "models/compare/RunLog.h"
#include "models/session/Reading.h"

namespace countertop {
namespace {

constexpr std::size_t mostComparedNames = 1000;

/// A name's rows of each run; nothing where it did not occur.
using RowsOfRuns = std::vector<std::optional<SpanShares::Row>>;

std::optional<double> valueOf(const std::optional<SpanShares::Row>& row, SpanFigures::Kind kind, bool isMetered)
{
    if (!row)
        return kind == SpanFigures::Time || (kind == SpanFigures::Energy && isMetered) ? std::optional(0.0)
                                                                                       : std::nullopt;
    const double time = toSeconds(row->tally.time);
    const std::array<std::optional<double>, SpanFigures::KindCount> values{
        row->overall.perUnit,
        row->overall.total,
        row->overall.perCall,
        row->tally.units > 0 ? std::optional(time / row->tally.units) : std::nullopt,
        time,
        time / row->tally.callsInRange};
    return values.at(kind);
}

SpanFigures figuresOf(const Candidate& candidate, const QString& name, const RowsOfRuns& rows)
{
    static constexpr std::array ids{"energy-per-unit", "energy", "energy-per-call",
                                    "time-per-unit",   "time",   "time-per-call"};
    const std::array titles{
        SpanFigures::tr("%1, energy per unit"), SpanFigures::tr("%1, energy"), SpanFigures::tr("%1, energy per call"),
        SpanFigures::tr("%1, time per unit"),   SpanFigures::tr("%1, time"),   SpanFigures::tr("%1, time per call")};
    Duration time{};
    Duration covered{};
    bool isCoarse = false;
    for (const std::optional<SpanShares::Row>& row : rows) {
        time += row ? row->tally.time : 0s;
        covered += row ? row->overall.covered : 0s;
        isCoarse = isCoarse || (row && row->overall.isCoarse);
    }
    SpanFigures span{name};
    for (std::size_t kind = 0; kind < ids.size(); ++kind) {
        const bool isEnergy = kind < SpanFigures::TimePerUnit;
        std::vector<std::optional<double>> values;
        for (const std::optional<SpanShares::Row>& row : rows)
            values.push_back(valueOf(row, static_cast<SpanFigures::Kind>(kind), covered > 0s));
        Figure& figure = span.figures.at(kind);
        figure = Figure{.id = SpanFigures::idPrefix + name + '/' + ids.at(kind),
                        .name = titles.at(kind).arg(name),
                        .measure = {isEnergy ? Unit::Joule : Unit::Second},
                        .scope = isEnergy ? Figure::Scope::Machine : Figure::Scope::Command,
                        .isOfSpan = true,
                        .isEstimate = isEnergy && isCoarse}
                     .withValues(candidate, std::move(values));
        figure.time = time;
        figure.covered = isEnergy ? covered : time;
    }
    return span;
}

} // namespace

SpanShares spanSharesIn(const Session& session, TimeRange range, const std::stop_token& stop)
{
    if (!session.spans())
        return {session, range, {}};
    return {session, range, {.energyParts = energyPartsIn(session, range), .idle = RunLog::of(session).idle}, stop};
}

SpanFigures::Kind SpanFigures::mainKind(bool isWholeWork, const SpanFigures* rival) const
{
    for (const Kind kind : {EnergyPerUnit, isWholeWork ? Energy : EnergyPerCall, TimePerUnit}) {
        if (figures.at(kind).overRuns && (rival == nullptr || rival->figures.at(kind).overRuns))
            return kind;
    }
    return isWholeWork ? Time : TimePerCall;
}

std::optional<SpanFigures::Kind> SpanFigures::kindNamed(const QString& id, Kind main) const
{
    const auto* const found = std::ranges::find(figures, id, &Figure::id);
    if (found != figures.end())
        return static_cast<Kind>(found - figures.begin());
    return id == idPrefix + name ? std::optional(main) : std::nullopt;
}

SpansOfRuns SpansOfRuns::of(const Candidate& candidate, std::span<const CounterId> energyParts)
{
    SpansOfRuns result;
    if (!candidate.session->spans())
        return result;
    std::map<QString, RowsOfRuns> rowsOf;
    QStringList faults;
    for (std::size_t run = 0; run < candidate.runs.size(); ++run) {
        const SpanShares shares(*candidate.session, candidate.runs[run],
                                {.energyParts = {energyParts.begin(), energyParts.end()}, .isOnlyOverall = true});
        for (const SpanShares::Row& row : shares.rows()) {
            if (rowsOf.size() < mostComparedNames || rowsOf.contains(row.name))
                rowsOf.try_emplace(row.name, candidate.runs.size()).first->second[run] = row;
            else
                result.warnings << SpanFigures::tr("Only the 1,000 costliest names of spans are compared.");
        }
        // Those of the worst run stand for all.
        if (shares.faults().size() > faults.size())
            faults = shares.faults();
        result.warnings.removeDuplicates();
    }
    result.warnings << faults;
    for (const auto& [name, rows] : rowsOf)
        result.names.push_back(figuresOf(candidate, name, rows));
    std::ranges::stable_sort(result.names, std::greater(),
                             [](const SpanFigures& one) { return one.figures[SpanFigures::Time].time; });
    for (const SpanFigures& span :
         std::span(result.names).first(std::min(result.names.size(), SpanFigures::mostShown))) {
        const Figure& energy = span.figures[SpanFigures::Energy];
        if (energy.isEstimate)
            result.warnings << SpanFigures::tr(
                "Some spans are too short for the meter, so their joules (≈) are mixed with their neighbours'.");
        if (energy.overRuns && energy.coverage() < 0.99)
            result.warnings << SpanFigures::tr("The meter covers only %1 of %2, so its energy is too low.")
                                   .arg(formatPercent(100 * energy.coverage()), span.name);
    }
    result.warnings.removeDuplicates();
    return result;
}

Change SpanChange::changeOf(SpanFigures::Kind kind) const
{
    return {a.figures.at(kind), b.figures.at(kind), kind == main ? correctedP : std::nullopt,
            isDisturbed && a.figures.at(kind).scope == Figure::Scope::Machine};
}

QString SpanChange::finding() const
{
    const std::array fewer{SpanFigures::tr("%1: %2 fewer joules per unit."),
                           SpanFigures::tr("%1: %2 fewer joules."),
                           SpanFigures::tr("%1: %2 fewer joules per call."),
                           SpanFigures::tr("%1: %2 less time per unit."),
                           SpanFigures::tr("%1: %2 less time."),
                           SpanFigures::tr("%1: %2 less time per call.")};
    const std::array more{SpanFigures::tr("%1: %2 more joules per unit."),
                          SpanFigures::tr("%1: %2 more joules."),
                          SpanFigures::tr("%1: %2 more joules per call."),
                          SpanFigures::tr("%1: %2 more time per unit."),
                          SpanFigures::tr("%1: %2 more time."),
                          SpanFigures::tr("%1: %2 more time per call.")};
    const Change change = changeOf(main);
    const double percent = change.percent().value_or(0);
    const QString sign = change.a.isEstimate || change.b.isEstimate ? estimateSign : QString();
    return (percent < 0 ? fewer : more).at(main).arg(a.name, sign + formatPercent(std::abs(percent)));
}

} // namespace countertop
