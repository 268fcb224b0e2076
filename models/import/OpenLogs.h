#pragma once

#include "models/base/Task.h"
#include "models/import/LogImport.h"

namespace countertop {

/// One of the files behind a timeline, and how the user wants it read.
struct OpenLog {
    QString path;
    ImportOptions options;
    Duration offset{};
    std::optional<Imported> imported; ///< Kept, so that a new offset needs no new reading.
};

QStringList pathsOf(std::span<const OpenLog> logs);
/// "a.csv + b.csv"
QString namesOfFiles(const QStringList& paths);

/// Whether several have frames, and so are of different runs.
bool areRivals(std::span<const OpenLog> logs);

struct ReadLogs {
    std::vector<OpenLog> logs;
    Imported imported; ///< All of them on one timeline.
};

/// One of several logs could not be read.
class UnreadableLog : public Error {
public:
    UnreadableLog(const Error& cause, std::size_t place)
        : Error(cause)
        , m_place(place)
    {
    }

    std::size_t place() const { return m_place; }

private:
    std::size_t m_place;
};

/// Reads those that have not been, and reports the share that is done. Throws Error.
ReadLogs readLogs(std::vector<OpenLog> logs, Progress& progress);

/// Whether their own clocks say that most of each was written while the first was.
bool areOfOneRun(std::span<const OpenLog> logs);

/// The markers, notes and dashboard that the user has added to a session of logs.
struct LogEdits {
    Session unedited;
    Session edited;

    /// Markers keep their place on the wall clock, or else their distance from the start.
    void carryOverTo(Session& anew, bool keepsWallClock) const;
};

/// A message about a log, with the names of the window's fields in place of the command line's options.
QString withoutFlags(QString message);

} // namespace countertop
