#include "acquisition/sources/cpu/netburst/NetburstFinder.h"

#include "acquisition/sources/cpu/netburst/Admission.h"
#include "acquisition/sources/cpu/netburst/EventParser.h"
#include "acquisition/sources/cpu/netburst/PerfPathCollector.h"

#include <algorithm>

namespace countertop {

NetburstFinder::NetburstFinder(SysRoot root, Wishes wishes, netburst::WrapWatch watch)
    : LinuxFinder(std::move(root))
    , m_wishes(std::move(wishes))
    , m_watch(watch)
{
}

Discovery NetburstFinder::discover()
{
    using namespace netburst;
    if (m_wishes.ids.empty())
        return {};

    Discovery found{{"netburst", Phrase::tr("Pentium 4 events"), Topic::CpuEvents}};
    if (!hasNetburstCpu(root())) {
        const Problem problem{Phrase::tr("This machine has no NetBurst CPU, such as the Pentium 4."),
                              Phrase::tr("Leave out :msr, which programs the registers of that CPU alone.")};
        for (const std::string& id : m_wishes.ids)
            found.refusals.push_back({id, problem});
        found.source.problem = problem;
        return found;
    }

    const Processor processor = readProcessor(root());
    std::optional<std::variant<std::vector<MsrDevice>, Problem>> devices;
    Admission admission = admit(m_wishes, processor, [&](const EventSetup& setup) -> PathState {
        if (!setup.has(Modifier::Msr) && !root().isThisMachine()) {
            return Problem{Phrase::tr("Perf events come from the running kernel, not from a folder."),
                           Phrase::tr("Leave out --sysroot to count this machine's events.")};
        }
        if (!setup.has(Modifier::Msr))
            return BusyRegisters{};
        if (!devices)
            devices = openMsrDevices(root(), processor);
        if (const Problem* problem = std::get_if<Problem>(&*devices))
            return *problem;
        const std::lock_guard lock(RegisterLoan::mutex());
        return RegisterLoan::busyRegisters(std::get<std::vector<MsrDevice>>(*devices));
    });

    found.refusals = std::move(admission.refusals);
    if (devices && !admission.setups.empty() && admission.setups.front().has(Modifier::Msr)) {
        found.parts.push_back(std::make_unique<MsrCollector>(std::get<std::vector<MsrDevice>>(std::move(*devices)),
                                                             std::move(admission.setups), processor.layout(), m_watch));
    } else {
        addPerfPath(admission.setups, processor, found);
    }
    if (found.parts.empty())
        found.source.problem = found.refusals.front().problem;
    return found;
}

void NetburstFinder::addPerfPath(std::span<const netburst::EventSetup> setups, const netburst::Processor& processor,
                                 Discovery& found) const
{
    const bool isForCommands = m_wishes.scope.type == EventScope::Type::NextCommand;
    EventPlanner planner(root(), m_wishes.scope,
                         isForCommands ? std::make_shared<ProcessWatch>(root(), m_wishes.scope) : nullptr);
    netburst::PerfPlan plan = netburst::planPerfPath(setups, processor, planner);
    std::ranges::move(plan.refusals, std::back_inserter(found.refusals));
    if (!plan.counters.empty())
        found.parts.push_back(
            std::make_unique<netburst::PerfPathCollector>(std::move(plan.counters), std::move(plan.crews)));
}

Wishes takeNetburstWishes(const SysRoot& root, Wishes& wishes)
{
    const bool isNetburst = !wishes.ids.empty() && netburst::hasNetburstCpu(root);
    const auto isOurs = [&](const std::string& id) {
        // A glob only picks among the counters that there are.
        return id.find_first_of("*?") == std::string::npos &&
               (netburst::asksForMsr(id) || (isNetburst && netburst::eventNamedBy(id) != nullptr));
    };
    Wishes taken{{}, wishes.scope};
    std::ranges::copy_if(wishes.ids, std::back_inserter(taken.ids), isOurs);
    std::erase_if(wishes.ids, isOurs);
    return taken;
}

} // namespace countertop
