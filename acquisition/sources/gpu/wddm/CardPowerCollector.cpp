#include "acquisition/sources/gpu/wddm/CardPowerCollector.h"

#include "acquisition/sensors/LibraryRelease.h"

namespace countertop {
namespace {

constexpr Duration cardRetryPause = 5s;

} // namespace

CardPowerCollector::CardPowerCollector(Counter counter, Opener open, std::shared_ptr<GpuWakefulness> wakefulness)
    : m_counter(std::move(counter))
    , m_open(std::move(open))
    , m_wakefulness(std::move(wakefulness))
{
}

CardPowerCollector::~CardPowerCollector()
{
    if (m_meter)
        releaseWithoutHanging(std::move(m_meter));
}

void CardPowerCollector::select(const Wanted& wanted)
{
    m_energy.forget();
    if (!wantsAny(wanted))
        m_meter.reset();
    else if (const Timestamp now = BootClock::now();
             !m_meter && m_wakefulness->state(now) == GpuWakefulness::State::Awake)
        connect(now);
}

void CardPowerCollector::sample(Timestamp now, SampleSink& out)
{
    const GpuWakefulness::State state = m_wakefulness->state(now);
    CardReading reading;
    if (state != GpuWakefulness::State::Awake) {
        // One that was read the last time has drawn something since.
        if (state == GpuWakefulness::State::Asleep && !m_meter)
            reading.watts = 0;
        m_meter.reset();
    } else if (!m_meter) {
        // For the next read: a figure from after the start would not be of this moment.
        connect(now);
    } else if (const std::optional<CardReading> answer = m_meter->read()) {
        reading = *answer;
    } else {
        m_meter.reset();
        m_nextAttempt = now + cardRetryPause;
    }
    // A GPU that was found asleep may turn out to have no meter, and must not leave a gap in the total for ever.
    if (now < m_nextAttempt && !std::exchange(m_hasAskedForRescan, true))
        out.askForRescan();

    out.level(0, now, reading.watts);
    if (const std::optional<Sample> joules = m_energy.advance(now, reading.energy))
        out.add(0, *joules);
}

void CardPowerCollector::connect(Timestamp now)
{
    if (now < m_nextAttempt)
        return;
    m_meter = m_open();
    if (!m_meter || m_meter->isIntegrated()) {
        m_meter.reset();
        m_nextAttempt = now + cardRetryPause;
    }
}

} // namespace countertop
