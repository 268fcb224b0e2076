#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

// All that the agent needs from the operating system beyond the collectors.

namespace countertop {

/// Makes the standard streams carry bytes unchanged, and a closed one a failed write. Ctrl-C, a request to terminate
/// and a closed terminal then call `stop`, on another thread, instead of ending the process. Before any other thread
/// starts.
void prepareAgentProcess(std::function<void()> stop);

/// Waits for bytes on standard input. Returns how many it put in `buffer`; 0 once the input has closed or failed.
std::size_t readStandardInput(std::span<char> buffer);

/// Empties the file if it exists. Null, with errno set, if it cannot be written.
std::FILE* createOutputFile(const std::filesystem::path& path);

/// Whether it runs with more privilege than whoever started it, as under pkexec.
bool runsForAnotherUser();

} // namespace countertop
