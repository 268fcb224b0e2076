#include "models/live/LiveSession.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Wording.h"

namespace countertop {
namespace {

constexpr auto watchedFetchPeriod = 100ms;
constexpr auto unwatchedFetchPeriod = 1000ms;
constexpr Duration timeForTick = 3ms;
constexpr auto wishTimeout = 3s;

} // namespace

LiveSession::LiveSession(Hardware hardware, Duration interval)
    : m_interval(interval)
    , m_makeEventLibrary(hardware.makeEventLibrary)
    , m_makeProcessSource(hardware.makeProcessSource)
    , m_sampler(std::move(hardware))
    , m_session(*m_sampler.catalogue(), Anchor::at(BootClock::now()), BootClock::now())
    , m_editor(std::make_shared<SessionEditor>(std::shared_ptr<Session>(std::shared_ptr<void>(), &m_session),
                                               [this](std::span<const SessionEdit> edits) { record(edits); }))
{
    m_sampler.setInterval(m_interval);
    m_sampler.attach(m_queue);
    connect(&m_fetchTimer, &QTimer::timeout, this, &LiveSession::fetchOnBeat);
    connect(m_editor.get(), &SessionEditor::changed, this, &LiveSession::followDashboard);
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
    m_sampler.select(needed(), m_session.catalogue(), ruleWithDashboard());
    passOnWishes();
}

void LiveSession::setRule(SelectionRule rule)
{
    m_rule = std::move(rule);
    select(m_selection);
}

SelectionRule LiveSession::ruleWithDashboard() const
{
    SelectionRule rule = m_rule;
    rule.patternsWithLimits = m_dashboard.rule().patternsWithLimits;
    return rule;
}

Selection LiveSession::needed() const
{
    Selection counters = m_selection;
    std::ranges::copy_if(m_readForAWhile, std::back_inserter(counters),
                         [this](CounterIndex one) { return std::ranges::count(m_selection, one) == 0; });
    for (const Threshold& threshold : m_dashboard.thresholds) {
        const std::optional<CounterIndex> watched = m_session.catalogue().find(threshold.counter);
        if (watched && std::ranges::count(counters, *watched) == 0)
            counters.push_back(*watched);
    }
    return m_session.catalogue().withOperands(counters);
}

void LiveSession::followDashboard()
{
    const Dashboard before = std::exchange(m_dashboard, Dashboard::of(m_session));
    if (m_dashboard == before)
        return;
    declareDerived();
    m_session.setCatalogue(m_dashboard.renamed(m_session.catalogue()));
    fetch();
    select(m_selection);
    if (m_dashboard.thresholds == before.thresholds)
        return;
    m_thresholdMonitor = m_dashboard.thresholds.empty()
                             ? nullptr
                             : std::make_unique<ThresholdMonitor>(m_sampler, m_dashboard.thresholds);
    if (m_thresholdMonitor)
        connect(m_thresholdMonitor.get(), &ThresholdMonitor::met, this, &LiveSession::thresholdMet);
}

void LiveSession::declareDerived()
{
    // Without a dashboard, whoever declared any looks after them.
    if (!m_session.attachments().contains(Dashboard::attachmentName))
        return;
    if (const std::vector<Counter> changes = m_dashboard.changesTo(*m_sampler.catalogue()); !changes.empty())
        m_sampler.declare(changes);
}

void LiveSession::wish(const CounterId& id)
{
    m_pendingWish = id;
    m_wishTimer.start(wishTimeout);
    if (const std::optional<CounterIndex> known = m_session.catalogue().find(id);
        known && !m_session.catalogue()[*known].isWished)
        answerWish(false);
    else
        passOnWishes();
}

void LiveSession::follow(const ProcessSet& processes)
{
    Selection selection = m_selection;
    for (const CounterId& id : processes.ids()) {
        m_rule.added.insert(id);
        if (const auto known = m_session.catalogue().find(id); known && std::ranges::count(selection, *known) == 0)
            selection.push_back(*known);
    }
    select(selection);
}

/// Only what is ticked stays wished for, so that it alone can stand in the way of a new wish.
void LiveSession::passOnWishes()
{
    std::vector<std::string> wishes;
    for (const std::string& pattern : m_dashboard.wishes()) {
        if (!matchPatterns(m_session.catalogue(), {&pattern, 1}).unmatched.empty())
            wishes.push_back(pattern);
    }
    for (const CounterId& id : m_rule.added) {
        if (const auto processes = ProcessSet::of(id.text());
            processes && !m_session.catalogue().find(processes->id("cpu")))
            wishes.push_back(id.text());
    }
    for (const CounterIndex index : needed()) {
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
        emit wishAnswered(id, translated(refusal->problem));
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

void LiveSession::readForAWhile(Selection counters, std::optional<Duration> interval)
{
    m_readForAWhile = std::move(counters);
    select(m_selection);
    m_sampler.setInterval(interval.value_or(m_interval));
}

void LiveSession::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    fetchOnBeat();
}

/// The next fetch comes just after a tick, so that each frame has one new sample and shows it at once.
void LiveSession::fetchOnBeat()
{
    const Timestamp now = BootClock::now();
    fetch();
    const Duration sinceTick = std::max(now - m_batch.watched.end - timeForTick, -timeForTick);
    const Duration wait = m_isWatched ? watchedFetchPeriod - sinceTick % watchedFetchPeriod : unwatchedFetchPeriod;
    m_fetchTimer.start(
        std::chrono::ceil<std::chrono::milliseconds>(std::max(now + wait - BootClock::now(), Duration())));
}

void LiveSession::startRecording(Recorder::PathChooser choosePath, std::optional<Timestamp> from)
{
    if (m_recorder)
        return;
    m_recorder = std::make_unique<Recorder>(m_sampler, m_selection, std::move(choosePath), Overwrite::No);
    connect(m_recorder.get(), &Recorder::fileCreated, this, &LiveSession::recordingFileCreated);
    connect(m_recorder.get(), &Recorder::finished, this, [this](const QString& error) {
        const std::unique_ptr<Recorder> ended = std::move(m_recorder);
        m_lostSamples += ended->lostSamples();
        emit recordingFinished(ended->path(), error, ended->fileBytes(), ended->lostSamples());
    });
    m_recorder->edit({.attachments = m_session.attachments()});
    if (from && m_thresholdMonitor)
        m_recorder->startAfter([&] { return m_thresholdMonitor->since(*from); });
    else
        m_recorder->start();
    emit recordingStarted();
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
    m_session.setCatalogue(m_dashboard.renamed(catalogue));
    declareDerived();
    Selection selection = m_selection;
    std::erase_if(selection, [&](CounterIndex counter) { return isWithdrawn(catalogue[counter]); });
    ruleWithDashboard().extend(selection, catalogue, knownBefore);
    if (selection != m_selection)
        select(selection);
    answerWish(false);
    emit rescanned(catalogue.size() - knownBefore);
}

void LiveSession::fetch()
{
    m_queue->take(m_batch);
    m_lostSamples += m_batch.lostRecords;
    // The session gets it with the dashboard's names.
    if (const std::shared_ptr<const Catalogue> catalogue = std::exchange(m_batch.catalogue, nullptr))
        adopt(*catalogue);
    const Timestamp endBefore = m_session.range().end;
    m_session.append(m_batch);
    if (m_batch.records.empty() && m_batch.markers.empty() && m_batch.spans.empty() &&
        m_session.range().end == endBefore)
        return;
    m_session.forgetBeyond({});
    emit grew();
}

} // namespace countertop
