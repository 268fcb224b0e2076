#include "acquisition/linux/SysRoot.h"

#include "acquisition/linux/KernelText.h"

#include <algorithm>

namespace countertop {

SysRoot::SysRoot(std::filesystem::path root)
    : m_root(std::move(root))
    , m_isThisMachine(m_root == "/")
{
}

KernelFile SysRoot::file(const std::filesystem::path& path, KernelFile::Delivery delivery) const
{
    return {m_root / path, !m_isThisMachine, delivery};
}

std::string SysRoot::text(const std::filesystem::path& path) const
{
    KernelFile source = file(path, KernelFile::Delivery::PageByPage);
    return std::string(trimmed(source.read().value_or("")));
}

bool SysRoot::exists(const std::filesystem::path& path) const
{
    std::error_code ignored;
    return std::filesystem::exists(m_root / path, ignored);
}

std::string SysRoot::targetName(const std::filesystem::path& path) const
{
    std::error_code ignored;
    return std::filesystem::canonical(m_root / path, ignored).filename();
}

std::vector<std::string> SysRoot::list(const std::filesystem::path& folder) const
{
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(m_root / folder, error), end; !error && entry != end;
         entry.increment(error))
        names.push_back(entry->path().filename());
    std::ranges::sort(names, [](const std::string& a, const std::string& b) {
        return a.size() != b.size() ? a.size() < b.size() : a < b;
    });
    return names;
}

} // namespace countertop
