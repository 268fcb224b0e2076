#pragma once

#include "models/storage/SessionReader.h"

#include <functional>

namespace countertop {

/// Whether a stream's first line comes early in the file.
bool isStreamFile(const QString& path);

/// Reads a saved stream into memory, by the rules of a live one. `onProgress` gets the share that is read, and may
/// throw. Throws Error.
SavedSession openStreamFile(const QString& path, const std::function<void(double)>& onProgress = {});

} // namespace countertop
