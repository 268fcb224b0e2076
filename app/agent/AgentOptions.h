#pragma once

#include "acquisition/core/EventRequests.h"
#include "acquisition/core/SourceSettings.h"
#include "acquisition/sampling/Schedule.h"

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace countertop {

/// Ends the agent with one line on standard error.
class AgentError : public std::runtime_error {
public:
    enum Status : std::uint8_t { Failure = 1, WrongCall = 2 };

    AgentError(Status status, const std::string& message)
        : std::runtime_error(message)
        , m_status(status)
    {
    }

    Status status() const { return m_status; }

private:
    Status m_status;
};

struct AgentOptions {
    std::optional<std::filesystem::path> sysRoot;
    bool isDemo = false;
    SourceSettings settings;
    std::vector<std::string> patterns;
    EventScope scope;
    Duration interval = defaultInterval;
    std::optional<Duration> duration;
    bool recordsAlone = false;
    std::optional<std::filesystem::path> file; ///< Without one, it writes to standard output.
    bool overwrites = false;

    /// Nothing if the help or the version was asked for, and has been printed. Throws AgentError.
    static std::optional<AgentOptions> parse(int argc, char** argv);
};

/// For a message.
std::string shownName(const std::filesystem::path& path);

} // namespace countertop
