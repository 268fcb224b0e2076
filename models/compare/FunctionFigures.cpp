#include "models/compare/FunctionFigures.h"

#include "models/compare/FunctionMatcher.h"
#include "models/compare/SpanFigures.h"
#include "models/session/Reading.h"

#include <numeric>

namespace countertop {

namespace {

/// Each further test weakens all others, and smaller ones have too few samples to pass one.
constexpr double leastComparedShare = 0.005;
constexpr std::size_t mostComparedFunctions = 200;

/// A run with a gap would seem cheaper, and its functions with it.
bool isMetered(const FunctionShares& run)
{
    return run.isWhole() && run.hasEnergy() && run.coverage() >= 0.99;
}

bool haveSameMeter(const StackPricer& one, const StackPricer& other)
{
    const std::optional<SharedMeter>& first = one.meter();
    const std::optional<SharedMeter>& second = other.meter();
    return !first || !second ||
           (first->counter().id == second->counter().id && first->leavesOutGpus() == second->leavesOutGpus());
}

} // namespace

std::shared_ptr<FunctionFigures> FunctionFigures::of(std::span<const Candidate> sides, bool isPerSecond)
{
    const auto lacksTimes = [](const Candidate& side) { return side.session->stacks()->caveats().lacksTimes; };
    const auto namingOf = [](const Candidate& side) {
        return side.session->attachments().value(functionNamingAttachment);
    };
    if (std::ranges::any_of(sides,
                            [](const Candidate& side) { return !side.session->stacks() || side.runs.empty(); }) ||
        lacksTimes(sides.front()) != lacksTimes(sides.back()) || namingOf(sides.front()) != namingOf(sides.back()))
        return nullptr;
    auto figures = std::make_shared<FunctionFigures>();
    figures->m_hasTimes = !lacksTimes(sides.front());
    figures->m_isPerSecond = isPerSecond && figures->m_hasTimes;
    figures->measure(sides);
    for (const Side& side : figures->m_sides) {
        if (std::ranges::all_of(side.runs, &FunctionShares::isEmpty, &Run::shares))
            return nullptr;
    }
    figures->joinTrees();
    figures->chooseRows();
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (const StackWeight weight : {StackWeight::Energy, StackWeight::Time})
            figures->addFigures(sides[side], side, weight);
        figures->m_sides[side].runs.clear();
    }
    figures->correctForNumber();
    std::ranges::stable_sort(figures->m_rows, std::greater(), [kind = figures->selfKind()](const Row& row) {
        return std::abs(row.changes.at(kind).a.mean().value_or(0) - row.changes.at(kind).b.mean().value_or(0));
    });
    return figures;
}

void FunctionFigures::measure(std::span<const Candidate> sides)
{
    std::vector<StackPricer> pricers;
    for (const Candidate& side : sides)
        pricers.emplace_back(*side.session, TimeRange{side.runs.front().begin, side.runs.back().end});
    m_hasOneMeter = haveSameMeter(pricers.front(), pricers.back());
    if (m_hasOneMeter)
        StackPricer::agreeOnIdle(pricers.front(), pricers.back());
    else
        m_weight = StackWeight::Time;
    for (const Candidate& candidate : sides) {
        const StackPricer& pricer = pricers[m_sides.size()];
        Side& side = m_sides.emplace_back();
        for (const TimeRange& run : candidate.runs)
            side.runs.push_back(
                {FunctionShares(pricer, run), m_isPerSecond && !run.isEmpty() ? 1 / toSeconds(run.length()) : 1});
        if (std::ranges::none_of(side.runs, &isMetered, &Run::shares))
            m_weight = StackWeight::Time;
    }
    // As from a meter that stands still.
    const auto hasJoules = [](const Run& run) { return run.shares.usualWeight() == StackWeight::Energy; };
    if (std::ranges::none_of(m_sides, [&](const Side& side) { return std::ranges::any_of(side.runs, hasJoules); }))
        m_weight = StackWeight::Time;
    // Those of the worst run stand for all.
    for (Side& side : m_sides) {
        for (const Run& run : side.runs) {
            if (const QStringList doubts = run.shares.doubts(m_weight);
                !run.shares.isEmpty() && doubts.size() > side.warnings.size())
                side.warnings = doubts;
        }
        if (!std::ranges::all_of(side.runs, &FunctionShares::isWhole, &Run::shares))
            side.warnings.prepend(tr("Runs whose stacks are damaged are left out of the functions' figures."));
        if (!m_hasOneMeter)
            side.warnings.prepend(tr("The two sides have different meters, so their functions are compared by time."));
    }
}

void FunctionFigures::joinTrees()
{
    FunctionMatcher matcher;
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        for (const Run& run : m_sides[side].runs)
            matcher.add(side, run.shares.tree().functions());
    }
    matcher.pairModules();

    const auto tree = std::make_shared<CallTree>();
    for (Side& side : m_sides) {
        for (Run& run : side.runs) {
            for (const StackFunction& function : run.shares.tree().functions())
                run.functions.push_back(tree->placeOf(matcher.common(function)));
            run.nodes = {CallTree::root};
            for (const CallTree::Node& node : std::span(run.shares.tree().nodes()).subspan(1))
                run.nodes.push_back(tree->childOf(run.nodes[node.parent], run.functions[node.function]));
        }
    }
    tree->finish();
    m_tree = tree;
}

std::optional<CallTree::Weights> FunctionFigures::weightsIn(const Run& run, StackWeight weight) const
{
    if (!run.shares.isWhole() || (weight == StackWeight::Energy && !(m_hasOneMeter && isMetered(run.shares))))
        return std::nullopt;
    CallTree::Weights weights(m_tree->nodes().size());
    const double scale = run.scale * (m_isPerSecond && weight == StackWeight::Time ? 100 : 1);
    for (std::size_t node = 0; node < run.nodes.size(); ++node)
        weights[run.nodes[node]] += scale * run.shares.weights(weight)[node];
    return weights;
}

void FunctionFigures::chooseRows()
{
    CallTree::Weights both(m_tree->nodes().size());
    for (Side& side : m_sides) {
        side.means.resize(both.size());
        double count = 0;
        for (const Run& run : side.runs) {
            if (const std::optional<CallTree::Weights> weights = weightsIn(run, m_weight)) {
                std::ranges::transform(side.means, *weights, side.means.begin(), std::plus());
                ++count;
            }
        }
        for (std::size_t node = 0; node < both.size(); ++node)
            both[node] += side.means[node] /= std::max(count, 1.0);
    }

    const CallTree::Weights self = m_tree->selfByFunction(both);
    const CallTree::Weights total = m_tree->totalByFunction(both);
    const double least = leastComparedShare * std::reduce(both.begin(), both.end());
    std::vector<std::uint32_t> chosen;
    for (std::uint32_t function = 0; function < total.size(); ++function) {
        if (total[function] >= least && total[function] > 0)
            chosen.push_back(function);
    }
    std::ranges::stable_sort(chosen, std::greater(),
                             [&](std::uint32_t one) { return std::pair(self[one] >= least, total[one]); });
    for (const std::uint32_t function : std::span(chosen).first(std::min(chosen.size(), mostComparedFunctions)))
        m_rows.push_back({function, self[function] >= least});
}

Measure FunctionFigures::measureOf(StackWeight weight) const
{
    if (weight == StackWeight::Energy)
        return {m_isPerSecond ? Unit::Watt : Unit::Joule};
    if (!m_hasTimes)
        return {Unit::Count};
    return {m_isPerSecond ? Unit::Percent : Unit::Second};
}

CallTree::Weights FunctionFigures::coarseLessSharpTimes(std::size_t side, bool isSelf) const
{
    CallTree::Weights times(m_tree->functions().size());
    for (const Run& run : m_sides[side].runs) {
        for (const FunctionShares::Row& row : run.shares.rows()) {
            const FunctionShares::Cost& cost = isSelf ? row.self : row.total;
            times[run.functions[row.function]] += cost.isCoarse ? cost.time : -cost.time;
        }
    }
    return times;
}

void FunctionFigures::addFigures(const Candidate& candidate, std::size_t side, StackWeight weight)
{
    static constexpr std::array ids{"self-energy", "total-energy", "self-time", "total-time"};
    const bool isEnergy = weight == StackWeight::Energy;
    const Figure::Scope scope = isEnergy ? Figure::Scope::Machine : Figure::Scope::Command;
    const std::array kinds = isEnergy ? std::array{SelfEnergy, TotalEnergy} : std::array{SelfTime, TotalTime};
    for (const Kind kind : kinds) {
        const bool isSelf = kind == kinds.front();
        const auto sumByFunction = isSelf ? &CallTree::selfByFunction : &CallTree::totalByFunction;
        std::vector<std::vector<std::optional<double>>> values(m_rows.size());
        for (const Run& run : m_sides[side].runs) {
            std::optional<CallTree::Weights> sums = weightsIn(run, weight);
            if (sums)
                sums = std::invoke(sumByFunction, *m_tree, *sums);
            for (std::size_t row = 0; row < m_rows.size(); ++row)
                values[row].push_back(sums ? std::optional((*sums)[m_rows[row].function]) : std::nullopt);
        }
        const CallTree::Weights coarseLessSharp = coarseLessSharpTimes(side, isSelf);
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const QString title = m_tree->titleOf(m_rows[row].function);
            Change& change = m_rows[row].changes.at(kind);
            (side == 0 ? change.a : change.b) =
                Figure{.id = "function/" + title + '/' + ids.at(kind),
                       .name = title,
                       .measure = measureOf(weight),
                       .scope = scope,
                       .isEstimate = isEnergy && coarseLessSharp[m_rows[row].function] > 0}
                    .withValues(candidate, std::move(values[row]));
        }
    }
}

void FunctionFigures::correctForNumber()
{
    for (std::size_t kind = 0; kind < KindCount; ++kind) {
        std::vector<Change*> tested;
        std::vector<double> pValues;
        for (Row& row : m_rows) {
            Change& change = row.changes.at(kind);
            if (const std::optional<WelchTest> test = change.test();
                test && (change.a.mean() > 0 || change.b.mean() > 0)) {
                tested.push_back(&change);
                pValues.push_back(test->p);
            }
        }
        const std::vector<double> corrected = correctedForMany(pValues);
        for (std::size_t place = 0; place < tested.size(); ++place)
            tested[place]->correctedP = corrected[place];
    }
}

void FunctionFigures::markDisturbed()
{
    for (Row& row : m_rows)
        row.changes[SelfEnergy].isDisturbed = row.changes[TotalEnergy].isDisturbed = true;
}

std::vector<FunctionFigures::Row> FunctionFigures::shownRows() const
{
    std::vector<Row> shown;
    for (const Row& row : m_rows) {
        if (row.isLargeItself && shown.size() < mostShown)
            shown.push_back(row);
    }
    return shown;
}

QString FunctionFigures::shortTitleOf(const Row& row) const
{
    return shortenedFunctionName(m_tree->titleOf(row.function));
}

QJsonObject FunctionFigures::named(QJsonObject json, const Row& row) const
{
    const StackFunction& function = m_tree->functions()[row.function];
    json["name"] = QString::fromStdString(function.title());
    json["module"] = QString::fromStdString(function.module);
    json["coarse"] = row.changes.at(selfKind()).a.isEstimate || row.changes.at(selfKind()).b.isEstimate;
    return json;
}

QStringList FunctionFigures::findings() const
{
    constexpr qsizetype mostTold = 3;
    const std::array fewer{SpanFigures::tr("%1: %2 less time."), SpanFigures::tr("%1: %2 fewer joules.")};
    const std::array more{SpanFigures::tr("%1: %2 more time."), SpanFigures::tr("%1: %2 more joules.")};
    QStringList told;
    for (const Row& row : shownRows()) {
        const Change& change = row.changes.at(selfKind());
        if (!change.isSignificant() || told.size() == mostTold)
            continue;
        const double percent = change.percent().value_or(0);
        const QString sign = change.a.isEstimate || change.b.isEstimate ? estimateSign : QString();
        if (change.a.mean() == 0 || change.b.mean() == 0)
            told << (change.a.mean() == 0 ? tr("%1 is new.") : tr("%1 has vanished.")).arg(shortTitleOf(row));
        else
            told << (percent < 0 ? fewer : more)
                        .at(m_weight == StackWeight::Energy ? 1 : 0)
                        .arg(shortTitleOf(row), sign + formatPercent(std::abs(percent)));
    }
    return told;
}

} // namespace countertop
