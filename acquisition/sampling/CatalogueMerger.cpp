#include "acquisition/sampling/CatalogueMerger.h"

#include <algorithm>

namespace countertop {
namespace {

/// Without the characters that mean something in an id or a pattern.
std::string hostLabelFor(std::string name)
{
    std::ranges::replace_if(
        name,
        [](unsigned char c) {
            return c <= ' ' || std::string_view("@/,*?\\\x7f").find(static_cast<char>(c)) != std::string_view::npos;
        },
        '-');
    return name.empty() ? "stream" : name;
}

Counter movedToHost(Counter counter, const std::string& host)
{
    counter.host = host;
    counter.derivation.reset();
    counter.id = idOnHost(host, counter.id.text());
    counter.source = idOnHost(host, counter.source).text();
    for (std::optional<CounterId>* other : {&counter.containedIn, &counter.limitOf}) {
        if (*other)
            *other = idOnHost(host, (*other)->text());
    }
    for (CounterId& part : counter.parts)
        part = idOnHost(host, part.text());
    return counter;
}

} // namespace

void CatalogueMerger::setLocal(Inventory found, Selection present)
{
    Member& local = m_members.empty() ? m_members.emplace_back(Member{.isLocal = true}) : m_members.front();
    local.machine = std::move(found.machine);
    local.sources = std::move(found.sources);
    local.refusals = std::move(found.refusals);
    local.present = std::move(present);
    std::erase_if(m_unlocked.present, [&](CounterIndex one) { return std::ranges::count(local.present, one) > 0; });
    rebuild();
}

Placement CatalogueMerger::admit(const RemoteMachine& remote, const Offer& offer)
{
    if (remote.joining() == Joining::AsMeter) {
        Placement placement =
            m_meters.admit(m_catalogue, remote, offer, m_members.empty() ? Selection() : m_members.front().present);
        rebuild();
        return placement;
    }

    const bool unlocks = remote.joining() == Joining::AsPartOfLocal && !m_members.empty() && m_members.front().isLocal;
    Member& member = unlocks ? m_unlocked : memberFor(remote, offer.machine);
    member.remote = &remote;
    member.machine = offer.machine;
    member.sources = offer.sources;
    member.refusals = offer.refusals;
    member.present.clear();

    Placement placement{member.host, {}};
    for (const std::optional<Counter>& counter : offer.counters) {
        const std::optional<CounterIndex> index = counter ? place(member, *counter) : std::nullopt;
        placement.counters.push_back(index);
        if (index)
            member.present.push_back(*index);
    }
    rebuild();
    return placement;
}

void CatalogueMerger::retire(const RemoteMachine& remote)
{
    m_meters.retire(m_catalogue, remote);
    if (m_unlocked.remote == &remote)
        m_unlocked = {};
    for (Member& member : m_members)
        member.remote = member.remote == &remote ? nullptr : member.remote;
    rebuild();
}

std::string CatalogueMerger::hostOf(const RemoteMachine& remote) const
{
    const auto member = std::ranges::find(m_members, &remote, &Member::remote);
    return member != m_members.end() ? member->host : std::string();
}

std::vector<bool> CatalogueMerger::neededFrom(const RemoteMachine& remote, const std::vector<bool>& needed) const
{
    const auto found = std::ranges::find(m_members, &remote, &Member::remote);
    const Member& member = found != m_members.end() ? *found : m_unlocked;
    std::vector<bool> share(needed.size());
    for (const CounterIndex counter : member.present)
        share[position(counter)] = member.remote == &remote && needed[position(counter)];
    for (const CounterIndex counter : m_meters.countersOf(remote))
        share[position(counter)] = needed[position(counter)];
    return share;
}

CatalogueMerger::Member& CatalogueMerger::memberFor(const RemoteMachine& remote, const Machine& machine)
{
    // The same command may reach another machine the next time, as adb does.
    Member* sameName = nullptr;
    for (Member& member : m_members) {
        const bool isSame =
            member.machine.hostName == machine.hostName && member.machine.simulated == machine.simulated;
        if (member.remote == &remote && isSame)
            return member;
        if (member.remote == &remote)
            member.remote = nullptr;
        else if (isSame && member.remote == nullptr && !member.isLocal && sameName == nullptr)
            sameName = &member;
    }
    if (sameName != nullptr)
        return *sameName;

    const std::string label = hostLabelFor(machine.hostName);
    std::string host = m_members.empty() ? "" : label;
    for (int copy = 2; std::ranges::count(m_members, host, &Member::host) > 0; ++copy)
        host = label + '-' + std::to_string(copy);
    return m_members.emplace_back(Member{.host = host});
}

std::optional<CounterIndex> CatalogueMerger::place(const Member& member, Counter counter)
{
    counter = movedToHost(std::move(counter), member.host);
    const std::optional<CounterIndex> known = m_catalogue.find(counter.id);
    if ((known && !canContinue(m_catalogue[*known], counter)) || m_meters.provide(m_catalogue, counter.id))
        return std::nullopt;
    if (&member == &m_unlocked) {
        if (counter.role == Role::Headline || counter.role == Role::ProcessPower ||
            (known && std::ranges::count(m_members.front().present, *known) > 0))
            return std::nullopt;
        counter.isPreselected = false;
    }
    return m_catalogue.add(std::move(counter));
}

std::vector<Source> CatalogueMerger::sourcesOf(const Member& member) const
{
    std::vector<Source> sources = member.sources;
    if (member.isLocal && m_unlocked.remote != nullptr) {
        // What stood in the way of this user is over; what stands in root's way too is the better explanation.
        std::erase_if(sources, [](const Source& source) { return source.problem.has_value(); });
        for (const Source& source : m_unlocked.sources) {
            if (std::ranges::count(sources, source.id, &Source::id) == 0)
                sources.push_back(source);
        }
    }
    for (Source& source : sources) {
        source.id = idOnHost(member.host, source.id).text();
        source.host = member.host;
        if (source.problem && !member.isLocal)
            source.problem->yieldsToRoot = false;
    }
    return sources;
}

void CatalogueMerger::addRefusalsOf(const Member& member)
{
    // Root's answer is the last word.
    for (Refusal refusal : (member.isLocal && m_unlocked.remote != nullptr ? m_unlocked : member).refusals) {
        refusal.id = idOnHost(member.host, refusal.id).text();
        m_catalogue.refusals.push_back(std::move(refusal));
    }
}

std::vector<Headline> CatalogueMerger::planHeadlinesOf(Member& member)
{
    Selection present = member.present;
    if (member.isLocal)
        present.insert(present.end(), m_unlocked.present.begin(), m_unlocked.present.end());
    member.headlines = planHeadlines(m_catalogue, present, member.headlines, member.host);
    std::vector<Headline> headlines = member.headlines;
    for (const Headline& metered : member.host.empty() ? m_meters.headlines() : std::span<const Headline>()) {
        std::erase_if(headlines, [&](const Headline& one) { return one.counter.id == metered.counter.id; });
        headlines.push_back(metered);
    }
    // An agent adds up its own.
    std::erase_if(headlines, [&](const Headline& headline) {
        const std::optional<CounterIndex> known = m_catalogue.find(headline.counter.id);
        return known && (std::ranges::count(present, *known) > 0 || m_catalogue[*known].kind != headline.counter.kind);
    });
    return headlines;
}

void CatalogueMerger::rebuild()
{
    m_catalogue.sources.clear();
    m_catalogue.furtherMachines.clear();
    m_catalogue.refusals.clear();
    m_catalogue.departedHosts.clear();
    m_headlines.clear();
    for (Member& member : m_members) {
        if (member.host.empty())
            m_catalogue.machine = member.machine;
        else
            m_catalogue.furtherMachines.push_back({member.host, member.machine});
        if (!member.isLocal && member.remote == nullptr)
            m_catalogue.departedHosts.insert(member.host);
        std::ranges::move(sourcesOf(member), std::back_inserter(m_catalogue.sources));
        addRefusalsOf(member);
        for (const Headline& headline : planHeadlinesOf(member)) {
            m_catalogue.add(headline.counter);
            m_headlines.push_back(headline);
        }
    }
    // An agent estimates its own.
    if (!m_members.empty() && m_members.front().isLocal)
        m_processPowers = planProcessPowers(m_catalogue, m_members.front().present);
    std::ranges::move(m_meters.sources(), std::back_inserter(m_catalogue.sources));
    m_catalogue.machine.simulated = m_catalogue.machine.simulated || m_meters.isAnySimulated();
}

} // namespace countertop
