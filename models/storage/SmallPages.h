#pragma once

#include "models/storage/Database.h"
#include "models/storage/PendingFile.h"

#include <optional>

// A session is written in large pages, and each of its dozen tables leaves one part-empty. For a short session that is
// most of the file, so a finished one is copied into small pages. Failing to is no error: the original is as good.

namespace countertop {

/// Small pages waste a tenth, and large ones a twenty-fifth and 170 kB.
inline constexpr std::int64_t mostBytesToCopy = 3 << 20;

/// Null if the session is too large to gain by it.
std::unique_ptr<PendingFile> copyInSmallPages(Database& finished, const QString& target, Overwrite overwrite);

/// The copy takes the name of a session that has no log. Returns its size, if it did. Whoever reads the original
/// keeps that. Afterwards `finished` is only to be closed.
std::optional<std::int64_t> shrinkInPlace(Database& finished, const QString& path);

} // namespace countertop
