#include "acquisition/sources/cpu/perf/EventResolver.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/text/Spelling.h"
#include "acquisition/text/Text.h"

#include <linux/perf_event.h>

#include <algorithm>

namespace countertop {
namespace {

/// Enough for an event on each CPU of the largest machines, or for both ends of every system call.
constexpr std::size_t mostIdsOfAGlob = 2048;

/// A generic event on one of several core PMUs.
PerfEventCode codeOnPmu(PerfEventCode code, const PmuFolder& pmu)
{
    code.config |= std::uint64_t{pmu.type()} << 32U;
    return code;
}

std::optional<std::uint64_t> parseRawEventCode(const std::string& name)
{
    if (!name.starts_with('r'))
        return std::nullopt;
    return parseCodeNumber(name.starts_with("r0x") ? name.substr(1) : "0x" + name.substr(1));
}

std::optional<Problem> checkEventModes(const PerfEvent& event)
{
    const std::string name = event.counter.id.text();
    if (event.modes == PerfEvent::Modes::KernelOnly && event.spelling.isUserOnly()) {
        return Problem{Phrase::tr("%1 happens in the kernel, so in user mode it would always read 0.").arg(name),
                       Phrase::tr("Leave out \":u\".")};
    }
    if (event.modes == PerfEvent::Modes::Inseparable &&
        (event.spelling.isUserOnly() || event.spelling.isKernelOnly())) {
        return Problem{Phrase::tr("%1 does not tell user mode from kernel mode.").arg(name),
                       Phrase::tr(R"(Leave out ":u" and ":k".)")};
    }
    return std::nullopt;
}

std::vector<std::string> spellingsMatching(const std::string& glob, std::vector<std::string> names)
{
    std::erase_if(names, [&](const std::string& name) { return !matchesPattern(glob, name); });
    return names;
}

/// Each of `starts` with each of the words that `modifier` stands for.
std::vector<std::string> withEventModifier(const std::vector<std::string>& starts, const std::string& modifier,
                                           const SysRoot& root)
{
    std::vector<std::string> words{modifier};
    if (modifier.starts_with("cpu=") && isEventGlob(modifier)) {
        words.clear();
        for (const int cpu : onlineCpus(root))
            words.push_back("cpu=" + std::to_string(cpu));
        words = spellingsMatching(modifier, std::move(words));
    }
    std::vector<std::string> ids;
    for (const std::string& start : starts) {
        for (const std::string& word : words)
            ids.push_back(std::string(start).append(":").append(word));
        if (ids.size() > mostIdsOfAGlob)
            break;
    }
    return ids;
}

} // namespace

bool isEventGlob(std::string_view pattern)
{
    return pattern.find_first_of("*?") != std::string_view::npos;
}

EventResolver::EventResolver(SysRoot root)
    : m_root(std::move(root))
    , m_pmus(PmuFolder::findAll(m_root))
{
    std::ranges::copy_if(m_pmus, std::back_inserter(m_cores), &PmuFolder::isCore);
    std::ranges::sort(m_cores, {}, &PmuFolder::type);
}

PerfResult<PerfEvent> EventResolver::resolve(const std::string& id) const
{
    const PerfResult<EventSpelling> parsed = parseEventId(id);
    if (const auto* problem = std::get_if<Problem>(&parsed))
        return *problem;
    const auto& spelling = std::get<EventSpelling>(parsed);
    PerfResult<PerfEvent> found = find(spelling);
    auto* const event = std::get_if<PerfEvent>(&found);
    if (event == nullptr)
        return found;

    event->spelling = spelling;
    if (auto problem = checkEventModes(*event))
        return *problem;
    timeOtherCores(*event);
    for (PerfEncoding& encoding : event->encodings) {
        for (PmuShare& share : encoding.shares) {
            share.code.excludesKernel = spelling.isUserOnly();
            share.code.excludesUser = spelling.isKernelOnly();
        }
    }
    // A ready group is its events as they are offered, and none of their variants.
    if (event->counter.id.text() != id)
        event->counter.sets.clear();
    event->counter.id = CounterId(id);
    return found;
}

PerfResult<std::vector<std::string>> EventResolver::expand(const std::string& glob) const
{
    std::string name = glob.substr(perfIdPrefix.size());
    std::vector<std::string> modifiers;
    for (std::size_t colon = name.rfind(':'); colon != std::string::npos && isCommonModifier(name.substr(colon + 1));
         colon = name.rfind(':')) {
        modifiers.insert(modifiers.begin(), name.substr(colon + 1));
        name.erase(colon);
    }

    std::vector<std::string> ids = isEventGlob(name) ? namesMatching(name) : std::vector{name};
    if (ids.empty())
        return unknownEvent(name);
    for (const std::string& modifier : modifiers)
        ids = withEventModifier(ids, modifier, m_root);
    if (ids.empty())
        return Problem{Phrase::tr("%1 matches no CPU that is online.").arg(glob), Phrase::tr("Write \":cpu=*\".")};
    if (ids.size() > mostIdsOfAGlob) {
        return Problem{Phrase::tr("%1 stands for over %2 counters.").arg(glob).arg(std::to_string(mostIdsOfAGlob)),
                       Phrase::tr("Spell out more of it, as in perf/%1.").arg(ids.front())};
    }
    for (std::string& id : ids)
        id.insert(0, perfIdPrefix);
    return ids;
}

const PmuFolder* EventResolver::pmuNamed(const std::string& name) const
{
    const auto pmu = std::ranges::find(m_pmus, name, &PmuFolder::name);
    return pmu != m_pmus.end() ? &*pmu : nullptr;
}

std::vector<LibpfmEvent> EventResolver::vendorEvents() const
{
    return m_root.isThisMachine() ? libpfmEvents() : std::vector<LibpfmEvent>();
}

PerfResult<PerfEvent> EventResolver::find(const EventSpelling& spelling) const
{
    if (!spelling.pmu.empty())
        return findInSysfs(spelling);

    const std::vector<std::string>& options = spelling.options;
    const std::optional<PerfEvent> plain = findByNameAlone(spelling.event);
    if (plain && options.empty())
        return *plain;
    if (const auto tracepoint = options.empty() ? std::nullopt : tracepoints().find(spelling.event, options[0])) {
        if (options.size() > 1)
            return unknownOption(spelling.event + ':' + options[0], options[1], {});
        return *tracepoint;
    }
    if (const auto vendor = m_root.isThisMachine() ? findVendorEvent(spelling) : std::nullopt) {
        if (const auto* problem = std::get_if<Problem>(&*vendor))
            return *problem;
        return onItsPmu(std::get<VendorEvent>(*vendor));
    }
    if (plain)
        return unknownOption(spelling.event, options[0], {});
    return unknownEvent(options.empty() ? spelling.event : spelling.event + ':' + options[0]);
}

PerfResult<PerfEvent> EventResolver::findInSysfs(const EventSpelling& spelling) const
{
    const PmuFolder* const pmu = pmuNamed(spelling.pmu);
    if (pmu == nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(m_pmus, std::back_inserter(names), &PmuFolder::name);
        return Problem{Phrase::tr("This machine has no PMU \"%1\".").arg(spelling.pmu),
                       names.empty() ? Phrase::tr("See whether /sys is mounted.")
                                     : Phrase::tr("The nearest is \"%1\".").arg(nearestSpelling(spelling.pmu, names))};
    }
    for (const std::string& option : spelling.options) {
        if (!pmu->formatOf(option.substr(0, option.find('='))))
            return unknownOption(spelling.pmu + '/' + spelling.event + '/', option, pmu->terms());
    }
    std::vector<std::string> terms = splitSpelling(spelling.event, ',');
    terms.insert(terms.end(), spelling.options.begin(), spelling.options.end());
    PerfResult<PerfEvent> found = pmu->event(terms);
    auto* const event = std::get_if<PerfEvent>(&found);
    if (event == nullptr)
        return found;

    // A number can name an event that would be falsely 0 without the kernel, too.
    const PerfEventCode& code = event->encodings.front().shares.front().code;
    if (const auto generic = std::ranges::find(m_generics, code, &GenericEvent::code); generic != m_generics.end())
        return onThisCpu(*generic);
    if (code.type == PERF_TYPE_TRACEPOINT)
        event->modes = PerfEvent::Modes::KernelOnly;
    return found;
}

std::optional<PerfEvent> EventResolver::findByNameAlone(const std::string& name) const
{
    for (const GenericEvent& generic : m_generics) {
        if (generic.event.genericName == name || std::ranges::count(generic.otherNames, name) > 0)
            return onThisCpu(generic);
    }
    if (const auto raw = parseRawEventCode(name)) {
        PerfEncoding encoding;
        for (const PmuFolder& core : m_cores)
            encoding.shares.push_back({{core.type(), *raw}, core.cpus(), core.name()});
        if (encoding.shares.empty())
            encoding.shares.push_back({{PERF_TYPE_RAW, *raw}});
        return PerfEvent{.counter =
                             eventCounter(name, Phrase::tr("The CPU's event of code %1.").arg(facts::hexOf(*raw)),
                                          Phrase::tr("Hardware events")),
                         .encodings = {encoding}};
    }
    if (const auto encoding = aliasOnAllCores(name)) {
        PerfResult<PerfEvent> first = m_cores.front().event({&name, 1});
        if (auto* const event = std::get_if<PerfEvent>(&first)) {
            event->counter.name = Phrase{"%1", {name}};
            event->encodings = {*encoding};
            return *event;
        }
    }
    return std::nullopt;
}

PerfEvent EventResolver::onThisCpu(const GenericEvent& generic) const
{
    PerfEvent event = generic.event;
    if (event.origin == PerfEvent::Origin::Software || m_cores.size() < 2) {
        event.encodings = {PerfEncoding{{PmuShare{generic.code}}}};
        return event;
    }
    PerfEncoding named;
    PerfEncoding leftToTheCpu{.needsCpu = true};
    for (const PmuFolder& core : m_cores) {
        named.shares.push_back({codeOnPmu(generic.code, core), core.cpus(), core.name()});
        leftToTheCpu.shares.push_back({generic.code, core.cpus(), core.name()});
    }
    // Before Linux 6.6, Arm's generic events cannot name their PMU, and would miss a process on the other cores.
    event.encodings = {named, leftToTheCpu};
    if (const auto aliased = aliasOnAllCores(generic.armName))
        event.encodings.push_back(*aliased);
    return event;
}

PerfEvent EventResolver::onItsPmu(const VendorEvent& vendor) const
{
    const auto pmu = std::ranges::find(m_pmus, vendor.code.type, &PmuFolder::type);
    if (pmu != m_pmus.end())
        return pmu->eventOf(vendor.code, vendor.counter);
    return {.counter = vendor.counter, .encodings = {PerfEncoding{{PmuShare{vendor.code}}}}};
}

std::optional<PerfEncoding> EventResolver::aliasOnAllCores(const std::string& alias) const
{
    PerfEncoding encoding;
    for (const PmuFolder& core : m_cores) {
        if (!core.hasAlias(alias))
            return std::nullopt;
        const PerfResult<PerfEventCode> code = core.encode({&alias, 1});
        if (std::holds_alternative<Problem>(code))
            return std::nullopt;
        encoding.shares.push_back({std::get<PerfEventCode>(code), core.cpus(), core.name()});
    }
    return encoding.shares.empty() ? std::nullopt : std::optional(encoding);
}

void EventResolver::timeOtherCores(PerfEvent& event) const
{
    std::vector<PmuShare>& shares = event.encodings.front().shares;
    if (event.origin != PerfEvent::Origin::Core || shares.size() != 1 || m_cores.size() < 2)
        return;
    const std::optional<PerfEncoding> onArm = aliasOnAllCores("inst_retired");
    for (std::size_t core = 0; core < m_cores.size(); ++core) {
        const PmuFolder& pmu = m_cores[core];
        const PerfEventCode instructions =
            onArm ? onArm->shares[core].code : codeOnPmu({PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS}, pmu);
        if (pmu.name() != shares.front().pmu)
            shares.push_back({instructions, pmu.cpus(), pmu.name(), true});
    }
}

std::vector<std::string> EventResolver::builtInNames() const
{
    std::vector<std::string> names;
    names.reserve(m_generics.size());
    for (const GenericEvent& generic : m_generics)
        names.push_back(generic.event.genericName);
    for (const PmuFolder& pmu : m_pmus) {
        for (const std::string& alias : pmu.aliases())
            names.push_back(pmu.name() + '/' + alias + '/');
    }
    return names;
}

std::vector<std::string> EventResolver::namesMatching(const std::string& glob) const
{
    if (auto names = spellingsMatching(glob, builtInNames()); !names.empty())
        return names;
    if (auto names = spellingsMatching(glob, tracepoints().names()); !names.empty())
        return names;

    // libpfm4 takes either case, but a counter's id has to match the glob as it was typed.
    const bool isLower = glob == lowerCaseSpelling(glob);
    std::vector<std::string> events;
    std::vector<std::string> masked;
    for (const LibpfmEvent& event : vendorEvents()) {
        events.push_back(isLower ? lowerCaseSpelling(event.name) : event.name);
        for (const LibpfmOption& option : libpfmOptionsOf(event.name)) {
            if (option.type == LibpfmOption::Type::Mask)
                masked.push_back(events.back() + ':' + (isLower ? lowerCaseSpelling(option.name) : option.name));
        }
    }
    events = spellingsMatching(glob, std::move(events));
    return events.empty() ? spellingsMatching(glob, std::move(masked)) : events;
}

Problem EventResolver::unknownEvent(const std::string& name) const
{
    const Tracepoints kernel = tracepoints();
    std::vector<std::string> names = builtInNames();
    std::ranges::move(kernel.names(), std::back_inserter(names));
    std::ranges::transform(vendorEvents(), std::back_inserter(names), &LibpfmEvent::name);
    const std::size_t colon = name.find(':');
    const std::optional<Problem> closed = colon != std::string::npos ? kernel.problem() : std::nullopt;
    if (closed) {
        return {Phrase::tr("There is no event \"%1\", unless it is a tracepoint. %2")
                    .arg(name)
                    .arg(closed->reason.english()),
                Phrase::tr("%1 The nearest other event is perf/%2.")
                    .arg(closed->remedy.english())
                    .arg(nearestSpelling(name.substr(0, colon), names)),
                closed->yieldsToRoot};
    }
    // What follows the colon is a part of the name in a tracepoint alone.
    const std::string start = name.substr(0, colon);
    const std::string nearestStart = nearestSpelling(start, names);
    const std::vector<std::string> both{nearestSpelling(name, names), nearestStart + name.substr(start.size())};
    return {Phrase::tr("There is no event \"%1\".").arg(name),
            Phrase::tr("The nearest is perf/%1.").arg(nearestSpelling(name, both) == both[0] ? both[0] : nearestStart)};
}

} // namespace countertop
