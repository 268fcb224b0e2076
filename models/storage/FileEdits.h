#pragma once

#include "models/session/SessionEdit.h"

namespace countertop {

class Database;

/// Within the caller's transaction.
void writeEdit(Database& database, const SessionEdit& edit);

/// Changes the file of the session that began at `start` in one transaction. Whoever has it open reads on undisturbed.
/// Throws Error, and the file then stays as it was.
void editSessionFile(const QString& path, const Anchor& start, std::span<const SessionEdit> edits);

} // namespace countertop
