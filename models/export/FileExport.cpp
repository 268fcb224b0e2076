#include "models/export/FileExport.h"

#include "models/storage/PendingFile.h"

#include <QCoreApplication>
#include <QIODevice>

namespace countertop {
namespace {

/// Counts what passes through it, and takes no more once it is told to stop.
class StoppableDevice : public QIODevice {
public:
    StoppableDevice(QIODevice& target, Progress& progress)
        : m_target(target)
        , m_progress(progress)
    {
        setOpenMode(WriteOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override
    {
        m_bytes += size;
        return m_progress.report(static_cast<double>(m_bytes)) ? m_target.write(data, size) : -1;
    }

private:
    QIODevice& m_target;
    Progress& m_progress;
    std::int64_t m_bytes = 0;
};

} // namespace

QStringList exportToFile(const Exporter& exporter, ExportJob job, const QString& path, Progress& progress)
{
    job.stop = progress.stopToken();
    QStringList notes;
    PendingFile file(path, Overwrite::Yes);
    file.write([&](QIODevice& out) {
        StoppableDevice device(out, progress);
        notes = runExport(exporter, job, device);
    });
    if (!progress.isCancelled())
        file.commit();
    if (const int blocks = job.session.damagedBlocks(); blocks > 0)
        notes
            << QCoreApplication::translate("Export", "Damaged blocks of the session, which are gaps: %1.").arg(blocks);
    return notes;
}

} // namespace countertop
