#pragma once

#include "models/storage/SessionReader.h"

namespace countertop {

/// Whether a stream's first line comes early in the file.
bool isStreamFile(const QString& path);

/// Reads a saved stream into memory, by the rules of a live one. Throws Error.
SavedSession openStreamFile(const QString& path);

} // namespace countertop
