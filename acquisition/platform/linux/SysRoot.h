#pragma once

#include "acquisition/platform/linux/KernelFile.h"

#include <vector>

namespace countertop {

/// The folder that holds a machine's sys, proc and dev. Collectors reach every file through it, by relative paths.
class SysRoot {
public:
    explicit SysRoot(const std::filesystem::path& root);

    /// For tests of what needs both files and system calls.
    SysRoot(std::filesystem::path root, bool isThisMachine);

    /// It notes all that is asked of it, and is treated as a copy, since that is what will be made of it.
    SysRoot(std::filesystem::path root, std::shared_ptr<FileLog> log);

    /// Whether system calls reach the same machine as the files do.
    bool isThisMachine() const { return m_isThisMachine; }

    KernelFile file(const std::filesystem::path& path,
                    KernelFile::Delivery delivery = KernelFile::Delivery::AtOnce) const;

    /// For a device, which is not read as text.
    std::filesystem::path pathOf(const std::filesystem::path& path) const { return m_root / path; }

    /// A whole file without the white space around it; empty if it cannot be read. For discovery.
    std::string text(const std::filesystem::path& path) const;

    /// The first 4 KiB of a file, or less.
    std::string firstPage(const std::filesystem::path& path) const;

    bool exists(const std::filesystem::path& path) const;

    /// Set if this user may not read the file. It opens nothing.
    std::optional<Problem> refusalOf(const std::filesystem::path& path) const;

    /// The same place with all links followed; empty if there is none. Unlike "hwmon3", it names one device for good.
    std::filesystem::path resolve(const std::filesystem::path& path) const;

    /// What a link says, whether or not that exists.
    std::string linkText(const std::filesystem::path& path) const;

    /// The names in a folder, shorter ones first, so that "card2" comes before "card10".
    std::vector<std::string> list(const std::filesystem::path& folder) const;

private:
    std::filesystem::path lookAt(const std::filesystem::path& path) const;

    std::filesystem::path m_root;
    bool m_isThisMachine = false;
    std::shared_ptr<FileLog> m_log;
};

} // namespace countertop
