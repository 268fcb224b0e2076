#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>

namespace countertop {

/// The files that a machine's collectors have looked for, and what they last read in each. Thread-safe.
class FileLog {
public:
    using Files = std::map<std::filesystem::path, std::string>;

    void noteLook(const std::filesystem::path& path)
    {
        const std::lock_guard lock(m_mutex);
        m_files.try_emplace(path);
    }

    void noteRead(const std::filesystem::path& path, std::string_view text)
    {
        const std::lock_guard lock(m_mutex);
        m_files[path] = text;
    }

    Files files() const
    {
        const std::lock_guard lock(m_mutex);
        return m_files;
    }

private:
    mutable std::mutex m_mutex;
    Files m_files;
};

} // namespace countertop
