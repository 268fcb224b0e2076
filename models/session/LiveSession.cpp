#include "models/session/LiveSession.h"

#include "acquisition/core/DefaultSelection.h"
#include "models/text/Wording.h"

namespace countertop {
namespace {

constexpr auto watchedFetchPeriod = 100ms;
constexpr auto unwatchedFetchPeriod = 1000ms;
constexpr auto patienceForWish = 3s;

} // namespace

LiveSession::LiveSession(Hardware hardware, Duration interval)
    : m_interval(interval)
    , m_makeEventLibrary(hardware.makeEventLibrary)
    , m_sampler(std::move(hardware))
    , m_session(*m_sampler.catalogue(), Anchor::at(BootClock::now()), BootClock::now())
    , m_editor(std::make_shared<SessionEditor>(std::shared_ptr<Session>(std::shared_ptr<void>(), &m_session),
                                               [this](std::span<const SessionEdit> edits) { record(edits); }))
{
    m_sampler.setInterval(m_interval);
    m_sampler.attach(m_queue);
    connect(&m_fetchTimer, &QTimer::timeout, this, &LiveSession::fetch);
    m_wishTimer.setSingleShot(true);
    connect(&m_wishTimer, &QTimer::timeout, this, [this] { answerWish(true); });
    m_fetchTimer.setTimerType(Qt::PreciseTimer);
    m_fetchTimer.start(watchedFetchPeriod);
}

void LiveSession::releaseStreams()
{
    if (m_links.all().empty())
        return;
    m_sampler.readNow();
    m_links.release();
}

void LiveSession::select(const Selection& selection)
{
    m_selection = selection;
    // The sampler picks new counters by itself, since a stream does not wait for the next fetch.
    m_sampler.select(m_selection, &defaultSelection);
    passOnWishes();
}

void LiveSession::wish(const CounterId& id)
{
    m_pendingWish = id;
    m_wishTimer.start(patienceForWish);
    if (const std::optional<CounterIndex> known = m_session.catalogue().find(id);
        known && !m_session.catalogue()[*known].isWished)
        answerWish(false);
    else
        passOnWishes();
}

/// Only what is ticked stays wished for, so that it alone can stand in the way of a new wish.
void LiveSession::passOnWishes()
{
    std::vector<std::string> wishes;
    for (const CounterIndex index : m_selection) {
        if (const Counter& counter = m_session.catalogue()[index]; counter.isWished && counter.id != m_pendingWish)
            wishes.push_back(counter.id.text());
    }
    std::ranges::sort(wishes);
    if (m_pendingWish)
        wishes.push_back(m_pendingWish->text());
    if (!std::ranges::is_permutation(std::exchange(m_wishes, wishes), wishes))
        m_sampler.wish(wishes);
}

void LiveSession::answerWish(bool isOverdue)
{
    if (!m_pendingWish)
        return;
    const CounterId id = *m_pendingWish;
    const Catalogue& catalogue = m_session.catalogue();
    const Refusal* refusal = catalogue.refusalOf(id.text());
    const bool isRefused = refusal != nullptr;
    const std::optional<CounterIndex> counter = catalogue.find(id);
    if (!counter && !isRefused && !isOverdue)
        return;

    m_pendingWish.reset();
    m_wishTimer.stop();
    Selection selection = m_selection;
    if (counter && !isRefused && std::ranges::count(selection, *counter) == 0)
        selection.push_back(*counter);
    select(selection);
    if (isRefused)
        emit wishAnswered(id, worded(refusal->problem));
    else
        emit wishAnswered(id,
                          counter ? QString() : tr("That machine offers no such counter, or cannot be asked for one."));
}

void LiveSession::setInterval(Duration interval)
{
    m_interval = interval;
    m_sampler.setInterval(interval);
    emit intervalChanged(interval);
}

void LiveSession::setWatched(bool isWatched)
{
    m_fetchTimer.start(isWatched ? watchedFetchPeriod : unwatchedFetchPeriod);
    fetch();
}

void LiveSession::startRecording(const QString& path)
{
    if (m_recorder)
        return;
    m_recorder = std::make_unique<Recorder>(m_sampler, m_selection, path, Overwrite::No);
    connect(m_recorder.get(), &Recorder::finished, this, [this, path](const QString& error) {
        m_lostSamples += m_recorder->lostSamples();
        m_recorder.reset();
        emit recordingFinished(path, error);
    });
    m_recorder->edit({.attachments = m_session.attachments()});
    m_recorder->start();
    emit recordingStarted(path);
}

void LiveSession::stopRecording()
{
    if (m_recorder)
        m_recorder->stop();
}

void LiveSession::record(std::span<const SessionEdit> edits)
{
    if (!m_recorder)
        return;
    for (const SessionEdit& edit : edits)
        m_recorder->edit(edit);
}

void LiveSession::adopt(const Catalogue& catalogue)
{
    const std::size_t knownBefore = m_session.catalogue().size();
    m_session.setCatalogue(catalogue);
    Selection selection = m_selection;
    std::ranges::copy_if(defaultSelection(catalogue), std::back_inserter(selection),
                         [&](CounterIndex counter) { return position(counter) >= knownBefore; });
    if (selection != m_selection)
        select(selection);
    answerWish(false);
    emit rescanned(catalogue.size() - knownBefore);
}

void LiveSession::fetch()
{
    m_queue->take(m_batch);
    m_lostSamples += m_batch.lostRecords;
    if (m_batch.catalogue)
        adopt(*m_batch.catalogue);
    m_session.addMarkers(m_batch.markers);
    if (m_batch.records.empty() && m_batch.markers.empty() && m_batch.watched.end <= m_session.range().end)
        return;
    m_session.append(m_batch.records, m_batch.watched.end);
    m_session.forgetBeyond({});
    emit grew();
}

} // namespace countertop
