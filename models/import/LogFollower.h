#pragma once

#include "acquisition/sampling/Sampler.h"
#include "models/import/parsing/ImportOptions.h"

#include <QObject>

namespace countertop {

/// Makes a log that is still being written a machine of the live timeline, named after its tool. Its last row is taken
/// to have ended when the file was last written. The sampler must outlive it.
class LogFollower : public QObject {
    Q_OBJECT

public:
    /// Rows from `since` on are passed on, those that are already written included.
    LogFollower(Sampler& sampler, QString path, const ImportOptions& options, Timestamp since);
    LogFollower(const LogFollower&) = delete;
    LogFollower& operator=(const LogFollower&) = delete;
    ~LogFollower() override;

    const QString& path() const { return m_path; }

signals:
    /// It follows no more.
    void failed(const QString& why);

private:
    void start(Sampler& sampler, const ImportOptions& options, Timestamp since);

    QString m_path;
    std::shared_ptr<RemoteMachine> m_remote = std::make_shared<RemoteMachine>(Joining::AsItself);
    std::thread m_thread;
};

} // namespace countertop
