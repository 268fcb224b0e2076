#include "acquisition/core/Log.h"
#include "app/agent/Agent.h"
#include "app/agent/AgentPlatform.h"

#include <cstdio>
#include <cstdlib>

namespace {

/// Threads that wait for input or for a signal are still running, so nothing is destroyed.
[[noreturn]] void leave(int status, const char* message = nullptr)
{
    if (message != nullptr)
        std::fprintf(stderr, "countertop-agent: %s\n", message);
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace

int main(int argc, char** argv)
{
    using namespace countertop;

    setLogSink([](LogLevel level, const std::string& text) {
        if (level == LogLevel::Warning)
            std::fprintf(stderr, "countertop-agent: %s\n", text.c_str());
    });
    Mailbox requests;
    std::optional<Agent> agent;
    try {
        prepareAgentProcess([&requests] { requests.close(); });
        if (std::optional<AgentOptions> options = AgentOptions::parse(argc, argv))
            agent.emplace(std::move(*options), requests).run();
        leave(EXIT_SUCCESS);
    } catch (const AgentError& error) {
        leave(error.status(), error.what());
    } catch (const std::exception& error) {
        leave(AgentError::Failure, error.what());
    }
}
