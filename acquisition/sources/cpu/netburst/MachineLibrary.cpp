#include "acquisition/sources/cpu/netburst/MachineLibrary.h"

#include "acquisition/sources/cpu/netburst/EventParser.h"
#include "acquisition/sources/cpu/netburst/NetburstLibrary.h"
#include "acquisition/sources/cpu/netburst/Processor.h"

#include <algorithm>
#include <utility>

namespace countertop {
namespace {

class NetburstMachineLibrary final : public EventLibrary {
public:
    explicit NetburstMachineLibrary(std::unique_ptr<EventLibrary> general)
        : m_general(std::move(general))
    {
    }

    Phrase name() const override { return m_own.name(); }

    std::vector<Counter> events() const override
    {
        std::vector<Counter> all = m_own.events();
        std::ranges::copy_if(m_general->events(), std::back_inserter(all),
                             [](const Counter& event) { return !isOwn(event.id); });
        return all;
    }

    std::vector<EventField> fieldsOf(const CounterId& event) const override { return libraryOf(event).fieldsOf(event); }
    std::variant<Explanation, Problem> explain(const CounterId& id) const override { return libraryOf(id).explain(id); }
    std::optional<Problem> conflictAmong(std::span<const CounterId> ids) const override
    {
        return m_own.conflictAmong(ids);
    }

private:
    static bool isOwn(const CounterId& id)
    {
        return netburst::eventNamedBy(id.text()) != nullptr || netburst::asksForMsr(id.text());
    }

    const EventLibrary& libraryOf(const CounterId& id) const { return isOwn(id) ? m_own : std::as_const(*m_general); }

    NetburstLibrary m_own;
    std::unique_ptr<EventLibrary> m_general;
};

} // namespace

std::unique_ptr<EventLibrary> withNetburstEvents(const SysRoot& root, std::unique_ptr<EventLibrary> general)
{
    if (!netburst::hasNetburstCpu(root))
        return general;
    return std::make_unique<NetburstMachineLibrary>(std::move(general));
}

} // namespace countertop
