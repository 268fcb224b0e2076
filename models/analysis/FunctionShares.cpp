#include "models/analysis/FunctionShares.h"

#include "models/base/Error.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace countertop {

namespace {

/// How much of the machine's work in a step of the meter must typically be a function's for the price to be its own.
/// Turns of two steps reach it.
constexpr double leastShareOfStep = 0.8;

/// Each function's mean share of the steps that it ran in, weighted by its time there.
class StepShares {
public:
    explicit StepShares(std::size_t functions)
        : m_sums(functions)
    {
    }

    /// Once for each sample, however often the function is in its stack.
    void add(std::uint32_t function, const StackCosts::Probe& probe, double busySeconds)
    {
        Sum& sum = m_sums[function];
        if (std::exchange(sum.latest, &probe) == &probe)
            return;
        const double before = std::exchange(sum.step, probe.step) == probe.step ? sum.inStep : 0;
        sum.inStep = before + probe.seconds;
        sum.seconds += probe.seconds;
        sum.weighted += busySeconds > 0 ? (sum.inStep * sum.inStep - before * before) / busySeconds : 0;
    }

    bool isCoarse(std::uint32_t function) const
    {
        return m_sums[function].weighted <= leastShareOfStep * m_sums[function].seconds;
    }

private:
    struct Sum {
        const StackCosts::Probe* latest = nullptr;
        std::size_t step = 0;
        double inStep = 0;
        double seconds = 0;
        double weighted = 0;
    };

    std::vector<Sum> m_sums;
};

} // namespace

FunctionShares FunctionShares::of(const Session& session, TimeRange range)
{
    range = range.overlap(session.range());
    return session.stacks() ? FunctionShares(StackPricer(session, range), range) : FunctionShares();
}

FunctionShares::FunctionShares(const StackPricer& pricer, TimeRange range, std::optional<std::uint32_t> thread,
                               const std::stop_token& stop)
    : m_caveats(pricer.session().stacks()->caveats())
    , m_isSimulated(pricer.session().catalogue().isSimulated())
{
    const StackNames& names = pricer.session().stacks()->names();
    const StackCosts costs = pricer.costsIn(range, thread, stop);
    m_samples = costs.samples;
    m_isWhole = costs.isWhole;
    if (const std::optional<SharedMeter>& meter = pricer.meter(); meter && !costs.busySteps.empty()) {
        m_meter = {QString::fromStdString(meter->counter().id.text()),
                   costs.meterJoules,
                   costs.idleJoules,
                   costs.otherJoules,
                   meter->idleWatts(),
                   costs.step,
                   meter->hasSeenRest(),
                   meter->leavesOutGpus(),
                   pricer.knowsOthers()};
    }
    for (std::uint32_t place = 0; place < names.threads.size(); ++place) {
        if (costs.secondsOfThreads[place] > 0)
            m_threads.push_back({place, QString::fromStdString(names.threads[place]), costs.secondsOfThreads[place]});
    }
    std::ranges::stable_sort(m_threads, std::greater(), &Thread::time);

    const std::vector<std::uint32_t> nodes = buildTree(names, costs);
    CallTree::Weights metered = m_times = m_joules = CallTree::Weights(m_tree->nodes().size());
    for (std::size_t stack = 0; stack < nodes.size(); ++stack) {
        m_times[nodes[stack]] += costs.seconds[stack];
        m_joules[nodes[stack]] += costs.joules[stack];
        metered[nodes[stack]] += costs.meteredSeconds[stack];
    }
    m_time = std::reduce(m_times.begin(), m_times.end());
    m_ownJoules = std::reduce(m_joules.begin(), m_joules.end());
    m_meteredTime = std::reduce(metered.begin(), metered.end());

    m_rows.resize(m_tree->functions().size());
    for (const auto& [cost, sum] :
         {std::pair(&Row::self, &CallTree::selfByFunction), std::pair(&Row::total, &CallTree::totalByFunction)}) {
        const std::array sums{(tree().*sum)(m_times), (tree().*sum)(m_joules), (tree().*sum)(metered)};
        for (std::uint32_t function = 0; function < m_rows.size(); ++function) {
            const double time = sums[0][function];
            const bool isKnown = hasEnergy() && (sums[2][function] > 0 || time == 0);
            m_rows[function].function = function;
            m_rows[function].*cost = {time, isKnown ? std::optional(sums[1][function]) : std::nullopt,
                                      isKnown && sums[2][function] < 0.99 * time};
        }
    }
    markCoarse(costs, nodes);
    m_coarseShare = coarseShare(costs, nodes);
    findBusiestLines(names, costs, nodes);
}

std::vector<std::uint32_t> FunctionShares::buildTree(const StackNames& names, const StackCosts& costs)
{
    std::vector<bool> isUsed(names.frames.size());
    for (std::size_t frame = names.frames.size(); frame-- > 0;) {
        isUsed[frame] = isUsed[frame] || costs.seconds[frame] > 0;
        if (isUsed[frame] && names.frames[frame].caller != StackFrame::noCaller)
            isUsed[names.frames[frame].caller] = true;
    }

    const auto tree = std::make_shared<CallTree>();
    tree->reserve(std::ranges::count(isUsed, true));
    std::vector<std::optional<std::uint32_t>> functions(names.functions.size());
    std::vector<std::uint32_t> nodes(names.frames.size(), CallTree::root);
    for (std::size_t place = 0; place < names.frames.size(); ++place) {
        if (!isUsed[place])
            continue;
        const StackFrame& frame = names.frames[place];
        std::optional<std::uint32_t>& function = functions[frame.function];
        function = function ? *function : tree->placeOf(names.functions[frame.function]);
        nodes[place] =
            tree->childOf(frame.caller == StackFrame::noCaller ? CallTree::root : nodes[frame.caller], *function);
    }
    tree->finish();
    m_tree = tree;
    return nodes;
}

void FunctionShares::markCoarse(const StackCosts& costs, const std::vector<std::uint32_t>& nodes)
{
    StepShares self(m_rows.size());
    StepShares total(m_rows.size());
    const std::vector<CallTree::Node>& calls = m_tree->nodes();
    for (const StackCosts::Probe& probe : costs.probes) {
        const std::uint32_t innermost = nodes[probe.stack];
        if (innermost != CallTree::root)
            self.add(calls[innermost].function, probe, costs.busySteps[probe.step]);
        for (std::uint32_t node = innermost; node != CallTree::root; node = calls[node].parent)
            total.add(calls[node].function, probe, costs.busySteps[probe.step]);
    }
    for (Row& row : m_rows) {
        row.self.isCoarse = row.self.joules && row.self.time > 0 && self.isCoarse(row.function);
        row.total.isCoarse = row.total.joules && total.isCoarse(row.function);
    }
}

void FunctionShares::findBusiestLines(const StackNames& names, const StackCosts& costs,
                                      const std::vector<std::uint32_t>& nodes)
{
    QHash<quint64, double> timeOfLine;
    timeOfLine.reserve(std::ranges::count_if(costs.seconds, [](double seconds) { return seconds > 0; }));
    std::vector<double> longest(m_rows.size());
    for (std::size_t stack = 0; stack < nodes.size(); ++stack) {
        if (const std::uint32_t line = names.frames[stack].line; line != 0 && costs.seconds[stack] > 0) {
            const std::uint32_t function = m_tree->nodes()[nodes[stack]].function;
            if (const double time = timeOfLine[quint64{function} << 32U | line] += costs.seconds[stack];
                time > longest[function]) {
                longest[function] = time;
                m_rows[function].busiestLine = line;
            }
        }
    }
}

StackWeight FunctionShares::checked(std::optional<StackWeight> wanted) const
{
    if (!m_tree)
        throw Error(tr("There are no stacks in this session; record it with --stacks."));
    if (isEmpty())
        throw Error(tr("No stack was sampled in this range; choose one in which the program was busy."));
    if (wanted == StackWeight::Energy && !hasEnergy())
        throw Error(
            tr("The CPUs' power was not recorded with these stacks, so they have no joules; weigh them by time."));
    return wanted.value_or(usualWeight());
}

double FunctionShares::rankOf(const Cost& cost, StackWeight weight) const
{
    return cost.of(weight).value_or(m_ownJoules > 0 ? cost.time * m_ownJoules / m_meteredTime : cost.time);
}

std::vector<FunctionShares::Row> FunctionShares::heaviest(std::size_t most) const
{
    std::vector<Row> rows(std::min(most, m_rows.size()));
    const auto weightOf = [this](const Row& row) {
        return std::tuple(rankOf(row.self, StackWeight::Energy), row.self.time, row.total.time,
                          -std::int64_t{row.function});
    };
    std::ranges::partial_sort_copy(m_rows, rows, std::greater(), weightOf, weightOf);
    return rows;
}

double FunctionShares::unexplainedJoules(const Meter& meter) const
{
    const double rest = meter.joules - meter.idleJoules - meter.otherJoules - m_ownJoules;
    return std::abs(rest) < 1e-9 * std::abs(meter.joules) ? 0 : rest;
}

double FunctionShares::shareWithin(const StackFunction& remark) const
{
    const auto found = std::ranges::find(m_tree->functions(), remark);
    return found != m_tree->functions().end() ? m_rows[found - m_tree->functions().begin()].total.time / m_time : 0;
}

double FunctionShares::unnamedShare() const
{
    double time = 0;
    for (const Row& row : m_rows) {
        const StackFunction& function = m_tree->functions()[row.function];
        time += function.kind == StackFunction::Kind::Unnamed || function.name == StackFunction::unknown().name
                    ? row.self.time
                    : 0;
    }
    return time / m_time;
}

double FunctionShares::coarseShare(const StackCosts& costs, const std::vector<std::uint32_t>& nodes) const
{
    // A stack that has its steps to itself is sharp, even below a `main` that at other times runs beside its threads.
    std::unordered_map<std::uint32_t, std::uint32_t> placeOfNode;
    StepShares ofStacks(costs.probes.size());
    for (const StackCosts::Probe& probe : costs.probes) {
        const auto next = static_cast<std::uint32_t>(placeOfNode.size());
        ofStacks.add(placeOfNode.try_emplace(nodes[probe.stack], next).first->second, probe,
                     costs.busySteps[probe.step]);
    }
    CallTree::Weights joules = m_joules;
    for (const auto& [node, place] : placeOfNode)
        joules[node] = ofStacks.isCoarse(place) ? joules[node] : 0;

    // Two callers may take turns at one callee, and a function may take turns with its own.
    double ofSelves = 0;
    std::vector<bool> isCoarse;
    for (const Row& row : m_rows) {
        ofSelves += row.self.isCoarse ? row.self.joules.value_or(0) : 0;
        isCoarse.push_back(row.total.isCoarse);
    }
    return m_ownJoules > 0 ? std::max(ofSelves, m_tree->weightWithin(isCoarse, joules)) / m_ownJoules : 0;
}

} // namespace countertop
