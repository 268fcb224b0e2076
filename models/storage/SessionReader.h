#pragma once

#include "models/session/Session.h"

#include <QStringList>

namespace countertop {

enum class RecordingState : std::uint8_t { Finished, InProgress, Interrupted };

struct SavedSession {
    Session session;
    RecordingState state = RecordingState::Finished;
    QStringList faults; ///< In the text that it was read from.
};

/// Opens a session file, or a saved stream, as it is at this moment, even while it is being written. Series are read
/// when they are first asked for. Throws Error.
SavedSession openSession(const QString& path);

/// What a reader should know about gaps that are the file's and not the machine's.
QStringList caveats(const Session& session, RecordingState state, const QStringList& faults);

inline QStringList caveats(const SavedSession& saved)
{
    return caveats(saved.session, saved.state, saved.faults);
}

} // namespace countertop
