#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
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

enum class Opening : bool { New, AtItsEnd };
/// Locked against other recorders. Null, with errno set, if it cannot be written.
std::FILE* openOutputFile(const std::filesystem::path& path, Opening opening);
/// Whether a recorder has it open.
bool isBeingWritten(const std::filesystem::path& path);
/// None if it has been removed or replaced.
std::optional<std::uintmax_t> sizeOfOutputFile(std::FILE* file);
/// Waits until it is on the disk. False, with errno set, if that fails.
bool syncOutputFile(std::FILE* file);

/// Whether it runs with more privilege than whoever started it, as under pkexec.
bool runsForAnotherUser();

} // namespace countertop
