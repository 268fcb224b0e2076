#include "models/analysis/SharedMeter.h"

namespace countertop {
namespace {

constexpr double cpusAtRest = 0.5;
constexpr double gpusAtRest = 0.1;

std::optional<CounterIndex> sampledIn(const Session& session, const char* id, TimeRange range)
{
    const std::optional<CounterIndex> counter = session.catalogue().find(CounterId(id));
    return counter && !session.tally(*counter, range).isEmpty() ? counter : std::nullopt;
}

} // namespace

std::optional<double> gpuBusySeconds(const Session& session, TimeRange range)
{
    const std::optional<CounterIndex> load = sampledIn(session, "gpu/load", range);
    return load ? std::optional(session.tally(*load, range).integral / 100) : std::nullopt;
}

SharedMeter::SharedMeter(const Session& session, CounterIndex counter, bool isOfGpus)
    : m_session(&session)
    , m_counter(counter)
    , m_isOfGpus(isOfGpus)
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
    if (!counter)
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

double SharedMeter::joulesIn(TimeRange range) const
{
    const Tally whole = m_session->tally(m_counter, range);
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
    m_highestWatts = std::max(m_highestWatts, power.max);
    const double busy = busySeconds(slice);
    const double length = toSeconds(slice.span.length());
    const double capacity = m_isOfGpus ? length : toSeconds(slice.busy + slice.idle);
    const Quietest candidate{power.covered < 1s, joulesIn(slice.span) / toSeconds(power.covered),
                             capacity > 0 ? std::min(busy / capacity, 1.0) : 0,
                             busy < length * (m_isOfGpus ? gpusAtRest : cpusAtRest)};
    if (std::pair(candidate.isShort, candidate.watts) < std::pair(m_quietest.isShort, m_quietest.watts))
        m_quietest = candidate;
}

std::optional<SharedMeter::Division> SharedMeter::divide(const ProcessSlice& slice, TimeRange part) const
{
    const Tally power = m_session->tally(m_counter, part);
    if (power.isEmpty())
        return std::nullopt;
    const double joules = joulesIn(part);
    const double idle = std::min(joules, idleWatts() * toSeconds(power.covered));
    const double busy = busySeconds(slice) * toSeconds(part.length()) / toSeconds(slice.span.length());
    // A second of work cannot have cost more than the most that was ever drawn, whatever else raised the power.
    const double dearest = std::max(m_highestWatts - idleWatts(), 0.0);
    return Division{idle, busy > 0 ? std::min((joules - idle) / busy, dearest) : 0};
}

} // namespace countertop
