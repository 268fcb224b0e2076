#pragma once

#include "models/import/parsing/LogColumn.h"
#include "models/storage/PendingFile.h"
#include "models/storage/SessionReader.h"

#include <set>

namespace countertop {

class SpoolView;

/// How much of a session's start on the wall clock comes from the log. The rest is from when its file was written.
enum class LogDating : std::uint8_t { Dated, TimeOfDay, Undated };

/// A session that was read from any kind of file.
struct Imported {
    SavedSession saved;                ///< Its faults tell what was skipped or assumed.
    std::shared_ptr<SpoolView> blocks; ///< Null unless it is a log's, or merged.
    LogDating dating = LogDating::Dated;
    std::set<std::string> usedChoices; ///< Those of the options' `columns` that it has.
    QString traceFormat;               ///< Empty unless it is a file of spans or stacks.
    bool mayHaveBootClock = false;     ///< Its times may be those that a session of the same boot has.
    /// Of a file that holds more than its session shows: what it has of that time, if anything.
    std::function<std::optional<Imported>(WallTime, WallTime)> during;

    /// As a session file, without encoding the samples again. Throws Error.
    void save(const QString& path, Overwrite overwrite) const;
};

/// Reads another tool's log from pieces of any size, so also one that is still being written. It is for one thread at a
/// time; the sessions that it gives are snapshots for any. All calls may throw Error, after which it is of no more use.
class LogImport {
    Q_DECLARE_TR_FUNCTIONS(countertop::LogImport)

public:
    /// `path` is for messages, and for the date of a log that states none. It is not opened.
    LogImport(const QString& path, const ImportOptions& options);
    LogImport(const LogImport&) = delete;
    LogImport& operator=(const LogImport&) = delete;
    ~LogImport();

    void feed(std::string_view bytes);

    /// All up to the last row or two, or none while too little has come. Counters keep their indices from one call to
    /// the next, and new ones follow them.
    std::optional<Imported> soFar();

    /// At the end of the file.
    Imported finish();

    /// The tool's name; empty until the format is known.
    QString formatName() const;
    /// Whether it is a table of no known tool, whose units and kinds are guesses.
    bool isPlainTable() const;
    /// Empty for a log that is no table. It is there even after an Error about the table's time or numbers.
    const TablePreview& preview() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Whether the file is neither a session nor a stream, and so would be read as a log.
bool isLogFile(const QString& path);

/// Reads a log, a session or a stream as it is at this moment. Throws Error.
Imported importFile(const QString& path, const ImportOptions& options = {});
/// The same for each file. Throws UsageError if the options choose a column that none of them has.
std::vector<Imported> importFiles(const QStringList& paths, const ImportOptions& options);

struct LogPreview {
    QString formatName;
    bool isPlainTable = false;
    TablePreview table;
    QString problem; ///< Why it would not open with these options, as far as its start shows.
};

/// From the start of the file alone, so it is quick enough for the window's thread.
LogPreview previewLog(const QString& path, const ImportOptions& options = {});

} // namespace countertop
