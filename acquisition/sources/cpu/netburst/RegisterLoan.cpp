#include "acquisition/sources/cpu/netburst/RegisterLoan.h"

#include "acquisition/sources/cpu/netburst/FatalSignals.h"

#include <algorithm>
#include <atomic>

namespace countertop::netburst {
namespace {

std::atomic<RegisterLoan*> loanThatIsOut = nullptr;

bool holdsOurs(const RegisterLoan::Register& one, std::uint64_t ignoredBits = 0)
{
    const std::optional<std::uint64_t> value = one.device->read(one.address);
    return value && ((*value ^ one.ours) & ~ignoredBits) == 0;
}

bool put(const RegisterLoan::Register& one, std::uint64_t value)
{
    return one.device->write(one.address, value);
}

/// One write may not take: erratum N15, for which Linux writes twice too.
bool putCount(const RegisterLoan::Register& count, std::uint64_t value)
{
    put(count, value);
    return put(count, value);
}

std::uint64_t stopped(const RegisterLoan::Register& control)
{
    return control.ours & ~cccr::armed & ~cccr::overflow.all();
}

/// Running or stopped.
bool isStillOurs(const RegisterLoan::Station& station)
{
    return holdsOurs(station.control, cccr::armed | cccr::overflow.all());
}

void markBusy(const MsrDevice& device, int counter, std::uint64_t control, BusyRegisters& busy)
{
    busy.insert(cccrAddress(counter));
    const Event* replay = findNamed(tables().events, "replay_event");
    for (const Escr& one : tables().escrs) {
        if (one.select != cccr::escrSelect.in(control) || std::ranges::count(one.counters, counter) == 0)
            continue;
        busy.insert(one.address);
        // Linux leaves its replay tagging on for good, so only a counter of replays shows that it is in use.
        if (std::ranges::count(replay->escrs, &one) > 0 &&
            escr::eventSelect.in(device.read(one.address).value_or(0)) == replay->eventSelect)
            busy.insert(pebsEnableAddress);
    }
}

} // namespace

std::mutex& RegisterLoan::mutex()
{
    static std::mutex everyLoan;
    return everyLoan;
}

BusyRegisters RegisterLoan::busyRegisters(std::span<const MsrDevice> devices)
{
    BusyRegisters busy;
    const RegisterLoan* own = loanThatIsOut;
    for (const MsrDevice& device : devices) {
        for (int counter = 0; counter < counterCount; ++counter) {
            const std::uint64_t control = device.read(cccrAddress(counter)).value_or(cccr::armed);
            if ((control & cccr::armed) != 0 && (own == nullptr || !own->holds(device, counter)))
                markBusy(device, counter, control, busy);
        }
        if (pebsSampling.in(device.read(pebsEnableAddress).value_or(pebsSampling.all())) != 0)
            busy.insert(pebsEnableAddress);
    }
    return busy;
}

std::variant<std::unique_ptr<RegisterLoan>, Problem>
RegisterLoan::take(std::span<const MsrDevice> devices, std::span<const EventSetup> setups, int generation)
{
    RegisterLoan* earlier = loanThatIsOut;
    if (earlier != nullptr && earlier->m_generation > generation)
        return Problem{Phrase::tr("A later measurement has taken the counters over.")};
    const auto seats = findSeats(setups, busyRegisters(devices));
    if (const Problem* problem = std::get_if<Problem>(&seats))
        return *problem;
    if (earlier != nullptr)
        earlier->end();

    auto loan = std::make_unique<RegisterLoan>(generation);
    for (const MsrDevice& device : devices) {
        for (std::size_t index = 0; index < setups.size(); ++index)
            loan->plan(device, index, setups[index], std::get<std::vector<Seat>>(seats)[index]);
    }
    if (!loan->save())
        return Problem{Phrase::tr("A register cannot be read.")};
    loanThatIsOut = loan.get();
    setFatalSignalCleanUp([] {
        if (const RegisterLoan* out = loanThatIsOut)
            out->restore();
    });
    if (!loan->start())
        return Problem{Phrase::tr("A register cannot be written.")};
    return loan;
}

RegisterLoan::RegisterLoan(int generation)
    : m_generation(generation)
{
}

RegisterLoan::~RegisterLoan()
{
    end();
}

bool RegisterLoan::isIntact() const
{
    const auto isRunning = [](const Station& one) { return holdsOurs(one.control, cccr::overflow.all()); };
    return loanThatIsOut == this && std::ranges::all_of(m_stations, isRunning) &&
           std::ranges::all_of(m_selectors, [](const Register& one) { return holdsOurs(one); });
}

void RegisterLoan::plan(const MsrDevice& device, std::size_t index, const EventSetup& setup, Seat seat)
{
    const Core& core = device.core();
    if (const auto cpu = setup.number(Modifier::Cpu); cpu && core.find(*cpu) == nullptr)
        return;
    // Without Hyper-Threading, the second thread's bits are reserved.
    const bool hasThread1 = std::ranges::count(core.cpus, 1, &LogicalCpu::thread) > 0;
    m_selectors.push_back({&device, seat.escr->address, setup.escrValue() & ~(hasThread1 ? 0 : escr::thread1.all())});
    if (setup.metric != nullptr) {
        m_selectors.push_back({&device, pebsEnableAddress, setup.metric->pebsEnable});
        m_selectors.push_back({&device, matrixVertAddress, setup.metric->matrixVert});
    }
    // They start in this order, and a cascaded counter must be waiting before its source can overflow.
    m_stations.insert(setup.cascadeSource() ? m_stations.begin() : m_stations.end(),
                      {index,
                       {&device, cccrAddress(seat.counter), setup.cccrValue()},
                       {&device, counterAddress(seat.counter), setup.preset()}});
}

bool RegisterLoan::save()
{
    const auto keep = [](Register& one) {
        const std::optional<std::uint64_t> value = one.device->read(one.address);
        one.saved = value.value_or(0);
        return value.has_value();
    };
    return std::ranges::all_of(m_selectors, keep) &&
           std::ranges::all_of(m_stations, [&](Station& one) { return keep(one.control) && keep(one.count); });
}

bool RegisterLoan::start() const
{
    using std::ranges::all_of;
    return all_of(m_stations, [](const Station& one) { return put(one.control, stopped(one.control)); }) &&
           all_of(m_selectors, [](const Register& one) { return put(one, one.ours); }) &&
           all_of(m_stations, [](const Station& one) { return putCount(one.count, one.count.ours); }) &&
           all_of(m_stations, [](const Station& one) { return put(one.control, one.control.ours); });
}

void RegisterLoan::restore() const
{
    for (const Station& station : m_stations) {
        if (isStillOurs(station) && put(station.control, stopped(station.control)))
            putCount(station.count, station.count.saved);
    }
    for (const Register& selector : m_selectors) {
        if (holdsOurs(selector))
            put(selector, selector.saved);
    }
    for (const Station& station : m_stations) {
        if (isStillOurs(station))
            put(station.control, station.control.saved);
    }
}

void RegisterLoan::end()
{
    if (loanThatIsOut != this)
        return;
    restore();
    setFatalSignalCleanUp(nullptr);
    loanThatIsOut = nullptr;
}

bool RegisterLoan::holds(const MsrDevice& device, int counter) const
{
    return std::ranges::any_of(m_stations, [&](const Station& station) {
        return station.control.address == cccrAddress(counter) &&
               station.control.device->core().place == device.core().place && isStillOurs(station);
    });
}

} // namespace countertop::netburst
