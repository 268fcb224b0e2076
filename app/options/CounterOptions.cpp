#include "app/options/CounterOptions.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Error.h"
#include "models/base/Wording.h"
#include "models/derived/Expression.h"
#include "models/session/Session.h"
#include "models/storage/DashboardFiles.h"

namespace countertop {

void throwNoMatch(const Catalogue& catalogue, const std::string& pattern)
{
    throw UsageError(noSuchCounter(catalogue, pattern));
}

void CounterOptions::addTo(CLI::App& parser, const std::string& defaultHelp)
{
    parser
        .add_option(
            "--counters", m_lists,
            "Ids or globs, such as 'cpu/load,power/*'; repeatable\n* also crosses /, and \\, is a comma. Default: " +
                defaultHelp)
        ->type_name("IDS")
        ->allow_extra_args(false);
    parser
        .add_option("--derive", m_derivations,
                    "A counter computed from others, which are in braces; repeatable\nSuch as "
                    "'ipc={perf/instructions}/{perf/cycles}'")
        ->type_name("NAME=EXPR")
        ->allow_extra_args(false);
    parser
        .add_option_function<std::string>(
            "--dashboard", [this](const std::string& name) { m_dashboardName = name; },
            "The counters and plots of a dashboard file, of one that you have saved,\nor of a preset such as "
            "laptop-battery, gpu-work or cpu-efficiency")
        ->type_name("NAME");
    parser
        .add_option("--process", m_processes,
                    "Add the CPU, GPU, memory and estimated power of the processes of that\nname, also if they start "
                    "later; repeatable")
        ->type_name("NAME|PID")
        ->allow_extra_args(false);
    parser
        .add_option("--cgroup", m_cgroups,
                    "The same for a container or a systemd unit, such as nginx.service or\nsystem.slice/nginx.service; "
                    "repeatable")
        ->type_name("PATH")
        ->allow_extra_args(false);
}

std::vector<ProcessSet> CounterOptions::processSets() const
{
    std::vector<ProcessSet> sets;
    const auto add = [&](ProcessSet::Type type, const std::vector<std::string>& names, const QString& refusal) {
        for (const std::string& name : names) {
            const std::optional<ProcessSet> set = ProcessSet::named(type, name);
            if (!set)
                throw UsageError(refusal);
            sets.push_back(*set);
        }
    };
    add(ProcessSet::Type::Process, m_processes, tr("--process takes a number, or a name as 'ps -e' shows it."));
    add(ProcessSet::Type::Cgroup, m_cgroups,
        tr("--cgroup takes a name or a path below /sys/fs/cgroup, as 'systemd-cgls' shows them."));
    return sets;
}

void CounterOptions::checkProcessSets(const Catalogue& catalogue) const
{
    for (const ProcessSet& set : processSets()) {
        const CounterId id = set.id("cpu");
        if (catalogue.refusalOf(id.text()) != nullptr)
            throwNoMatch(catalogue, id.text());
        if (!catalogue.find(id))
            throw UsageError(tr("There is no %1. A session has it only if it was recorded with that option, and only "
                                "Linux machines offer it.")
                                 .arg(QString::fromStdString(id.text())));
    }
}

std::vector<std::string> CounterOptions::patterns() const
{
    std::vector<std::string> all;
    for (const std::string& list : m_lists)
        std::ranges::move(splitPatterns(list), std::back_inserter(all));
    return all;
}

const Dashboard& CounterOptions::dashboard() const
{
    if (m_dashboard)
        return *m_dashboard;
    Dashboard dashboard = m_dashboardName ? loadDashboard(pathArgument(*m_dashboardName)) : Dashboard();
    std::ranges::copy(m_required, std::back_inserter(dashboard.patterns));
    for (const ProcessSet& set : processSets())
        std::ranges::transform(set.ids(), std::back_inserter(dashboard.patterns), &CounterId::text);
    std::vector<std::string> given;
    for (const std::string& text : m_derivations) {
        const DerivedDefinition definition = parseDerivedDefinition(text);
        parseExpression(definition.expression);
        if (std::ranges::count(given, definition.id) > 0)
            throw UsageError(
                tr("--derive defines %1 twice; give one another name.").arg(QString::fromStdString(definition.id)));
        given.push_back(definition.id);
        std::erase_if(dashboard.derived, [&](const DerivedDefinition& one) { return one.id == definition.id; });
        dashboard.derived.push_back(definition);
        dashboard.patterns.push_back(definition.id);
    }
    return m_dashboard.emplace(std::move(dashboard));
}

std::vector<std::string> CounterOptions::wishes() const
{
    Dashboard all = dashboard();
    std::ranges::copy(patterns(), std::back_inserter(all.patterns));
    return all.wishes();
}

void CounterOptions::checkDerived(const Catalogue& catalogue) const
{
    const std::span<const DerivedDefinition> all = dashboard().derived;
    const std::vector<Counter> computable = describeComputable(catalogue, all);
    for (const DerivedDefinition& definition : all.last(m_derivations.size())) {
        if (std::ranges::count(computable, CounterId(definition.id), &Counter::id) == 0)
            describeDerived(catalogue, definition, all);
    }
}

void CounterOptions::checkPatterns(const Catalogue& catalogue) const
{
    if (patterns().empty())
        throw UsageError(tr("--counters names no counter; give ids such as cpu/load."));
    // One of a glob's events, or one of a set that does not fit, may be refused though the pattern has matches.
    const std::vector<std::string> optional = dashboard().wishes();
    for (const Refusal& refusal : catalogue.refusals) {
        if (std::ranges::count(optional, refusal.id) == 0)
            throwNoMatch(catalogue, refusal.id);
    }
    if (const std::vector<std::string> unmatched = matchPatterns(catalogue, patterns()).unmatched; !unmatched.empty())
        throwNoMatch(catalogue, unmatched.front());
}

SelectionRule CounterOptions::rule(SelectionRule byDefault) const
{
    SelectionRule given = isGiven() ? SelectionRule{.patterns = patterns()} : std::move(byDefault);
    given.patternsWithLimits = dashboard().rule().patternsWithLimits;
    return given;
}

Selection CounterOptions::select(const Catalogue& catalogue, const SelectionRule& rule) const
{
    if (!m_lists.empty())
        checkPatterns(catalogue);
    checkProcessSets(catalogue);
    Selection selection = rule.choose(catalogue);
    if (selection.empty() && m_dashboardName)
        throw Error(tr("None of the counters of the dashboard '%1' is here; 'countertop list' shows what a machine "
                       "has, and why it lacks the rest.")
                        .arg(dashboard().name));
    return selection;
}

Selection CounterOptions::applyTo(Session& session) const
{
    if (m_dashboardName || !m_derivations.empty()) {
        checkDerived(session.catalogue());
        const Dashboard saved = Dashboard::of(session);
        Dashboard combined = m_dashboardName ? dashboard() : saved;
        combined.derived = dashboard().derived;
        combined.keepDerivedOf(saved);
        combined.applyTo(session);
    }
    return select(session.catalogue(), rule({.patterns = {"*"}}));
}

} // namespace countertop
