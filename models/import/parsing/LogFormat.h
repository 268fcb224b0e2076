#pragma once

#include "models/import/parsing/LineReader.h"

#include <memory>
#include <span>

namespace countertop {

class LogBuilder;

/// Reads one log's lines into a LogBuilder. Whatever it passes over, it tells that builder's notes.
class LogParser {
public:
    LogParser() = default;
    LogParser(const LogParser&) = delete;
    LogParser& operator=(const LogParser&) = delete;
    virtual ~LogParser() = default;

    /// Gets every line that is not blank, from the file's first.
    virtual void read(const LogLine& line) = 0;

    /// The log is still being written, and there is no more of it for now.
    virtual void catchUp() {}
    virtual void finish() {}
};

/// A file's first lines that are not blank: up to 500 of them, or 2 MiB.
using LogHead = std::span<const LogLine>;

struct LogFormat {
    std::string_view id;   ///< What its counters' ids begin with.
    std::string_view name; ///< The tool's.

    /// Null if the file is not of this format. It adds nothing to the builder yet.
    std::unique_ptr<LogParser> (*recognise)(LogHead head, LogBuilder& builder);
};

/// In the order in which they are tried.
std::span<const LogFormat> logFormats();

} // namespace countertop
