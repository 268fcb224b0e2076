#pragma once

#include "models/storage/SessionWriter.h"

namespace countertop {

/// Keeps a file up to date with a session that grows in memory, at moments of the caller's choosing. The file appears
/// with the first update, and opens from then on whenever the process dies.
class SessionMirror {
public:
    /// `interval` is about how long a sample is.
    SessionMirror(QString path, Overwrite overwrite, Selection listed, Duration interval);

    /// The samples that the session holds by now must not change any more. Throws Error once, and then does nothing.
    void update(const Session& session);

    /// If an update has failed, it writes all anew. Throws Error.
    void finish(const Session& session);

private:
    void catchUp(const Session& session);
    void appendSamples(const Session& session);
    SessionEdit changesIn(const Session& session);

    QString m_path;
    Overwrite m_overwrite;
    Selection m_listed;
    Duration m_interval;
    std::unique_ptr<SessionWriter> m_writer;
    bool m_hasFailed = false;

    // What the file holds.
    Timestamp m_end;
    std::vector<Timestamp> m_counterEnds;
    std::vector<Marker> m_markers;
    QJsonObject m_attachments;
};

} // namespace countertop
