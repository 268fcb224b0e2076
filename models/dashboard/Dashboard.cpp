#include "models/dashboard/Dashboard.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/GivenName.h"
#include "models/session/Session.h"

namespace countertop {
namespace {

/// What it shows or watches.
std::vector<std::string> patternsUsedBy(const Dashboard& dashboard)
{
    std::vector<std::string> all;
    for (const Dashboard::ArrangedPlot& plot : dashboard.plots)
        std::ranges::copy(plot.patterns, std::back_inserter(all));
    std::ranges::copy(dashboard.patterns, std::back_inserter(all));
    for (const Threshold& threshold : dashboard.thresholds)
        all.push_back(threshold.counter.text());
    return all;
}

} // namespace

const QStringList& Dashboard::colourNames()
{
    static const QStringList all{"blue", "orange", "green", "pink", "yellow", "sky", "grey", "violet"};
    return all;
}

Dashboard Dashboard::of(const Session& session)
{
    if (session.attachments().contains(attachmentName))
        return fromJsonOrEmpty(session.attachments()[attachmentName].toObject());
    Dashboard dashboard;
    for (const CounterIndex index : session.catalogue().all()) {
        if (const Counter& counter = session.catalogue()[index]; counter.derivation && !isWithdrawn(counter))
            dashboard.derived.push_back(definitionOf(counter));
    }
    return dashboard;
}

Dashboard Dashboard::looksOf(const Session& session)
{
    QJsonObject json = session.attachments()[attachmentName].toObject();
    json.remove("derived");
    return fromJsonOrEmpty(json);
}

void Dashboard::applyTo(Session& session) const
{
    session.setCatalogue(appliedTo(session.catalogue()));
    session.attach(attachmentName, toJson());
}

Catalogue Dashboard::appliedTo(Catalogue catalogue) const
{
    for (Counter& counter : changesTo(catalogue))
        catalogue.add(std::move(counter));
    return renamed(std::move(catalogue));
}

std::vector<Counter> Dashboard::changesTo(const Catalogue& catalogue) const
{
    Catalogue next = catalogue;
    for (const CounterIndex index : next.all()) {
        if (Counter counter = next[index]; counter.derivation) {
            counter.derivation->isWithdrawn = true;
            next.add(std::move(counter));
        }
    }
    for (Counter& counter : describeComputable(next, derived))
        next.add(std::move(counter));

    std::vector<Counter> changes;
    for (const CounterIndex index : next.all()) {
        if (next[index].derivation && (position(index) >= catalogue.size() || next[index] != catalogue[index]))
            changes.push_back(next[index]);
    }
    return changes;
}

Catalogue Dashboard::renamed(Catalogue catalogue) const
{
    for (const CounterIndex index : catalogue.all()) {
        const Phrase own = ownName(catalogue[index].name);
        const auto given = names.find(catalogue[index].id);
        if (given == names.end() && own == catalogue[index].name)
            continue;
        Counter counter = catalogue[index];
        counter.name = given == names.end() ? own : withGivenName(own, given->second.toStdString());
        catalogue.add(std::move(counter));
    }
    return catalogue;
}

void Dashboard::keepDerivedOf(const Dashboard& other)
{
    const std::vector<DerivedDefinition> own = derived;
    std::ranges::copy_if(other.derived, std::back_inserter(derived), [&](const DerivedDefinition& one) {
        return std::ranges::count(own, one.id, &DerivedDefinition::id) == 0;
    });
}

void Dashboard::forget(const CounterId& id)
{
    for (ArrangedPlot& plot : plots)
        std::erase(plot.patterns, id.text());
    std::erase_if(plots, [](const ArrangedPlot& plot) { return plot.patterns.empty(); });
    std::erase(patterns, id.text());
    std::erase_if(derived, [&](const DerivedDefinition& one) { return one.id == id.text(); });
    std::erase_if(thresholds, [&](const Threshold& one) { return one.counter == id; });
    names.erase(id);
    colours.erase(id);
    axes.erase(id);
}

std::vector<std::string> Dashboard::wishes() const
{
    // Only what is shown, since each wish may take one of the hardware's few slots.
    std::vector<std::string> wanted = patternsUsedBy(*this);
    std::vector<bool> isUnfolded(derived.size());
    for (std::size_t next = 0; next < wanted.size(); ++next) {
        for (std::size_t i = 0; i < derived.size(); ++i) {
            if (isUnfolded[i] || !matchesPattern(wanted[next], derived[i].id))
                continue;
            isUnfolded[i] = true;
            std::ranges::move(idsNamedBy(derived[i]), std::back_inserter(wanted));
        }
    }
    std::vector<std::string> measured;
    for (const std::string& pattern : wanted) {
        if (std::ranges::count(derived, pattern, &DerivedDefinition::id) + std::ranges::count(measured, pattern) == 0)
            measured.push_back(pattern);
    }
    return measured;
}

QStringList Dashboard::plotsAbsentFrom(const Catalogue& catalogue) const
{
    QStringList titles;
    for (const ArrangedPlot& plot : plots) {
        if (!plot.isOptional && matchPatterns(catalogue, plot.patterns).counters.empty())
            titles << plot.title;
    }
    return titles;
}

SelectionRule Dashboard::rule() const
{
    return {.patternsWithLimits = patternsUsedBy(*this)};
}

} // namespace countertop
