#include "models/export/BackgroundExport.h"

#include "models/storage/PendingFile.h"

#include <QIODevice>

namespace countertop {
namespace {

/// Counts what passes through it, and takes no more once it is told to stop.
class StoppableDevice : public QIODevice {
public:
    StoppableDevice(QIODevice& target, std::stop_token stop, std::atomic<std::int64_t>& bytes)
        : m_target(target)
        , m_stop(std::move(stop))
        , m_bytes(bytes)
    {
        setOpenMode(WriteOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override
    {
        m_bytes += size;
        return m_stop.stop_requested() ? -1 : m_target.write(data, size);
    }

private:
    QIODevice& m_target;
    std::stop_token m_stop;
    std::atomic<std::int64_t>& m_bytes;
};

} // namespace

BackgroundExport::BackgroundExport(const Exporter& exporter, const ExportJob& job, QString path)
    : m_exporter(exporter)
    , m_session(job.session)
    , m_job{m_session, job.counters, job.range, job.window}
    , m_path(std::move(path))
{
}

void BackgroundExport::start()
{
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void BackgroundExport::run(const std::stop_token& stop)
{
    try {
        m_job.stop = stop;
        QStringList notes;
        PendingFile file(m_path, Overwrite::Yes);
        file.write([&](QIODevice& out) {
            StoppableDevice device(out, stop, m_bytesWritten);
            notes = runExport(m_exporter, m_job, device);
        });
        if (stop.stop_requested())
            return;
        file.commit();
        if (const int blocks = m_session.damagedBlocks(); blocks > 0)
            notes << tr("Damaged blocks of the session, which are gaps: %1.").arg(blocks);
        emit finished(notes, {});
    } catch (const std::exception& failure) {
        emit finished({}, QString::fromUtf8(failure.what()));
    }
}

} // namespace countertop
