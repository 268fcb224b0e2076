#include "models/analysis/Comparison.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/analysis/Differences.h"
#include "models/analysis/MachineJson.h"
#include "models/analysis/RunSummary.h"
#include "models/base/Error.h"
#include "models/base/Quantity.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "models/session/Ending.h"

#include <QJsonArray>

#include <map>
#include <set>

namespace countertop {
namespace {

QJsonObject changeJson(const Change& change)
{
    const std::optional<WelchTest> test = change.test();
    const auto intervalOf = [](const Figure& figure) { return figure.overRuns.value_or(SampleMean()).ci95; };
    return {{"id", change.a.id},
            {"unit", QString::fromStdString(symbol(change.a.measure))},
            {"a", jsonNumber(change.a.mean())},
            {"b", jsonNumber(change.b.mean())},
            {"a_ci95", jsonNumber(intervalOf(change.a))},
            {"b_ci95", jsonNumber(intervalOf(change.b))},
            {"a_mean", jsonNumber(change.a.plottedMean)},
            {"b_mean", jsonNumber(change.b.plottedMean)},
            {"mean_change_percent", jsonNumber(change.meanPercent())},
            {"change_percent", jsonNumber(change.percent())},
            {"change_ci95_percent", jsonNumber(change.percentInterval())},
            {"p_value", test ? jsonNumber(test->p) : QJsonValue()},
            {"significant", test ? QJsonValue(test->isSignificant()) : QJsonValue()}};
}

bool isWholeWork(const Candidate& side)
{
    return !side.isWholeSession || Ending::of(*side.session).holdsAWholeCommand();
}

QJsonObject candidateJson(const Candidate& candidate)
{
    QJsonObject json = machinesJson(candidate.session->catalogue());
    json["label"] = candidate.label;
    json["runs"] = static_cast<qint64>(candidate.runs.size());
    return json;
}

void addIdsOf(const Catalogue& catalogue, const Selection& counters, std::vector<CounterId>& ids)
{
    for (const CounterIndex counter : counters) {
        if (!isWithdrawn(catalogue[counter]))
            ids.push_back(catalogue[counter].id);
    }
}

} // namespace

Comparison::Comparison(Candidate a, Candidate b, std::vector<CounterId> ids, MinorFigures minor)
    : m_a(std::move(a))
    , m_b(std::move(b))
    , m_letters{letterOf(0), letterOf(m_a.command == m_b.command || m_a.session != m_b.session ? 1 : m_b.command)}
    , m_minor(minor)
    , m_duration{Figure::durationOf(m_a), Figure::durationOf(m_b)}
{
    if (ids.empty()) {
        for (const Catalogue* catalogue : {&m_a.session->catalogue(), &m_b.session->catalogue()})
            addIdsOf(*catalogue, inDashboardOrder(*catalogue, catalogue->all()), ids);
    }
    std::set<CounterId> seen;
    for (const CounterId& id : ids) {
        if (!seen.insert(id).second)
            continue;
        if (obstacleTo(id).isEmpty())
            m_changes.push_back(measure(id));
        else
            m_leftOut.push_back(id);
    }

    m_energy = energyOfAll();
    if (std::ranges::any_of(m_changes, &Change::isKnown))
        return;
    if (!m_changes.empty())
        throw Error(tr("No counter has samples in both %1 and %2; 'countertop report' shows what each holds.")
                        .arg(m_a.label, m_b.label));
    throw Error(tr("%1 and %2 have no counter in common. %3 'countertop report' shows what each holds.")
                    .arg(m_a.label, m_b.label, m_leftOut.empty() ? QString() : obstacleTo(m_leftOut.front())));
}

QString Comparison::obstacleTo(const CounterId& id) const
{
    const QString name = QString::fromStdString(id.text());
    const std::optional<CounterIndex> inA = m_a.session->catalogue().find(id);
    const std::optional<CounterIndex> inB = m_b.session->catalogue().find(id);
    if (!inA || !inB)
        return tr("%1 has no counter %2.").arg(inA ? m_b.label : m_a.label, name);

    const Counter& ofA = m_a.session->catalogue()[*inA];
    const Counter& ofB = m_b.session->catalogue()[*inB];
    const Measure measureA = ofA.total().value_or(ofA.plotted());
    const Measure measureB = ofB.total().value_or(ofB.plotted());
    if (measureA != measureB || ofA.plotted() != ofB.plotted())
        return tr("%1 is in %2 in one and in %3 in the other.")
            .arg(name, QString::fromStdString(symbol(ofA.plotted())), QString::fromStdString(symbol(ofB.plotted())));
    if (ofA.derivation && ofB.derivation && ofA.derivation->expression != ofB.derivation->expression)
        return tr("%1 is derived in two different ways.").arg(name);
    return {};
}

Change Comparison::measure(const CounterId& id) const
{
    const auto figureOf = [&](const Candidate& side) {
        return Figure::of(side, side.session->catalogue().find(id).value_or(CounterIndex()));
    };
    return {figureOf(m_a), figureOf(m_b)};
}

Change Comparison::changeOf(const CounterId& id) const
{
    if (id.text() == Figure::durationId && !m_a.session->catalogue().find(id) && !m_b.session->catalogue().find(id))
        return m_duration;
    if (const QString obstacle = obstacleTo(id); !obstacle.isEmpty())
        throw Error(obstacle);
    const auto known =
        std::ranges::find(m_changes, QString::fromStdString(id.text()), [](const Change& one) { return one.a.id; });
    Change change = known != m_changes.end() ? *known : measure(id);
    if (!change.isKnown())
        throw Error(tr("%1 has no samples of %2.").arg(change.a.overRuns ? m_b.label : m_a.label, change.a.id));
    return change;
}

std::vector<Change> Comparison::shownChanges() const
{
    const auto isMinor = [](const Change& change) { return change.a.isMinor && change.b.isMinor; };
    const bool showsAll = m_minor == MinorFigures::Show || std::ranges::all_of(m_changes, isMinor);
    std::vector<Change> shown{m_duration};
    std::ranges::copy_if(m_changes, std::back_inserter(shown),
                         [&](const Change& change) { return showsAll || !isMinor(change); });
    return shown;
}

/// The whole machine's if it was measured throughout, or else the sum of the headlines that share no joule.
std::optional<Change> Comparison::energyOfAll() const
{
    const auto isOfEnergy = [](const Change& one) { return one.a.isEnergy() && one.percent(); };
    const auto headline = [&](const char* id) {
        const auto found = std::ranges::find(m_changes, QString(id), [](const Change& one) { return one.a.id; });
        return found != m_changes.end() && isOfEnergy(*found) ? &*found : nullptr;
    };
    const Change* const system = headline("power/system");
    if (system != nullptr && std::min(system->a.coverage(), system->b.coverage()) >= 0.9)
        return *system;

    std::optional<Change> sum;
    for (const char* id : {"power/cpu", "power/dram", "power/gpu"}) {
        const auto liesInsideAnother = [id](const Candidate& side) {
            const Catalogue& catalogue = side.session->catalogue();
            return catalogue[catalogue.find(CounterId(id)).value_or(CounterIndex())].containedIn ==
                   CounterId("power/cpu");
        };
        const Change* const part = headline(id);
        if (part != nullptr && !(sum && (liesInsideAnother(m_a) || liesInsideAnother(m_b))))
            sum = sum ? Change{sum->a.plus(part->a), sum->b.plus(part->b)} : *part;
    }
    const auto any = std::ranges::find_if(m_changes, isOfEnergy);
    return sum || any == m_changes.end() ? sum : *any;
}

QString Comparison::answerOnPower() const
{
    const QString lengths = tr("%1 lasts %2, and %3 lasts %4.")
                                .arg(m_letters[0], m_duration.a.format(m_duration.a.mean()), m_letters[1],
                                     m_duration.b.format(m_duration.b.mean()));
    if (!m_energy || !m_energy->meanPercent())
        return tr("There is no power to compare. %1").arg(lengths);
    return tr("Mean power (%1) goes from %2 to %3: %4. %5")
        .arg(m_energy->a.id, formatValue(m_energy->a.plottedMean, {Unit::Watt}),
             formatValue(m_energy->b.plottedMean, {Unit::Watt}), formatChange(m_energy->meanPercent()), lengths);
}

QString Comparison::answer() const
{
    if (!isWholeWork(m_a) || !isWholeWork(m_b))
        return answerOnPower();
    const bool isEnergy = m_energy.has_value();
    const Change change = m_energy.value_or(m_duration);
    const double percent = change.percent().value_or(0);
    if (!change.percent())
        return {};

    const QString what = isEnergy ? tr("energy (%1)").arg(change.a.id) : tr("time");
    if (percent == 0)
        return tr("%1 takes as much %2 as %3.").arg(m_letters[1], what, m_letters[0]);
    if (change.verdict() == Change::Verdict::Noise)
        return tr("%1 and %2 differ in %3 by no more than noise: %4 ± %5.")
            .arg(m_letters[0], m_letters[1], what, formatChange(percent),
                 formatPercent(change.percentInterval().value_or(0)));
    const QString untested = isRepeated() ? tr("Only more runs can tell that from noise.")
                                          : tr("Only repeated runs can tell that from noise.");
    const QString finding = (percent < 0 ? tr("%1 takes %2 less %3 than %4.") : tr("%1 takes %2 more %3 than %4."))
                                .arg(m_letters[1], formatPercent(std::abs(percent)), what, m_letters[0]);
    return finding + ' ' + (change.test() ? tr("That is more than noise.") : untested);
}

std::vector<QStringList> Comparison::table() const
{
    QStringList heading{tr("Counter"), m_letters[0], m_letters[1], tr("Change")};
    if (isRepeated())
        heading << tr("95 % interval") << tr("Verdict");
    std::vector<QStringList> table{heading};
    for (const Change& change : shownChanges())
        table.push_back(cellsOf(change));
    return table;
}

QStringList Comparison::cellsOf(const Change& change) const
{
    QStringList cells{change.a.id, change.a.format(change.a.mean()), change.b.format(change.b.mean()),
                      change.isKnown() && !change.percent() ? tr("from 0") : formatChange(change.percent())};
    if (!isRepeated())
        return cells;
    const std::optional<double> interval = change.percentInterval();
    const QStringList verdicts{QString(), tr("within noise"), tr("lower"), tr("higher")};
    return cells << (interval ? "± " + formatPercent(*interval) : QString())
                 << verdicts[static_cast<qsizetype>(change.verdict())];
}

QString Comparison::method() const
{
    if (isRepeated())
        return tr("Totals per run, or means where there is no total. The verdict is Welch's test at 5 %.");
    return tr("Totals, or means where there is no total. With repeats from 'countertop run' on both sides, each change "
              "is tested against noise.");
}

QStringList Comparison::warningsOnTimes() const
{
    if (m_a.label == m_b.label && m_a.runs == m_b.runs &&
        m_a.session->start().wallTime == m_b.session->start().wallTime)
        return {tr("Both are the same. To compare two stretches of one session, name each as a range first.")};
    if (m_a.isNamedRange || m_b.isNamedRange) {
        if (std::abs(m_duration.percent().value_or(0)) < 1)
            return {};
        return {tr("Their lengths differ by %1, and totals grow with length; the plots give the means.")
                    .arg(formatPercent(std::abs(m_duration.percent().value_or(0))))};
    }
    if (m_a.isWholeSession != m_b.isWholeSession)
        return {tr("One is a whole session, and the other the mean of runs.")};
    return {};
}

QStringList Comparison::warningsOnGaps() const
{
    constexpr qsizetype mostListed = 4;
    QStringList warnings;
    for (const Change& change : shownChanges()) {
        if (const QString gaps = change.a.gapWarning(); !gaps.isEmpty())
            warnings << tr("In %1, %2").arg(m_letters[0], gaps);
        if (const QString gaps = change.b.gapWarning(); !gaps.isEmpty())
            warnings << tr("In %1, %2").arg(m_letters[1], gaps);
    }
    if (warnings.size() <= mostListed + 1)
        return warnings;
    return warnings.first(mostListed) << tr("Further figures with gaps: %1. 'countertop report' gives each coverage.")
                                             .arg(warnings.size() - mostListed);
}

QStringList Comparison::warningsOnRuns() const
{
    QStringList warnings;
    for (const auto& [side, letter] : {std::pair(&m_a, m_letters[0]), std::pair(&m_b, m_letters[1])}) {
        const Catalogue& catalogue = side->session->catalogue();
        Selection counters;
        for (const Change& change : m_changes)
            counters.push_back(catalogue.find(CounterId(change.a.id.toStdString())).value_or(CounterIndex()));
        QStringList lines{Ending::of(*side->session).flaw()};
        if (!side->isWholeSession && !side->isNamedRange)
            lines << RunSummary(*side, false, counters, m_minor).outlierWarnings()
                  << RunLog::liveWarningsOf(*side->session, side->command);
        lines.removeAll(QString());
        for (const QString& line : std::as_const(lines))
            warnings << letter + ": " + line;
    }
    return warnings;
}

QStringList Comparison::warnings() const
{
    constexpr std::size_t mostListed = 5;
    QStringList warnings = differencesBetween(m_a.session->catalogue(), m_b.session->catalogue());
    warnings << warningsOnRuns() << warningsOnTimes() << warningsOnGaps();
    for (const Change& change : shownChanges()) {
        const CounterId id(change.a.id.toStdString());
        const std::optional<CounterIndex> inA = m_a.session->catalogue().find(id);
        const std::optional<CounterIndex> inB = m_b.session->catalogue().find(id);
        if (!inA || !inB)
            continue;
        const Counter& ofA = m_a.session->catalogue()[*inA];
        const Counter& ofB = m_b.session->catalogue()[*inB];
        if (ofA.parts != ofB.parts)
            warnings << tr("%1 is made of other parts in %2 than in %3.").arg(change.a.id, m_letters[0], m_letters[1]);
        if (ofA.caveat != ofB.caveat)
            warnings << tr("%1 was not counted alike. In %2: %3")
                            .arg(change.a.id, m_letters[ofA.caveat ? 0 : 1],
                                 translated(ofA.caveat.value_or(ofB.caveat.value_or(Phrase()))));
    }
    for (const CounterId& id : std::span(m_leftOut).first(std::min(m_leftOut.size(), mostListed)))
        warnings << tr("Left out: %1").arg(obstacleTo(id));
    if (m_leftOut.size() > mostListed)
        warnings << tr("%1 counters are left out in all.").arg(m_leftOut.size());
    return warnings;
}

QJsonObject Comparison::json() const
{
    QJsonArray counters;
    for (const Change& change : m_changes)
        counters.append(changeJson(change));
    return {{"a", candidateJson(m_a)},
            {"b", candidateJson(m_b)},
            {"simulated", m_a.session->catalogue().isSimulated() || m_b.session->catalogue().isSimulated()},
            {"duration", changeJson(m_duration)},
            {"counters", counters},
            {"warnings", QJsonArray::fromStringList(warnings())}};
}

void Comparison::correctForMany(std::span<Comparison> rivals)
{
    std::map<QString, std::vector<Change*>> byFigure;
    for (Comparison& rival : rivals) {
        byFigure[" duration"].push_back(&rival.m_duration);
        if (rival.m_energy)
            byFigure[" energy"].push_back(&*rival.m_energy);
        for (Change& change : rival.m_changes)
            byFigure[change.a.id].push_back(&change);
    }
    for (const auto& [figure, changes] : byFigure) {
        std::vector<double> pValues(changes.size());
        std::ranges::transform(changes, pValues.begin(),
                               [](const Change* one) { return one->test().value_or(WelchTest()).p; });
        const std::vector<double> corrected = correctedForMany(pValues);
        for (std::size_t place = 0; place < changes.size(); ++place)
            changes[place]->correctedP = corrected[place];
    }
}

Comparison compareAmongRivals(const Candidate& a, const Candidate& b, const std::vector<CounterId>& ids,
                              MinorFigures minor)
{
    std::vector<Comparison> rivals{{a, b, ids, minor}};
    const RunLog log = RunLog::of(*a.session);
    const bool areOfOneRun = a.command != b.command && a.session->start().wallTime == b.session->start().wallTime;
    for (qsizetype command = 0; areOfOneRun && command < log.commands.size(); ++command) {
        if (Candidate other = log.candidate(a.session, command);
            command != a.command && command != b.command && !other.runs.empty())
            rivals.emplace_back(a, std::move(other), ids, minor);
    }
    Comparison::correctForMany(rivals);
    return std::move(rivals.front());
}

std::vector<Comparison> compareCommands(const std::shared_ptr<const Session>& session, const RunLog& log,
                                        const Selection& counters, MinorFigures minor)
{
    std::vector<CounterId> ids;
    addIdsOf(session->catalogue(), counters, ids);
    const Candidate first = log.candidate(session, 0);
    std::vector<Comparison> comparisons;
    for (qsizetype command = 1; command < log.commands.size(); ++command) {
        if (Candidate rival = log.candidate(session, command); !first.runs.empty() && !rival.runs.empty())
            comparisons.emplace_back(first, std::move(rival), ids, minor);
    }
    Comparison::correctForMany(comparisons);
    return comparisons;
}

} // namespace countertop
