#include "acquisition/sources/gpu/nvidia/NvmlConnection.h"

#include "acquisition/sensors/LibraryRelease.h"

#include <cmath>
#include <utility>

namespace countertop {
namespace {

constexpr Duration nvmlRetryPause = 5s;
constexpr Duration nvmlProbePeriod = 1s;

} // namespace

NvmlConnection::Use::Use(std::shared_ptr<NvmlConnection> connection, bool readsLoad)
    : m_connection(std::move(connection))
    , m_readsLoad(readsLoad)
{
    NvmlConnection& shared = *m_connection;
    std::unique_lock lock(shared.m_mutex);
    ++shared.m_users;
    shared.m_loadReaders += m_readsLoad ? 1 : 0;
    lock.unlock();
    if (const Timestamp now = BootClock::now(); shared.m_wakefulness->state(now) == GpuWakefulness::State::Awake)
        shared.connect(now);
    lock.lock();
    shared.m_started.wait(lock, [&] { return !shared.m_isStarting; });
}

NvmlConnection::Use::~Use()
{
    std::unique_lock lock(m_connection->m_mutex);
    m_connection->m_loadReaders -= m_readsLoad ? 1 : 0;
    if (--m_connection->m_users > 0 || !m_connection->m_link)
        return;
    std::shared_ptr<const void> last = std::exchange(m_connection->m_link, nullptr);
    lock.unlock();
    releaseWithoutHanging(std::move(last));
}

NvmlConnection::Use::Answer NvmlConnection::Use::ask(const NvmlQuery& query, Timestamp now) const
{
    NvmlConnection& shared = *m_connection;
    if (const GpuWakefulness::State state = shared.m_wakefulness->state(now); state != GpuWakefulness::State::Awake) {
        shared.disconnect();
        return {.isAsleep = state == GpuWakefulness::State::Asleep};
    }
    const std::shared_ptr<const Link> link = shared.currentLink();
    if (!link) {
        // For the next read: a figure from after the start would not be of this moment.
        shared.connect(now);
        return {};
    }

    const std::optional<double> figure = shared.call(*link, query, now);
    if (m_readsLoad)
        shared.m_wakefulness->noteActivity(now, figure);
    else if (shared.m_wakefulness->needsActivity())
        shared.probeActivity(*link, now);
    return {figure};
}

NvmlConnection::Link::Link(Nvml nvml, const std::string& pciAddress)
    : start(nvml)
    , device(start.device(pciAddress))
{
}

NvmlConnection::NvmlConnection(Nvml nvml, std::string pciAddress, std::shared_ptr<GpuWakefulness> wakefulness)
    : m_nvml(nvml)
    , m_pciAddress(std::move(pciAddress))
    , m_wakefulness(std::move(wakefulness))
{
}

std::shared_ptr<const NvmlConnection::Link> NvmlConnection::currentLink()
{
    const std::lock_guard lock(m_mutex);
    return m_link;
}

void NvmlConnection::connect(Timestamp now)
{
    std::unique_lock lock(m_mutex);
    if (m_link || m_isStarting || now < m_nextAttempt)
        return;
    m_isStarting = true;
    lock.unlock();
    auto link = std::make_shared<const Link>(m_nvml, m_pciAddress);
    if (link->device == nullptr)
        link.reset();

    lock.lock();
    if (!link)
        m_nextAttempt = std::max(now, BootClock::now()) + nvmlRetryPause;
    m_link = std::move(link);
    m_isStarting = false;
    m_started.notify_all();
}

void NvmlConnection::disconnect()
{
    std::shared_ptr<const Link> last; // Outlives the lock.
    const std::lock_guard lock(m_mutex);
    last.swap(m_link);
}

std::optional<double> NvmlConnection::call(const Link& link, const NvmlQuery& query, Timestamp now)
{
    double figure = 0;
    const int status = query(m_nvml, link.device, figure);
    if (status == Nvml::GpuLost) {
        // The caller's reference keeps this from shutting the library down under the lock.
        const std::lock_guard lock(m_mutex);
        if (m_link.get() == &link) {
            m_link.reset();
            m_nextAttempt = now + nvmlRetryPause;
        }
    }
    return status == Nvml::Success && std::isfinite(figure) ? std::optional(figure) : std::nullopt;
}

void NvmlConnection::probeActivity(const Link& link, Timestamp now)
{
    std::unique_lock lock(m_mutex);
    if (m_loadReaders > 0 || now < m_nextProbe)
        return;
    // If this call hangs, no further sensor is to follow it.
    m_nextProbe = Timestamp::max();
    lock.unlock();
    m_wakefulness->noteActivity(now, call(link, m_loadQuery, now));
    lock.lock();
    m_nextProbe = now + nvmlProbePeriod;
}

} // namespace countertop
