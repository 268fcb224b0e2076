#include "models/import/parsing/Spool.h"

#include "models/base/Error.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryFile>

#include <cstring>

namespace countertop {

/// Each block is a Head, then its times unless an earlier block has the same, then its values.
class SpoolFile {
    Q_DECLARE_TR_FUNCTIONS(countertop::SpoolFile)

public:
    struct Piece {
        std::int64_t offset = 0;
        std::int64_t size = 0;
    };

    struct Head {
        std::size_t series = 0;
        std::int64_t previous = -1; ///< The series' block before this one.
        Level level = 0;
        TimeRange span;
        Piece times;
        Piece values;
    };

    SpoolFile()
    {
        if (!m_file.open())
            fail();
    }

    void write(std::int64_t offset, const QByteArray& bytes)
    {
        const std::lock_guard lock(m_mutex);
        if (!m_file.seek(offset) || m_file.write(bytes) != bytes.size() || !m_file.flush())
            fail();
    }

    QByteArray read(Piece piece)
    {
        const std::lock_guard lock(m_mutex);
        QByteArray bytes = m_file.seek(piece.offset) ? m_file.read(piece.size) : QByteArray();
        if (bytes.size() != piece.size)
            fail();
        return bytes;
    }

    Head headAt(std::int64_t offset)
    {
        Head head;
        std::memcpy(static_cast<void*>(&head), read({offset, sizeof head}).constData(), sizeof head);
        return head;
    }

private:
    [[noreturn]] void fail() const
    {
        throw Error(tr("Cannot keep the log's samples in %1: %2; free some space there, or set TMPDIR to another "
                       "folder.")
                        .arg(QDir::tempPath(), m_file.errorString()));
    }

    std::mutex m_mutex;
    QTemporaryFile m_file;
};

namespace {

class SpooledBlock final : public Block {
public:
    SpooledBlock(std::shared_ptr<SpoolFile> file, const SpoolFile::Head& head)
        : Block(head.span)
        , m_file(std::move(file))
        , m_times(head.times)
        , m_values(head.values)
    {
    }

    EncodedBlock load() const override
    {
        try {
            return {std::make_shared<QByteArray>(m_file->read(m_times)), m_file->read(m_values)};
        } catch (const Error&) {
            throw DamagedData();
        }
    }

private:
    std::shared_ptr<SpoolFile> m_file;
    SpoolFile::Piece m_times;
    SpoolFile::Piece m_values;
};

} // namespace

Series SpoolView::load(CounterIndex counter, Kind kind)
{
    Series series(kind);
    if (position(counter) >= m_entries.size())
        return series;
    const Entry& entry = m_entries[position(counter)];
    std::vector<SpoolFile::Head> heads;
    for (std::int64_t offset = entry.lastBlock; offset >= 0; offset = heads.back().previous)
        heads.push_back(m_file->headAt(offset));
    std::ranges::reverse(heads);
    for (const SpoolFile::Head& head : heads)
        series.addBlock(head.level, std::make_shared<SpooledBlock>(m_file, head));
    for (const Sample& sample : entry.open)
        series.append(sample);
    return series;
}

void SpoolView::forEachBlock(const std::function<void(CounterIndex, const SealedBlock&)>& visit) const
{
    // A headline may have the same series as its only part.
    std::map<std::size_t, Selection> countersOf;
    for (std::size_t i = 0; i < m_entries.size(); ++i)
        countersOf[m_entries[i].series].push_back(static_cast<CounterIndex>(i));

    std::map<std::int64_t, std::shared_ptr<const QByteArray>> recentTimes;
    for (std::int64_t offset = 0; offset < m_fileBytes;) {
        const SpoolFile::Head head = m_file->headAt(offset);
        offset = head.values.offset + head.values.size;
        const auto counters = countersOf.find(head.series);
        if (counters == countersOf.end())
            continue;
        if (recentTimes.size() > 64)
            recentTimes.erase(recentTimes.begin());
        std::shared_ptr<const QByteArray>& times = recentTimes[head.times.offset];
        if (!times)
            times = std::make_shared<QByteArray>(m_file->read(head.times));
        const SealedBlock block{head.level, head.span, {times, m_file->read(head.values)}};
        for (const CounterIndex counter : counters->second)
            visit(counter, block);
    }

    BlockEncoder encoder;
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        if (const std::vector<Sample>& open = m_entries[i].open; !open.empty())
            visit(static_cast<CounterIndex>(i),
                  {0, {open.front().span.begin, open.back().span.end}, encoder.encode(open)});
    }
}

std::size_t Spool::add(Kind kind)
{
    m_series.push_back({SeriesBuilder(kind)});
    return m_series.size() - 1;
}

std::shared_ptr<SpoolView> Spool::view(std::span<const std::size_t> series) const
{
    const auto view = std::make_shared<SpoolView>();
    view->m_file = m_file;
    view->m_fileBytes = m_fileBytes;
    view->m_entries.reserve(series.size());
    for (const std::size_t one : series) {
        const std::span<const Sample> open = m_series.at(one).builder.samples();
        view->m_entries.push_back({one, m_series[one].lastBlock, {open.begin(), open.end()}});
    }
    return view;
}

void Spool::seal()
{
    if (!m_file)
        m_file = std::make_shared<SpoolFile>();
    BlockEncoder encoder;
    QByteArray bytes;
    std::map<std::shared_ptr<const QByteArray>, SpoolFile::Piece> pieceOfTimes;
    for (std::size_t number = 0; number < m_series.size(); ++number) {
        Growing& series = m_series[number];
        // Columns of one table stay in step, and so share their times; a rare one waits until it has more.
        if (series.builder.samples().size() < SeriesBuilder::samplesPerBlock / 2)
            continue;
        for (const auto& [level, span, block] : series.builder.seal(encoder)) {
            const std::int64_t offset = m_fileBytes + bytes.size();
            const std::int64_t afterHead = offset + std::int64_t{sizeof(SpoolFile::Head)};
            const auto [times, isNew] = pieceOfTimes.insert({block.times, {afterHead, block.times->size()}});
            const SpoolFile::Piece values{afterHead + (isNew ? block.times->size() : 0), block.values.size()};
            const SpoolFile::Head head{number, std::exchange(series.lastBlock, offset), level, span, times->second,
                                       values};
            bytes.append(reinterpret_cast<const char*>(&head), sizeof head);
            bytes.append(isNew ? *block.times : QByteArray()).append(block.values);
        }
    }
    m_file->write(m_fileBytes, bytes);
    m_fileBytes += bytes.size();
}

} // namespace countertop
