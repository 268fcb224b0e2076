#include "models/session/Recorder.h"

#include "models/file/SessionWriter.h"

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

// A crash may cost a second, and the rest of that is left for a slow commit.
constexpr Duration longestUncommitted = 820ms;
constexpr Duration shortestCommitPeriod = 500ms;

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

Recorder::Recorder(Sampler& sampler, const Selection& selected, const QString& path, Overwrite overwrite)
    : m_sampler(sampler)
    , m_path(path)
    , m_writer(SessionWriter::startRecording(path, overwrite, *sampler.catalogue(), selected))
    , m_start(BootClock::now())
    , m_fileBytes(m_writer->fileBytes())
{
}

Recorder::~Recorder()
{
    stop();
    if (m_thread.joinable())
        m_thread.join();
}

void Recorder::start(std::optional<Duration> length)
{
    m_processes.readNow();
    m_processes.take();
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
    m_sampler.detach(m_queue);
}

bool Recorder::edit(const SessionEdit& edit)
{
    const std::lock_guard lock(m_editsMutex);
    if (m_takesEdits)
        m_edits.push_back(edit);
    return m_takesEdits;
}

std::vector<SessionEdit> Recorder::takeEdits(bool areLast)
{
    const std::lock_guard lock(m_editsMutex);
    m_takesEdits = !areLast;
    return std::exchange(m_edits, {});
}

Duration Recorder::elapsed() const
{
    const Timestamp end = m_end;
    return (end == Timestamp::max() ? BootClock::now() : end) - m_start;
}

void Recorder::run()
{
    spdlog::info("Recording to {}", m_path.toStdString());
    QString error;
    try {
        writeUntilClosed();
    } catch (const std::exception& failure) {
        spdlog::error("Recording stopped: {}", failure.what());
        error = QString::fromUtf8(failure.what());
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
        m_lostSamples += batch.lostRecords;
        if (batch.catalogue)
            m_writer->setCatalogue(*batch.catalogue);
        if (batch.isLast)
            m_processes.readNow();
        std::vector<ProcessSlice> slices = m_processes.take();
        // Those from a long wait for a threshold are no part of it.
        std::erase_if(slices, [this](const ProcessSlice& slice) { return slice.span.end <= m_start; });
        m_writer->append(batch.records, batch.watched.end, slices);
        m_writer->addMarkers(batch.markers);
        for (const SessionEdit& edit : edits)
            m_writer->edit(edit);
        m_fileBytes = m_writer->fileBytes();
    }
    for (const SessionEdit& edit : takeEdits(true))
        m_writer->edit(edit);
    m_end = batch.watched.end;
    m_writer->finish();
    m_fileBytes = m_writer->fileBytes();
    spdlog::info("Recorded {:.3f} s; {} samples were lost", toSeconds(elapsed()), m_lostSamples.load());
}

} // namespace countertop
