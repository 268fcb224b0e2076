#pragma once

#include "acquisition/core/Time.h"
#include "acquisition/platform/linux/FileDescriptor.h"

#include <mutex>
#include <string>

namespace countertop::malivideo {

/// Keeps what is said on the engine's socket, for a decoder that does not exist yet. docs/mali-video.md has the format.
/// The file is made by the first line. Thread-safe.
class RawLog {
public:
    static constexpr std::uint64_t usualLimit = 256U << 20U;

    /// Throws SettingError if there is such a file, or none can be made.
    explicit RawLog(std::string path, std::uint64_t mostBytes = usualLimit);

    /// Returns why the log ends, once. It then takes no more.
    std::optional<std::string> add(Timestamp time, std::string_view key, std::string_view bytes);

private:
    std::optional<std::string> write(std::string_view line);

    const std::string m_path;
    const std::uint64_t m_mostBytes;
    std::mutex m_mutex;
    FileDescriptor m_file;
    std::uint64_t m_written = 0;
    bool m_hasEnded = false;
};

} // namespace countertop::malivideo
