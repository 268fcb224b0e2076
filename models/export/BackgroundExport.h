#pragma once

#include "models/export/Exporters.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace countertop {

/// Exports a snapshot of a session to a file, on a thread of its own. It replaces a file that is there.
class BackgroundExport : public QObject {
    Q_OBJECT

public:
    BackgroundExport(const Exporter& exporter, const ExportJob& job, QString path);
    /// An export that has not finished is cancelled, and leaves nothing behind.
    ~BackgroundExport() override = default;

    void start();
    const QString& path() const { return m_path; }
    std::int64_t bytesWritten() const { return m_bytesWritten; }

signals:
    /// With no error, the file is whole.
    void finished(const QStringList& notes, const QString& error);

private:
    void run(const std::stop_token& stop);

    const Exporter& m_exporter;
    Session m_session;
    ExportJob m_job;
    QString m_path;
    std::atomic<std::int64_t> m_bytesWritten = 0;
    std::jthread m_thread;
};

} // namespace countertop
