#include "models/dashboard/Dashboard.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/Error.h"
#include "models/session/Session.h"

namespace countertop {
namespace {

const QString dashboardAttachment = QStringLiteral("dashboard");

std::vector<std::string> shownPatternsOf(const Dashboard& dashboard)
{
    std::vector<std::string> all;
    for (const Dashboard::ArrangedPlot& plot : dashboard.plots)
        std::ranges::copy(plot.patterns, std::back_inserter(all));
    std::ranges::copy(dashboard.patterns, std::back_inserter(all));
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
    const QJsonObject json = session.attachments()[dashboardAttachment].toObject();
    try {
        return json.isEmpty() ? Dashboard() : fromJson(json, dashboardAttachment);
    } catch (const Error&) {
        // The samples are worth seeing without it.
        return {};
    }
}

void Dashboard::applyTo(Session& session) const
{
    Catalogue catalogue = session.catalogue();
    for (Counter& counter : changesTo(catalogue, of(session)))
        catalogue.add(std::move(counter));
    session.setCatalogue(renamed(std::move(catalogue)));
    session.attach(dashboardAttachment, *this == Dashboard() ? QJsonValue() : toJson());
}

std::vector<Counter> Dashboard::changesTo(const Catalogue& catalogue, const Dashboard& earlier) const
{
    Catalogue next = catalogue;
    for (const DerivedDefinition& definition : earlier.derived) {
        const std::optional<CounterIndex> index = next.find(CounterId(definition.id));
        Counter counter = index ? next[*index] : Counter();
        if (counter.derivation) {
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
    for (const auto& [id, newName] : names) {
        if (const std::optional<CounterIndex> index = catalogue.find(id)) {
            Counter counter = catalogue[*index];
            counter.name = {"%1", {newName.toStdString()}};
            catalogue.add(std::move(counter));
        }
    }
    return catalogue;
}

std::vector<std::string> Dashboard::wishes() const
{
    // Only what is shown, since each wish may take one of the hardware's few slots.
    std::vector<std::string> wanted = shownPatternsOf(*this);
    for (const Threshold& threshold : thresholds)
        wanted.push_back(threshold.counter.text());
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

Selection Dashboard::selection(const Catalogue& catalogue) const
{
    std::vector<std::string> wanted = shownPatternsOf(*this);
    for (const Threshold& threshold : thresholds)
        wanted.push_back(threshold.counter.text());
    const Selection matched = matchPatterns(catalogue, wanted).counters;
    Selection counters = matched;
    for (const CounterIndex index : catalogue.all()) {
        const auto isLimitedByIt = [&](CounterIndex other) { return isLimitOf(catalogue[index], catalogue[other]); };
        if (std::ranges::any_of(matched, isLimitedByIt) && std::ranges::count(matched, index) == 0)
            counters.push_back(index);
    }
    return counters;
}

} // namespace countertop
