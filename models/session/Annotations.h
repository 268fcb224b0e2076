#pragma once

#include "models/session/Session.h"

#include <QString>

// What people add to a session: markers, named ranges and notes.

namespace countertop {

inline const QString notesAttachment = QStringLiteral("notes");
/// The logs that a session was imported from.
inline const QString logsAttachment = QStringLiteral("logs");

QString notesOf(const Session& session);
/// Without their folders.
QStringList namesOfImportedLogs(const Session& session);

/// The range called `name`, or with "NAME#2" the second of several. Throws UsageError, which lists those there are.
TimeRange findNamedRange(const Session& session, const QString& name);

/// `pattern` with the lowest number for its %1 that gives a text that no marker has.
QString unusedMarkerText(const Session& session, const QString& pattern);

} // namespace countertop
