#include "acquisition/sources/gpu/drm/FdinfoCollector.h"

#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

constexpr Duration clientScanPeriod = 1s;
constexpr Duration longestHeldJob = 3s;
constexpr Duration memoryOfLongJob = 30s;

/// The others count a job's time while it runs.
bool booksJobsWhenTheyEnd(const Gpu& gpu)
{
    return gpu.driver != "amdgpu" && gpu.driver != "i915" && gpu.driver != "xe";
}

double busiestOf(std::span<const double> shares)
{
    return shares.empty() ? 0 : asPercent(std::ranges::max(shares));
}

} // namespace

void FdinfoCollector::Usage::clear()
{
    std::ranges::fill(shares, 0);
    bytes.reset();
    hasClient = false;
}

void FdinfoCollector::Usage::add(std::string_view engine, double share)
{
    const std::size_t place = placeOf(engine);
    if (place == engines.size()) {
        engines.emplace_back(engine);
        shares.push_back(0);
    }
    shares[place] += share;
    hasClient = true;
}

std::size_t FdinfoCollector::Usage::placeOf(std::string_view engine) const
{
    return static_cast<std::size_t>(std::ranges::find(engines, engine) - engines.begin());
}

double FdinfoCollector::Usage::shareOf(std::string_view engine, const LateShares::Interval& settled) const
{
    return placeOf(engine) < settled.shares.size() ? settled.shares[placeOf(engine)] : 0;
}

FdinfoCollector::FdinfoCollector(DrmClients clients, std::span<const Gpu> gpus, bool seesAllClients)
    : m_clients(std::move(clients))
    , m_seesAllClients(seesAllClients)
{
    for (const Gpu& gpu : gpus)
        m_gpus.push_back({gpu});
}

bool FdinfoCollector::suits(const Gpu& gpu)
{
    constexpr std::array<std::string_view, 7> drivers{"amdgpu", "i915", "xe", "msm", "panfrost", "panthor", "v3d"};
    return std::ranges::count(drivers, gpu.driver) > 0;
}

Discovery FdinfoCollector::discover()
{
    Discovery found;
    for (Watched& watched : m_gpus)
        offerCounters(watched, found.counters);
    return found;
}

std::optional<Discovery> FdinfoCollector::fallback() const
{
    if (m_clients.all().empty())
        return std::nullopt;
    return Discovery{{"drm-clients", Phrase::tr("GPU clients"), Topic::Other, noAnswerFrom("/proc/PID/fdinfo")}};
}

void FdinfoCollector::offerCounters(Watched& watched, std::vector<Counter>& counters)
{
    const Gpu& gpu = watched.gpu;
    const auto offer = [&](Counter counter) {
        counter.delay = counter.unit == Unit::Percent && booksJobsWhenTheyEnd(gpu) ? longestHeldJob : 0s;
        counters.push_back(std::move(counter));
        return counters.size() - 1;
    };
    if (!gpu.hasLoad) {
        watched.all.loadCounter =
            offer(gpu.loadCounter(Phrase::tr("The load of its busiest engine, added up from its clients. Without root, "
                                             "other users' programs are missing.")));
    }

    for (DrmClient& client : m_clients.all()) {
        if (client.gpuAddress != gpu.address || !DrmClients::read(client, m_info))
            continue;
        for (const Fdinfo::Engine& engine : m_info.engines) {
            if (const std::string name(engine.name); !watched.engineCounters.contains(name)) {
                Counter counter =
                    gpu.engineCounter(name, Phrase::tr("This engine's load, added up from the clients in sight."));
                counter.id = CounterId("gpu/" + gpu.address + "/clients/" + idPart(name));
                watched.engineCounters[name] = offer(counter);
            }
        }
        if (!m_info.resident.empty() && !watched.all.memoryCounter) {
            watched.all.memoryCounter = offer(
                gpu.counter("clients/memory", Phrase::tr("%1 clients' memory"),
                            Phrase::tr("The memory of the clients in sight. A buffer that they share counts for each."),
                            Unit::Byte));
        }
        offerDetails(watched, counters);

        Usage& program = watched.programs[client.program];
        if (!program.loadCounter)
            program.loadCounter = offer(gpu.programLoadCounter(client.program));
        if (!program.memoryCounter && !m_info.resident.empty()) {
            program.memoryCounter =
                offer(gpu.programCounter(client.program, "memory", Phrase::tr("%2 memory on %1"),
                                         Phrase::tr("The GPU memory of the processes of this name."), Unit::Byte));
        }
    }
}

/// Of the client that was read last.
void FdinfoCollector::offerDetails(Watched& watched, std::vector<Counter>& counters) const
{
    const Gpu& gpu = watched.gpu;
    for (const Fdinfo::Region& region : m_info.resident) {
        if (const std::string name(region.name); watched.regions.try_emplace(name, Sum{counters.size()}).second) {
            counters.push_back(
                gpu.counter("clients/memory/" + idPart(name), Phrase::tr("%1 clients' memory in %2").arg(name),
                            Phrase::tr("The part of the clients' memory that lies in this region."), Unit::Byte));
        }
    }
    for (const Fdinfo::Engine& engine : m_info.engines) {
        const std::string name(engine.name);
        if (engine.countsClockCycles() && watched.cycles.try_emplace(name, Sum{counters.size()}).second) {
            counters.push_back(gpu.counter(
                "clients/" + idPart(name) + "/cycles", Phrase::tr("%1 %2 cycles").arg(name),
                Phrase::tr("The clock cycles that this engine spent on the clients in sight."), Unit::Count));
            counters.back().kind = Kind::Amount;
        }
    }
    if (m_info.hertz && !gpu.hasClock && !watched.clock) {
        watched.clock = Sum{counters.size()};
        counters.push_back(gpu.clockCounter());
    }
}

void FdinfoCollector::select(const Wanted& wanted)
{
    m_wantsPrograms = std::ranges::any_of(m_gpus, [&](const Watched& watched) {
        return std::ranges::any_of(watched.programs, [&](const auto& program) {
            return program.second.loadCounter && wanted[*program.second.loadCounter];
        });
    });
    if (wantsAny(wanted))
        return;
    m_lastRead.reset();
    for (DrmClient& client : m_clients.all())
        client.forgetReadings();
}

void FdinfoCollector::sample(Timestamp now, SampleSink& out)
{
    for (Watched& watched : m_gpus) {
        watched.state = watched.gpu.sleep->state(now);
        watched.all.clear();
        for (auto& [name, program] : watched.programs)
            program.clear();
        for (Sums* sums : {&watched.regions, &watched.cycles}) {
            for (auto& [name, sum] : *sums)
                sum.value.reset();
        }
        if (auto& clock = watched.clock)
            clock->value.reset();
    }
    std::erase_if(m_clients.all(), [&](DrmClient& client) { return !addClient(client, now); });

    if (const std::optional<Timestamp> before = std::exchange(m_lastRead, now)) {
        for (Watched& watched : m_gpus) {
            reportLoads(watched, {*before, now}, out);
            reportDetails(watched, {*before, now}, out);
        }
    } else {
        m_firstRead = now;
    }
    // After the reads, so that its cost does not shift their time.
    if (now - m_lastScan >= clientScanPeriod) {
        m_lastScan = now;
        m_clients.scanSome();
    }
    if (std::exchange(m_hasMetMore, false) && m_wantsPrograms)
        out.askForRescan();
}

/// Returns false for a client that is gone.
bool FdinfoCollector::addClient(DrmClient& client, Timestamp now)
{
    const auto watched =
        std::ranges::find_if(m_gpus, [&](const Watched& one) { return one.gpu.address == client.gpuAddress; });
    if (watched == m_gpus.end() || watched->state != GpuSleep::State::Awake) {
        client.forgetReadings();
        // One that is not read would never be seen to close.
        return watched != m_gpus.end();
    }
    if (!DrmClients::read(client, m_info))
        return false;

    const auto program = watched->programs.find(client.program);
    m_hasMetMore = m_hasMetMore || program == watched->programs.end();
    const auto forEachUsage = [&](auto update) {
        update(watched->all);
        if (program != watched->programs.end())
            update(program->second);
    };
    for (const Fdinfo::Engine& engine : m_info.engines) {
        // A new client only starts its clock.
        const std::optional<double> share = client.busyShare(engine, now);
        if (!share)
            continue;
        forEachUsage([&](Usage& usage) { usage.add(engine.name, *share); });
        if (*share > 1.5)
            watched->longJobsUntil = now + memoryOfLongJob;
    }
    for (const Fdinfo::Region& region : m_info.resident)
        forEachUsage([&](Usage& usage) { usage.bytes = usage.bytes.value_or(0) + static_cast<double>(region.bytes); });
    addDetails(*watched, client, now);
    client.lastRead = now;
    return true;
}

void FdinfoCollector::addDetails(Watched& watched, DrmClient& client, Timestamp now) const
{
    const auto addTo = [](Sums& sums, std::string_view name, std::uint64_t part) {
        if (const auto sum = sums.find(name); sum != sums.end())
            sum->second.value = sum->second.value.value_or(0) + static_cast<double>(part);
    };
    for (const Fdinfo::Region& region : m_info.resident)
        addTo(watched.regions, region.name, region.bytes);
    for (const Fdinfo::Engine& engine : m_info.engines) {
        const auto totals = client.engines.find(engine.name);
        if (totals == client.engines.end())
            continue;
        if (const auto cycles = totals->second.clockCycles.advance(now, engine.busyCycles, DrmClient::heldHighest))
            addTo(watched.cycles, engine.name, cycles->steps);
    }
    // A driver that does not know its clock says 0.
    if (const std::uint64_t hertz = m_info.hertz.value_or(0); watched.clock && hertz > 0)
        watched.clock->value = static_cast<double>(hertz);
}

void FdinfoCollector::reportLoads(Watched& watched, TimeRange span, SampleSink& out) const
{
    // An idle GPU looks like one in a long job, so loads are held back only where such jobs are likely.
    const bool isStarting = span.end < m_firstRead + longestHeldJob;
    const bool booksLate = booksJobsWhenTheyEnd(watched.gpu);
    const double mostInARead = booksLate ? std::numeric_limits<double>::infinity() : 1;
    const bool holdsBack = booksLate && (isStarting || span.end < watched.longJobsUntil);
    const auto settle = [&](Usage& usage, bool isKnown, const auto& report) {
        for (double& share : usage.shares)
            share = std::min(share, mostInARead);
        if (isKnown)
            usage.late.add(span, usage.shares);
        if (!out.interval())
            usage.late.cut();
        while (const auto settled = usage.late.take(span.end - (isKnown && holdsBack ? longestHeldJob : 0s))) {
            if (usage.loadCounter)
                out.add(*usage.loadCounter, {settled->span, busiestOf(settled->shares)});
            report(*settled);
        }
    };

    const bool isAwake = watched.state == GpuSleep::State::Awake;
    const bool hasAnyClient = std::ranges::count(m_clients.all(), watched.gpu.address, &DrmClient::gpuAddress) > 0;
    const bool isKnown = watched.all.hasClient || watched.state == GpuSleep::State::Asleep ||
                         (isAwake && m_seesAllClients && !hasAnyClient);
    settle(watched.all, isKnown, [&](const LateShares::Interval& settled) {
        for (const auto& [engine, counter] : watched.engineCounters)
            out.add(counter, {settled.span, asPercent(watched.all.shareOf(engine, settled))});
    });
    if (!isKnown && watched.all.loadCounter)
        out.addOutOfSight(*watched.all.loadCounter, span);
    for (auto& [name, program] : watched.programs)
        settle(program, program.hasClient, [](const LateShares::Interval& /*settled*/) {});
}

void FdinfoCollector::reportDetails(const Watched& watched, TimeRange span, SampleSink& out)
{
    const auto put = [&](std::optional<std::size_t> counter, std::optional<double> value) {
        if (counter && value)
            out.add(*counter, {span, *value});
    };
    put(watched.all.memoryCounter, watched.all.bytes);
    for (const Sums* sums : {&watched.regions, &watched.cycles}) {
        for (const auto& [name, sum] : *sums)
            put(sum.counter, sum.value);
    }
    if (watched.clock)
        put(watched.clock->counter, watched.clock->value);
    for (const auto& [name, program] : watched.programs)
        put(program.memoryCounter, program.bytes);
}

} // namespace countertop
