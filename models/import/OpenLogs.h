#pragma once

#include "models/import/LogImport.h"

namespace countertop {

/// One of the files behind a timeline, and how the user wants it read.
struct OpenLog {
    QString path;
    ImportOptions options;
    Duration offset{};
    std::optional<Imported> imported; ///< Kept, so that a new offset needs no new reading.
};

/// Gets the share that is done. False makes the work throw ImportCancelled.
using ImportProgress = std::function<bool(double)>;

/// Reads those that have not been, and puts all on one timeline. Throws Error.
Imported importTogether(std::vector<OpenLog>& logs, const ImportProgress& progress);

/// Whether their own clocks say that most of each was written while the first was.
bool areOfOneRun(std::span<const OpenLog> logs);

/// Gives a session that was read anew the markers, notes and dashboard that the user has added since `pristine`.
/// Markers keep their place on the wall clock, or else their distance from the start.
void carryEditsOver(const Session& pristine, const Session& edited, Session& anew, bool keepsWallClock);

/// A message about a log, with the names of the window's fields in place of the command line's options.
QString withoutFlags(QString message);

} // namespace countertop
