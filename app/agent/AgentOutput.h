#pragma once

#include "app/agent/AgentOptions.h"

#include <atomic>
#include <cstdio>
#include <memory>
#include <mutex>

namespace countertop {

/// Where the stream goes. Thread-safe.
class AgentOutput {
public:
    /// Throws AgentError.
    explicit AgentOutput(const AgentOptions& options);

    /// Whole lines, which are out of this process on return. False if they could not be written.
    bool write(const std::string& lines);
    /// Set if a file could not be written. A reader that has gone is the usual end, and no error.
    std::optional<std::string> error() const;

private:
    std::mutex m_writing;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, &std::fclose};
    std::string m_name;
    std::atomic<int> m_errorNumber = 0;
};

} // namespace countertop
