#include "models/compare/Comparison.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Error.h"
#include "models/compare/Energy.h"
#include "models/compare/OtherLoad.h"
#include "models/dashboard/CounterOrder.h"

#include <map>
#include <set>

namespace countertop {

std::vector<CounterId> idsOf(const Catalogue& catalogue, const Selection& counters)
{
    std::vector<CounterId> ids;
    for (const CounterIndex counter : counters) {
        if (!isWithdrawn(catalogue[counter]))
            ids.push_back(catalogue[counter].id);
    }
    return ids;
}

Selection countersOf(const Catalogue& catalogue, std::span<const CounterId> ids)
{
    Selection counters;
    for (const CounterId& id : ids) {
        if (const std::optional<CounterIndex> counter = catalogue.find(id))
            counters.push_back(*counter);
    }
    return counters;
}

Comparison::Comparison(Candidate a, Candidate b, std::vector<CounterId> ids, MinorFigures minor)
    : m_a(std::move(a))
    , m_b(std::move(b))
    , m_letters{letterOf(0), letterOf(1)}
    , m_minor(minor)
    , m_duration{Figure::durationOf(m_a), Figure::durationOf(m_b)}
{
    if (m_a.session == m_b.session && m_a.command != m_b.command)
        m_letters = {letterOf(m_a.command), letterOf(m_b.command)};
    if (ids.empty()) {
        for (const Catalogue* catalogue : {&m_a.session->catalogue(), &m_b.session->catalogue()})
            std::ranges::move(idsOf(*catalogue, inDashboardOrder(*catalogue, catalogue->all())),
                              std::back_inserter(ids));
    }
    std::set<CounterId> seen;
    for (const CounterId& id : ids) {
        if (seen.insert(id).second)
            (obstacleTo(id).isEmpty() ? m_ids : m_leftOut).push_back(id);
    }
    for (const CounterId& id : m_ids)
        m_changes.push_back(measure(id));
    markTwinsOfHeadlines();

    const std::vector<CounterId> energyParts = energyPartsOf(std::array{m_a, m_b}, m_ids);
    if (const auto ofA = energyOf(m_a, energyParts), ofB = energyOf(m_b, energyParts); ofA && ofB)
        m_energy = {*ofA, *ofB};
    if (const auto ofA = GameFigures::of(m_a, energyParts), ofB = GameFigures::of(m_b, energyParts); ofA && ofB) {
        m_games = {*ofA, *ofB};
        addCommon(ofA->all(), ofB->all());
    }
    compareSpans(energyParts);
    compareFunctions();
    checkForCommonGround();
    addCommon(usageFiguresOf(m_a), usageFiguresOf(m_b));
    checkOtherLoad();
}

void Comparison::markTwinsOfHeadlines()
{
    std::set<QString> twins;
    for (const CounterId& id : m_ids) {
        const Catalogue& catalogue = m_a.session->catalogue();
        if (const auto& parts = catalogue[catalogue.find(id).value_or(CounterIndex())].parts; parts.size() == 1)
            twins.insert(QString::fromStdString(parts.front().text()));
    }
    for (Change& change : m_changes) {
        if (twins.contains(change.a.id))
            change.a.isMinor = change.b.isMinor = true;
    }
}

void Comparison::addCommon(std::span<const Figure> ofA, std::span<const Figure> ofB)
{
    for (const Figure& figure : ofA) {
        if (const auto other = std::ranges::find(ofB, figure.id, &Figure::id); other != ofB.end())
            m_changes.push_back({figure, *other});
    }
}

void Comparison::compareSpans(std::span<const CounterId> energyParts)
{
    constexpr qsizetype mostListed = 5;
    const std::array sides{SpansOfRuns::of(m_a, energyParts), SpansOfRuns::of(m_b, energyParts)};
    std::array warnings{NamedWarnings{m_letters[0], sides[0].warnings}, NamedWarnings{m_letters[1], sides[1].warnings}};
    for (const std::size_t side : {0, 1}) {
        const std::vector<SpanFigures>& others = sides.at(1 - side).names;
        QStringList alone;
        for (const SpanFigures& span : sides.at(side).names) {
            const auto rival = std::ranges::find(others, span.name, &SpanFigures::name);
            if (rival == others.end())
                alone << span.name;
            else if (side == 0)
                m_spans.push_back({span, *rival, span.mainKind(m_a.isWholeWork() && m_b.isWholeWork(), &*rival)});
        }
        if (!alone.isEmpty())
            warnings.at(side).lines << tr("Spans that the other side lacks: %1.")
                                           .arg(alone.mid(0, mostListed).join(", ") +
                                                (alone.size() > mostListed ? ", …" : ""));
    }
    m_spanWarnings = joinWarnings(warnings);
}

void Comparison::compareFunctions()
{
    m_functions = FunctionFigures::of(std::array{m_a, m_b}, showsMeans());
    if (m_functions) {
        m_functionWarnings = joinWarnings(std::array{NamedWarnings{m_letters[0], m_functions->warningsOf(0)},
                                                     NamedWarnings{m_letters[1], m_functions->warningsOf(1)}});
    } else if (m_a.session->stacks() || m_b.session->stacks()) {
        m_functionWarnings << tr("Functions are compared only if both sides have sampled stacks, both or neither have "
                                 "times, and they were not made anonymous apart.");
    }
}

void Comparison::checkForCommonGround() const
{
    if (!m_spans.empty() || m_functions || std::ranges::any_of(m_changes, &Change::isKnown))
        return;
    if (!m_changes.empty())
        throw Error(tr("No counter has samples in both %1 and %2; 'countertop report' shows what each holds.")
                        .arg(m_a.label, m_b.label));
    throw Error(tr("%1 and %2 have no counter in common. %3 'countertop report' shows what each holds.")
                    .arg(m_a.label, m_b.label, m_leftOut.empty() ? QString() : obstacleTo(m_leftOut.front())));
}

void Comparison::checkOtherLoad()
{
    if (m_a.tookTurnsWith(m_b))
        return;
    const OtherLoad duringA(m_a);
    const OtherLoad duringB(m_b);
    if (!duringA.differsFrom(duringB))
        return;
    m_disturbance = duringA.contrastWith(duringB, m_letters[0], m_letters[1]);
    for (Change& change : m_changes)
        change.isDisturbed = change.a.scope == Figure::Scope::Machine;
    if (m_energy)
        m_energy->isDisturbed = true;
    for (SpanChange& span : m_spans)
        span.isDisturbed = true;
    if (m_functions)
        m_functions->markDisturbed();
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
    if (ofA.isOfProcess != ofB.isOfProcess)
        return tr("%1 counts a command in %2, and the whole machine in %3; measure both with the same --scope.")
            .arg(name, ofA.isOfProcess ? m_a.label : m_b.label, ofA.isOfProcess ? m_b.label : m_a.label);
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
    const QString name = QString::fromStdString(id.text());
    std::optional<Change> known;
    if (const auto found = std::ranges::find(m_changes, name, [](const Change& one) { return one.a.id; });
        found != m_changes.end())
        known = *found;
    for (const SpanChange& span : m_spans) {
        if (const auto kind = span.a.kindNamed(name, span.main); kind && !known)
            known = span.changeOf(*kind);
    }
    if (const QString obstacle = obstacleTo(id); !known && !obstacle.isEmpty())
        throw Error(name.startsWith(SpanFigures::idPrefix) ? tr("Not both sides have %1.").arg(name) : obstacle);
    Change change = known ? *known : measure(id);
    if (!m_disturbance.isEmpty() && change.a.scope == Figure::Scope::Machine)
        throw Disturbed(m_disturbance);
    if (!change.isKnown())
        throw Error(tr("%1 has no samples of %2.").arg(change.a.overRuns ? m_b.label : m_a.label, change.a.id));
    return change;
}

bool Comparison::showsMeans() const
{
    return (!m_a.isWholeWork() || !m_b.isWholeWork()) && std::abs(m_duration.percent().value_or(0)) >= 1;
}

std::vector<Change> Comparison::shownChanges() const
{
    const auto isMinor = [](const Change& change) { return change.a.isMinor && change.b.isMinor; };
    const bool showsAll = m_minor == MinorFigures::Show || std::ranges::all_of(m_changes, isMinor);
    std::vector<Change> shown{m_duration};
    for (const Change& change : m_changes) {
        if (showsAll || !isMinor(change))
            shown.push_back(showsMeans() ? Change{change.a.asMean(), change.b.asMean(), {}, change.isDisturbed}
                                         : change);
    }
    std::stable_partition(shown.begin() + 1, shown.end(),
                          [](const Change& change) { return change.a.id.startsWith(GameFigures::idPrefix); });
    return shown;
}

void Comparison::correctForMany(std::span<Comparison> rivals)
{
    std::map<QString, std::vector<std::pair<double, std::optional<double>*>>> byFigure;
    const auto add = [&](const QString& figure, const Change& change, std::optional<double>& corrected) {
        byFigure[figure].emplace_back(change.test().value_or(WelchTest()).p, &corrected);
    };
    for (Comparison& rival : rivals) {
        add(" duration", rival.m_duration, rival.m_duration.correctedP);
        if (rival.m_energy)
            add(" energy", *rival.m_energy, rival.m_energy->correctedP);
        for (Change& change : rival.m_changes)
            add(change.a.id, change, change.correctedP);
        for (SpanChange& span : rival.m_spans)
            add(SpanFigures::idPrefix + span.a.name, span.changeOf(span.main), span.correctedP);
        if (!rival.m_functions)
            continue;
        for (FunctionFigures::Row& row : rival.m_functions->rows()) {
            for (Change& change : row.changes)
                add(change.a.id, change, change.correctedP);
        }
    }
    for (const auto& [figure, changes] : byFigure) {
        std::vector<double> pValues(changes.size());
        std::ranges::transform(changes, pValues.begin(), [](const auto& one) { return one.first; });
        const std::vector<double> corrected = correctedForMany(pValues);
        for (std::size_t place = 0; place < changes.size(); ++place)
            *changes[place].second = corrected[place];
    }
}

} // namespace countertop
