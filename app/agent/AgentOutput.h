#pragma once

#include "app/agent/AgentOptions.h"

#include <cstdio>
#include <memory>
#include <mutex>

namespace countertop {

/// Where the stream goes. Thread-safe.
class AgentOutput {
public:
    /// Throws AgentError. A file that it is to replace stays until the first lines are written.
    explicit AgentOutput(const AgentOptions& options);

    /// Whole lines, which are out of this process on return. False if they could not be written.
    bool write(const std::string& lines);
    /// Set if a file could not be written. A reader that has gone is the usual end, and no error.
    std::optional<std::string> error() const;

private:
    bool append(const std::string& lines);
    bool takeTargetsPlace();
    bool fail(std::string why);

    std::mutex m_writing;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, &std::fclose};
    std::string m_name;
    std::filesystem::path m_target; ///< Empty unless it is a regular file.
    std::filesystem::path m_part;   ///< Until it has replaced that.
    std::uintmax_t m_bytes = 0;
    Timestamp m_lastSync = BootClock::now();
    mutable std::mutex m_failing; ///< A write may hang for ever.
    std::optional<std::string> m_error;
};

} // namespace countertop
