#pragma once

#include "models/session/Session.h"

#include <QString>

namespace countertop {

enum class RecordingState : std::uint8_t { Finished, InProgress, Interrupted };

struct SavedSession {
    Session session;
    RecordingState state = RecordingState::Finished;
};

/// Opens a session file as it is at this moment, even while it is being written. Series are read when they are first
/// asked for. Throws Error.
SavedSession openSession(const QString& path);

/// What a reader should know about gaps that are the file's and not the machine's; empty if there is nothing.
QString caveat(const SavedSession& saved);

} // namespace countertop
