#pragma once

#include "acquisition/linux/KernelFile.h"

#include <vector>

namespace countertop {

/// The folder that holds a machine's sys, proc and dev. Collectors reach every file through it, by relative paths.
class SysRoot {
public:
    explicit SysRoot(std::filesystem::path root);

    /// Whether system calls reach the same machine as the files do.
    bool isThisMachine() const { return m_isThisMachine; }

    KernelFile file(const std::filesystem::path& path,
                    KernelFile::Delivery delivery = KernelFile::Delivery::AtOnce) const;

    /// A whole file without the white space around it; empty if it cannot be read. For discovery.
    std::string text(const std::filesystem::path& path) const;

    bool exists(const std::filesystem::path& path) const;

    /// The last part of the place that a link leads to.
    std::string targetName(const std::filesystem::path& path) const;

    /// The names in a folder, shorter ones first, so that "card2" comes before "card10".
    std::vector<std::string> list(const std::filesystem::path& folder) const;

private:
    std::filesystem::path m_root;
    bool m_isThisMachine;
};

} // namespace countertop
