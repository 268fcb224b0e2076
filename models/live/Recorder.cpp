#include "models/live/Recorder.h"

#include "models/base/Language.h"
#include "models/base/Quantity.h"
#include "models/base/TimeText.h"
#include "models/storage/SessionWriter.h"
#include "models/storage/SmallPages.h"

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

// A crash may cost a second, and the rest of that is left for a slow commit. Just after a tick, the CPU is still awake.
constexpr Duration longestUncommitted = 801ms;
constexpr Duration shortestCommitPeriod = 500ms;
constexpr Duration overdueCommit = 3s;
constexpr std::size_t mostWaitingSpans = 1U << 21U;
constexpr std::size_t mostWaitingStackSamples = 1U << 22U;

/// A commit costs as much as several ticks, so the next waits as long as the counter that lags most allows.
Duration timeToNextCommit(std::span<const Record> committed)
{
    std::vector<Timestamp> reached;
    for (const Record& record : committed) {
        reached.resize(std::max(reached.size(), position(record.counter) + 1), Timestamp::max());
        reached[position(record.counter)] = record.sample.span.end;
    }
    const Duration lag = reached.empty() ? longestUncommitted : BootClock::now() - std::ranges::min(reached);
    return std::clamp(longestUncommitted - lag, shortestCommitPeriod, longestUncommitted);
}

} // namespace

Recorder::Recorder(Sampler& sampler, Selection selected, PathChooser choosePath, Overwrite overwrite,
                   std::size_t backlog)
    : m_sampler(sampler)
    , m_selected(std::move(selected))
    , m_choosePath(std::move(choosePath))
    , m_overwrite(overwrite)
    , m_queue(std::make_shared<SampleQueue>(backlog))
    , m_start(BootClock::now())
{
}

Recorder::~Recorder()
{
    stop();
    if (m_thread.joinable())
        m_thread.join();
}

void Recorder::createFile()
{
    const QString chosen = m_choosePath();
    m_writer = SessionWriter::startRecording(chosen, m_overwrite, *m_sampler.catalogue(), m_selected);
    m_fileBytes = m_writer->fileBytes();
    {
        const std::lock_guard lock(m_mutex);
        m_path = chosen;
    }
    emit fileCreated(chosen);
}

void Recorder::start(std::optional<Duration> length)
{
    m_sampler.readProcessesNow();
    m_sampler.attach(m_queue, length);
    m_start = m_queue->waitUntilOpen();
    m_thread = std::thread([this] { run(); });
}

void Recorder::startAfter(const std::function<Session()>& earlier)
{
    m_sampler.attach(m_queue);
    m_queue->waitUntilOpen();
    m_start = m_earlier.emplace(earlier()).range().begin;
    m_thread = std::thread([this] { run(); });
}

void Recorder::stop()
{
    // Until the last read's own time is known, which a slow disk can delay.
    Timestamp running = Timestamp::max();
    m_end.compare_exchange_strong(running, BootClock::now());
    m_sampler.detach(m_queue);
}

QString Recorder::path() const
{
    const std::lock_guard lock(m_mutex);
    return m_path;
}

bool Recorder::isWaitingForDisk() const
{
    return m_lastCommit.load() < BootClock::now() - overdueCommit;
}

bool Recorder::edit(const SessionEdit& edit)
{
    const std::lock_guard lock(m_mutex);
    if (m_takesEdits)
        m_edits.push_back(edit);
    return m_takesEdits;
}

void Recorder::addSpans(SpanList spans)
{
    const std::lock_guard lock(m_mutex);
    if (!m_takesEdits)
        return;
    m_waitingSpans += m_spans.emplace_back(std::move(spans)).spans.size();
    // While it waits for its start, the oldest are no loss.
    for (; m_waitingSpans > mostWaitingSpans && m_spans.size() > 1; m_spans.pop_front()) {
        m_waitingSpans -= m_spans.front().spans.size();
        if (m_lastCommit.load() != Timestamp::max())
            m_spans.front().faults.counts[SpanFaults::Lost] += std::ssize(m_spans.front().spans);
        m_spans.back().faults.add(m_spans.front().faults);
    }
}

void Recorder::writeSpans()
{
    std::unique_lock lock(m_mutex);
    std::vector<SpanList> lists(std::move_iterator(m_spans.begin()), std::move_iterator(m_spans.end()));
    m_spans.clear();
    m_waitingSpans = 0;
    lock.unlock();
    m_writer->appendSpans(std::move(lists));
}

void Recorder::addStacks(const StackList& stacks)
{
    const std::lock_guard lock(m_mutex);
    if (!m_takesEdits)
        return;
    StackList& waiting = m_stacks ? *m_stacks : m_stacks.emplace();
    waiting.append(stacks);
    if (waiting.samples.size() > mostWaitingStackSamples) {
        waiting.samples.erase(waiting.samples.begin(), waiting.samples.end() - mostWaitingStackSamples / 2);
        waiting.caveats.add({.lacksSamples = m_lastCommit.load() != Timestamp::max()});
    }
}

void Recorder::writeStacks()
{
    std::unique_lock lock(m_mutex);
    std::optional<StackList> waiting = std::exchange(m_stacks, std::nullopt);
    lock.unlock();
    if (waiting)
        m_writer->appendStacks(std::move(*waiting));
}

std::vector<SessionEdit> Recorder::takeEdits(bool areLast)
{
    const std::lock_guard lock(m_mutex);
    m_takesEdits = !areLast;
    return std::exchange(m_edits, {});
}

QString Recorder::progress() const
{
    const QString time = formatClock(std::chrono::floor<std::chrono::seconds>(elapsed()), 1s);
    if (isWaitingForDisk())
        return tr("%1, waiting for the disk").arg(time);
    // A smaller file shrinks to a fraction when it is finished.
    return m_fileBytes > mostBytesToCopy ? time + ", " + formatBytes(m_fileBytes) : time;
}

Duration Recorder::elapsed() const
{
    const Timestamp end = m_end;
    return (end == Timestamp::max() ? BootClock::now() : end) - m_start;
}

void Recorder::run()
{
    m_lastCommit = BootClock::now();
    QString error;
    try {
        if (!m_writer)
            createFile();
        spdlog::info("Recording to {}", path().toStdString());
        writeUntilClosed();
    } catch (const std::exception& failure) {
        spdlog::error("Recording stopped: {}", failure.what());
        error = QString::fromUtf8(failure.what());
        if (m_safeLength > 0s && dynamic_cast<const RecordingFileGone*>(&failure) == nullptr)
            error =
                tr("%1 The recording has stopped, and its first %2 are safe.").arg(error, formatLength(m_safeLength));
        stop();
        takeEdits(true);
    }
    m_writer.reset();
    emit finished(error);
}

void Recorder::writeUntilClosed()
{
    m_writer->setCatalogue(*m_sampler.catalogue());
    if (m_earlier)
        m_writer->startWith(*m_earlier);
    else
        m_writer->setStart(Anchor::at(m_start));
    m_earlier.reset();
    Batch batch;
    while (!batch.isLast) {
        m_queue->waitUntilClosed(timeToNextCommit(batch.records));
        // First, so that the batch has any marker that they are about.
        const std::vector<SessionEdit> edits = takeEdits(false);
        m_queue->take(batch);
        write(batch);
        if (batch.isLast && m_beforeEnd)
            m_beforeEnd(batch.watched.end);
        writeSpans();
        writeStacks();
        for (const SessionEdit& edit : edits)
            m_writer->edit(edit);
        m_fileBytes = m_writer->fileBytes();
        m_lastCommit = BootClock::now();
    }
    for (const SessionEdit& edit : takeEdits(true))
        m_writer->edit(edit);
    m_end = batch.watched.end;
    m_writer->finish();
    m_fileBytes = m_writer->fileBytes();
    spdlog::info("Recorded {:.3f} s; {} samples were lost", toSeconds(elapsed()), m_lostSamples.load());
}

void Recorder::write(const Batch& batch)
{
    m_lostSamples += batch.lostRecords;
    const Timestamp keptUntil = batch.records.empty() ? m_start + m_safeLength : batch.records.back().sample.span.end;
    m_writer->append(batch);
    m_safeLength = batch.watched.end - m_start;
    if (batch.lostRecords > 0) {
        const Untranslated forFiles;
        const QString text = tr("The disk fell behind; samples lost: %1").arg(batch.lostRecords);
        m_writer->edit({.added = {{std::min(keptUntil, batch.watched.end), text.toStdString()}}});
    }
}

} // namespace countertop
