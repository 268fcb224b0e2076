#include "acquisition/sources/cpu/netburst/MsrCollector.h"

#include "acquisition/core/Log.h"
#include "acquisition/sources/cpu/netburst/Partners.h"

#include <atomic>

namespace countertop::netburst {
namespace {

constexpr Duration restartPause = 1s;

std::atomic<int> latestGeneration = 0;

} // namespace

MsrCollector::MsrCollector(std::vector<MsrDevice> devices, std::vector<EventSetup> setups, std::string layout,
                           WrapWatch watch)
    : m_devices(std::move(devices))
    , m_setups(std::move(setups))
    , m_layout(std::move(layout))
    , m_watch(watch)
    , m_generation(++latestGeneration)
{
}

MsrCollector::~MsrCollector()
{
    {
        const std::lock_guard lock(RegisterLoan::mutex());
        m_loan.reset();
        m_isEnding = true;
    }
    m_changed.notify_all();
    if (m_watcher.joinable())
        m_watcher.join();
}

Discovery MsrCollector::discover()
{
    Discovery found;
    for (const EventSetup& setup : m_setups)
        found.counters.push_back(setup.counter());
    return found;
}

std::string MsrCollector::location() const
{
    std::string text = "msr " + m_layout;
    for (const EventSetup& setup : m_setups)
        text.append(" ").append(setup.id);
    return text;
}

void MsrCollector::select(const Wanted& wanted)
{
    std::vector<EventSetup> chosen;
    for (std::size_t counter = 0; counter < m_setups.size(); ++counter) {
        if (wanted[counter])
            chosen.push_back(m_setups[counter]);
    }

    const std::lock_guard lock(RegisterLoan::mutex());
    m_loan.reset();
    m_programmed = withPartners(chosen, m_setups);
    m_accrued.assign(m_programmed.size(), {});
    m_outputs.clear();
    for (std::size_t counter = 0; counter < m_setups.size(); ++counter) {
        const auto serves = [&](const EventSetup& one) { return one.countsLike(m_setups[counter]); };
        if (wanted[counter])
            m_outputs.emplace_back(counter, std::ranges::find_if(m_programmed, serves) - m_programmed.begin());
    }
    m_nextAttempt = {};
    if (!chosen.empty())
        start({});
}

void MsrCollector::sample(Timestamp now, SampleSink& out)
{
    const std::lock_guard lock(RegisterLoan::mutex());
    if (!m_loan && !m_programmed.empty() && now >= m_nextAttempt)
        start(now);
    readOverflowFlags();
    readCounts();

    for (const auto& [counter, programmed] : m_outputs) {
        const Accrued& accrued = m_accrued[programmed];
        const double state = accrued.hasOverflowed ? 100 : 0;
        const bool isFlag = m_setups[counter].has(Modifier::ShowOverflow);
        if (m_accruingSince)
            out.add(counter, {{*m_accruingSince, now}, isFlag ? state : static_cast<double>(accrued.count)});
    }
    std::ranges::fill(m_accrued, Accrued{});
    m_accruingSince = m_loan ? std::optional(now) : std::nullopt;
}

void MsrCollector::start(Timestamp now)
{
    m_accruingSince.reset();
    m_nextAttempt = now + restartPause;
    auto taken = RegisterLoan::take(m_devices, m_programmed, m_generation);
    if (const Problem* problem = std::get_if<Problem>(&taken)) {
        if (!std::exchange(m_hasWarned, true))
            writeLog(LogLevel::Warning, "Pentium 4 events are a gap for now. " + problem->reason.english());
        return;
    }
    m_loan = std::get<std::unique_ptr<RegisterLoan>>(std::move(taken));
    m_totals.assign(m_loan->stations().size(), {});
    if (!m_watcher.joinable())
        m_watcher = std::thread([this] { watchForWraps(); });
    m_changed.notify_all();
}

void MsrCollector::readCounts()
{
    // Two threads read, so the wraps go by a clock of their own and not by the samples' times.
    const Timestamp now = std::max(BootClock::now(), m_lastRead + 1ns);
    m_lastRead = now;
    bool isWhole = m_loan != nullptr;
    for (std::size_t index = 0; isWhole && index < m_totals.size(); ++index) {
        const RegisterLoan::Station& station = m_loan->stations()[index];
        const std::optional<std::uint64_t> reading = station.count.device->read(station.count.address);
        const auto increase =
            m_totals[index].advance(now, reading.value_or(0) % counterRange, {.wrapsAt = counterRange});
        isWhole = reading.has_value();
        if (increase && increase->span.length() <= m_watch.longestUnread)
            m_accrued[station.setup].count += increase->steps;
        else
            m_accruingSince.reset();
    }
    // Afterwards, so that it vouches for the counts. Events depend on each other, so one loss spoils them all.
    if (!isWhole || !m_loan->isIntact()) {
        m_loan.reset();
        m_accruingSince.reset();
    }
}

void MsrCollector::readOverflowFlags()
{
    if (!m_loan)
        return;
    for (const auto& [setup, control, count] : m_loan->stations()) {
        const std::optional<std::uint64_t> value = control.device->read(control.address);
        if (!value)
            m_accruingSince.reset();
        if (value != (control.ours | cccr::overflow.all()))
            continue;
        m_accrued[setup].hasOverflowed = true;
        if (m_programmed[setup].has(Modifier::ClearOverflow))
            control.device->write(control.address, control.ours & ~cccr::overflow.all());
    }
}

void MsrCollector::watchForWraps()
{
    std::unique_lock lock(RegisterLoan::mutex());
    while (!m_isEnding) {
        const Duration untilDue = m_lastRead + m_watch.period - BootClock::now();
        if (!m_loan)
            m_changed.wait(lock);
        else if (untilDue > 0s)
            m_changed.wait_for(lock, untilDue);
        else
            readCounts();
    }
}

} // namespace countertop::netburst
