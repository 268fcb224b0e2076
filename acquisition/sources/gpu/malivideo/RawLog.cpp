#include "acquisition/sources/gpu/malivideo/RawLog.h"

#include "acquisition/core/SourceSettings.h"

#include <fcntl.h>

#include <filesystem>

namespace countertop::malivideo {

RawLog::RawLog(std::string path, std::uint64_t mostBytes)
    : m_path(std::move(path))
    , m_mostBytes(mostBytes)
{
    if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(m_path, ignored))) {
        throw SettingError({Phrase::tr("%1 exists already.").arg(m_path),
                            Phrase::tr("A raw stream replaces no file; remove it, or choose another name.")});
    }
    if (m_path.empty() || ::access((std::filesystem::path(m_path).parent_path() / ".").c_str(), W_OK) != 0) {
        throw SettingError({Phrase::tr("'%1' cannot be made.").arg(m_path),
                            Phrase::tr("Name a file in a folder that you may write to.")});
    }
}

std::optional<std::string> RawLog::add(Timestamp time, std::string_view key, std::string_view bytes)
{
    const std::lock_guard lock(m_mutex);
    if (m_hasEnded)
        return std::nullopt;
    const std::string stamp = "\"t\":" + std::to_string(time.time_since_epoch().count());
    std::string lines;
    if (m_written == 0) {
        lines = "{\"mali_video_raw\":1," + stamp +
                ",\"unix_ns\":" + std::to_string(wallTimeAt(time).time_since_epoch().count()) + "}\n";
    }
    lines.append("{").append(stamp).append(",\"").append(key).append("\":\"");
    constexpr std::string_view digits = "0123456789abcdef";
    for (const unsigned char byte : bytes)
        (lines += digits[byte >> 4U]) += digits[byte & 0xFU];
    std::optional<std::string> why = write(lines += "\"}\n");
    m_hasEnded = why.has_value();
    return why;
}

std::optional<std::string> RawLog::write(std::string_view line)
{
    if (m_written + line.size() > m_mostBytes)
        return "it has reached its greatest size";
    if (!m_file.isOpen())
        m_file = FileDescriptor(::open(m_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    m_written += line.size();
    while (m_file.isOpen() && !line.empty()) {
        const ssize_t taken = ::write(m_file.number(), line.data(), line.size());
        if (taken < 0 && errno != EINTR)
            break;
        line.remove_prefix(std::max<ssize_t>(taken, 0));
    }
    return line.empty() ? std::nullopt : std::optional(std::generic_category().message(errno));
}

} // namespace countertop::malivideo
