#pragma once

#include "models/import/LogImport.h"

namespace countertop {

/// One of several files of one run.
struct MergedFile {
    QString path;
    Imported imported;
    Duration offset{}; ///< How much later than its clock says it belongs.
};

/// Puts the files on one timeline by their wall clocks. One that has no date is placed by its time of day, or by when
/// it was written if that overlaps the others, or else at their start; the result's faults say which. Counters of one
/// id continue each other where the files do not overlap. Where they do, a headline is the first file's, and any other
/// gets the file's number in front. `progress` is as in ImportOptions. Throws Error.
Imported mergeFiles(std::span<const MergedFile> files, const std::function<bool(double)>& progress = {});

} // namespace countertop
