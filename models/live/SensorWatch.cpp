#include "models/live/SensorWatch.h"

#include "acquisition/sampling/Schedule.h"

#include <algorithm>
#include <utility>

namespace countertop {
namespace {

constexpr std::size_t sensorQueueCapacity = 1U << 18U;
// Just after the sampler's first slow read.
constexpr auto firstSensorFetch = 300ms;

} // namespace

SensorWatch::SensorWatch(LiveSession& live)
    : m_live(live)
    , m_session(live.session().catalogue(), Anchor::at(BootClock::now()), BootClock::now())
    , m_resetTime(m_session.range().begin)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_timer.setInterval(std::chrono::ceil<std::chrono::milliseconds>(slowInterval));
        fetch();
    });
    connect(&live, &LiveSession::rescanned, this, &SensorWatch::takeCatalogue);
    connect(live.editor().get(), &SessionEditor::changed, this, &SensorWatch::takeCatalogue);
    takeCatalogue();
}

SensorWatch::~SensorWatch()
{
    setOn(false);
}

void SensorWatch::setOn(bool isOn)
{
    if (isOn == (m_queue != nullptr))
        return;
    m_queue = isOn ? std::make_shared<SampleQueue>(sensorQueueCapacity) : nullptr;
    m_live.sampler().selectSlow(isOn ? m_sensors : Selection(), m_queue);
    if (isOn)
        m_timer.start(firstSensorFetch);
    else
        m_timer.stop();
}

void SensorWatch::startAnew()
{
    m_forgotten.clear();
    m_resetTime = BootClock::now();
    emit fetched();
}

void SensorWatch::fetch()
{
    if (!m_queue)
        return;
    m_queue->take(m_batch);
    m_session.append(m_batch.records, m_batch.watched.end);
    if (const TimeRange all = m_session.range(); all.length() > 2 * history) {
        for (const CounterIndex sensor : m_sensors)
            m_forgotten[sensor].join(m_session.tally(sensor, {m_resetTime, all.end - history}));
        m_session.forgetBeyond({history});
    }
    emit fetched();
}

Tally SensorWatch::latest(CounterIndex sensor) const
{
    if (const Tally recent = m_session.latest(sensor); !recent.isEmpty())
        return recent;
    // What shares its source with a plotted counter is read at that one's interval, however long.
    const std::optional<Timestamp> end = m_session.series(sensor).end();
    const bool isStillDue = end && m_session.range().end - *end <= std::max(m_live.interval(), slowInterval) + 500ms;
    return end && isStillDue ? m_session.tally(sensor, {*end - 1ns, *end}) : Tally();
}

Tally SensorWatch::sinceReset(CounterIndex sensor) const
{
    Tally all = m_session.tally(sensor, {m_resetTime, Timestamp::max()});
    if (const auto earlier = m_forgotten.find(sensor); earlier != m_forgotten.end())
        all.join(earlier->second);
    return all;
}

void SensorWatch::takeCatalogue()
{
    const Catalogue& catalogue = m_live.session().catalogue();
    m_session.setCatalogue(catalogue);
    Selection sensors = catalogue.withoutDeparted(catalogue.all());
    std::erase_if(sensors, [&](CounterIndex one) { return !isFreeToRead(catalogue[one]); });
    if (std::exchange(m_sensors, sensors) != sensors && m_queue)
        m_live.sampler().selectSlow(m_sensors, m_queue);
    emit sensorsChanged();
}

} // namespace countertop
