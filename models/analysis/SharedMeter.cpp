#include "models/analysis/SharedMeter.h"

#include "models/analysis/MeterPace.h"
#include "models/session/ProcessHistory.h"

namespace countertop {
namespace {

std::optional<CounterIndex> sampledIn(const Session& session, const char* id, TimeRange range)
{
    const std::optional<CounterIndex> counter = session.catalogue().find(CounterId(id));
    return counter && !session.tally(*counter, range).isEmpty() ? counter : std::nullopt;
}

Duration statedSluggishnessOf(const Catalogue& catalogue, const Counter& counter)
{
    Duration longest = counter.window;
    if (counter.role == Role::BatteryDraw || counter.role == Role::DiscreteGpuPower)
        longest = std::max<Duration>(longest, counter.role == Role::BatteryDraw ? 1s : 100ms);
    for (const CounterId& id : counter.parts) {
        if (const auto part = catalogue.find(id);
            part && catalogue[*part].role != Role::Headline && counter.role == Role::Headline)
            longest = std::max(longest, statedSluggishnessOf(catalogue, catalogue[*part]));
    }
    return longest;
}

} // namespace

std::optional<double> gpuBusySeconds(const Session& session, TimeRange range)
{
    const std::optional<CounterIndex> load = sampledIn(session, "gpu/load", range);
    return load ? std::optional(session.tally(*load, range).integral / 100) : std::nullopt;
}

Duration sluggishnessOf(const Session& session, CounterIndex counter)
{
    return std::max(statedSluggishnessOf(session.catalogue(), session.catalogue()[counter]),
                    paceOfPolledMeter(session, counter));
}

SharedMeter::SharedMeter(const Session& session, CounterIndex counter, bool isOfGpus)
    : m_session(&session)
    , m_counter(counter)
    , m_isOfGpus(isOfGpus)
    , m_divider(isOfGpus ? PowerDivider::Workers::Gpus : PowerDivider::Workers::Cpus)
{
    for (const CounterId& part : session.catalogue()[counter].parts) {
        if (isOfGpus && part.text().starts_with("gpu/"))
            m_gpuParts.push_back(part.text());
    }
}

std::optional<SharedMeter> SharedMeter::forCpus(const Session& session, TimeRange range)
{
    const std::optional<CounterIndex> cpus = sampledIn(session, "power/cpu", range);
    const std::optional<CounterIndex> counter = cpus ? cpus : sampledIn(session, "power/system", range);
    if (!counter || session.catalogue()[*counter].isOfDevice)
        return std::nullopt;
    SharedMeter meter(session, *counter, false);
    if (const std::optional<CounterIndex> gpus = sampledIn(session, "power/gpu", range);
        gpus && (!cpus || session.catalogue()[*gpus].containedIn == meter.counter().id))
        meter.m_inner = gpus;
    return meter;
}

std::optional<SharedMeter> SharedMeter::forGpus(const Session& session, TimeRange range)
{
    const std::optional<CounterIndex> counter = sampledIn(session, "power/gpu", range);
    return counter ? std::optional(SharedMeter(session, *counter, true)) : std::nullopt;
}

bool SharedMeter::feeds(const ProcessUse& use) const
{
    if (use.gpu.empty() || !m_isOfGpus)
        return use.gpu.empty() != m_isOfGpus;
    // Beside a graphics board, an integrated GPU is no part of the headline.
    return m_gpuParts.empty() || std::ranges::any_of(m_gpuParts, [&](const std::string& part) {
               return part.starts_with("gpu/" + use.gpu + '/');
           });
}

double SharedMeter::joulesOf(const Tally& whole) const
{
    if (!m_inner || whole.isEmpty())
        return whole.integral;
    // In proportion, since the inner one may go on through this one's gaps.
    const double inner = m_session->tally(*m_inner, whole.span).integral * whole.shareOf(whole.span);
    return std::max(whole.integral - inner, 0.0);
}

double SharedMeter::busySeconds(const ProcessSlice& slice) const
{
    double explained = 0;
    for (const ProcessUse& use : slice.uses)
        explained += feeds(use) ? toSeconds(use.time()) : 0;
    return std::max(explained, m_isOfGpus ? gpuBusySeconds(*m_session, slice.span).value_or(0) : toSeconds(slice.busy));
}

void SharedMeter::study(const ProcessSlice& slice)
{
    const Tally power = m_session->tally(m_counter, slice.span);
    if (power.isEmpty())
        return;
    const Duration capacity = m_isOfGpus ? slice.span.length() : slice.busy + slice.idle;
    m_divider.study(
        {slice.span.length(), power.covered, joulesOf(power), power.max, busySeconds(slice), toSeconds(capacity)});
}

void SharedMeter::studyAround(const ProcessHistory& history, TimeRange range)
{
    history.forEach({range.begin - 1h, range.end + 1h}, [this](const ProcessSlice& slice) { study(slice); });
}

std::optional<SharedMeter::Division> SharedMeter::divide(const ProcessSlice& slice, TimeRange part) const
{
    const Tally power = m_session->tally(m_counter, part);
    if (power.isEmpty())
        return std::nullopt;
    const double busy = busySeconds(slice) * toSeconds(part.length()) / toSeconds(slice.span.length());
    return divide(power, busy);
}

SharedMeter::Division SharedMeter::divide(const Tally& power, double busySeconds) const
{
    return m_divider.divide(joulesOf(power), power.covered, busySeconds);
}

} // namespace countertop
