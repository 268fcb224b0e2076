#include "models/session/LiveSession.h"

#include "acquisition/core/DefaultSelection.h"

namespace countertop {
namespace {

constexpr auto watchedFetchPeriod = 100ms;
constexpr auto unwatchedFetchPeriod = 1000ms;

} // namespace

LiveSession::LiveSession(HardwareFactory makeHardware, Duration interval)
    : m_makeHardware(std::move(makeHardware))
    , m_interval(interval)
    , m_sampler(std::make_unique<Sampler>(m_makeHardware()))
    , m_session({}, Anchor::at(BootClock::now()), BootClock::now())
{
    attachSampler();
    connect(&m_fetchTimer, &QTimer::timeout, this, &LiveSession::fetch);
    m_fetchTimer.setTimerType(Qt::PreciseTimer);
    m_fetchTimer.start(watchedFetchPeriod);
}

void LiveSession::select(const Selection& selection)
{
    m_selection = selection;
    m_sampler->select(samplerSelection());
}

void LiveSession::setInterval(Duration interval)
{
    m_interval = interval;
    m_sampler->setInterval(interval);
    emit intervalChanged(interval);
}

void LiveSession::setWatched(bool isWatched)
{
    m_fetchTimer.start(isWatched ? watchedFetchPeriod : unwatchedFetchPeriod);
    fetch();
}

void LiveSession::rescan()
{
    if (m_recorder)
        return;
    const Selection defaultsBefore = defaultSelection(m_session.catalogue());
    m_sampler.reset();
    fetch();
    m_sampler = std::make_unique<Sampler>(m_makeHardware());
    attachSampler();

    Selection selection = m_selection;
    for (const CounterIndex counter : defaultSelection(m_session.catalogue())) {
        if (std::ranges::count(defaultsBefore, counter) + std::ranges::count(selection, counter) == 0)
            selection.push_back(counter);
    }
    select(selection);
    emit catalogueChanged();
}

void LiveSession::startRecording(const QString& path)
{
    if (m_recorder)
        return;
    m_recorder = std::make_unique<Recorder>(*m_sampler, samplerSelection(), path, Overwrite::No);
    connect(m_recorder.get(), &Recorder::finished, this, [this, path](const QString& error) {
        m_lostSamples += m_recorder->lostSamples();
        m_recorder.reset();
        emit recordingFinished(path, error);
    });
    m_recorder->start();
    emit recordingStarted(path);
}

void LiveSession::stopRecording()
{
    if (m_recorder)
        m_recorder->stop();
}

void LiveSession::attachSampler()
{
    m_sessionIndexOf = m_session.adopt(m_sampler->catalogue());
    m_queue = std::make_shared<SampleQueue>();
    m_sampler->setInterval(m_interval);
    m_sampler->attach(m_queue);
}

Selection LiveSession::samplerSelection() const
{
    Selection theirs;
    for (const CounterIndex counter : m_selection) {
        if (const auto found = m_sampler->catalogue().find(m_session.catalogue()[counter].id))
            theirs.push_back(*found);
    }
    return theirs;
}

void LiveSession::fetch()
{
    m_queue->take(m_batch);
    m_lostSamples += m_batch.lostRecords;
    if (m_batch.records.empty() && m_batch.watched.end <= m_session.range().end)
        return;
    for (Record& record : m_batch.records)
        record.counter = m_sessionIndexOf[position(record.counter)];
    m_session.append(m_batch.records, m_batch.watched.end);
    m_session.forgetBeyond({});
    emit grew();
}

} // namespace countertop
