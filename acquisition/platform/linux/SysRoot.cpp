#include "acquisition/platform/linux/SysRoot.h"

#include "acquisition/core/FileLog.h"
#include "acquisition/text/KernelText.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>

namespace countertop {

SysRoot::SysRoot(const std::filesystem::path& root)
    : SysRoot(root, root == "/")
{
}

SysRoot::SysRoot(std::filesystem::path root, bool isThisMachine)
    : m_root(std::move(root))
    , m_isThisMachine(isThisMachine)
{
}

SysRoot::SysRoot(std::filesystem::path root, std::shared_ptr<FileLog> log)
    : m_root(std::move(root))
    , m_log(std::move(log))
{
}

std::filesystem::path SysRoot::lookAt(const std::filesystem::path& path) const
{
    if (m_log)
        m_log->noteLook(m_root / path);
    return m_root / path;
}

KernelFile SysRoot::file(const std::filesystem::path& path, KernelFile::Delivery delivery) const
{
    return {lookAt(path), !m_isThisMachine, delivery, m_log};
}

std::string SysRoot::text(const std::filesystem::path& path) const
{
    KernelFile source = file(path, KernelFile::Delivery::PageByPage);
    return std::string(trimmed(source.read().value_or("")));
}

std::string SysRoot::firstPage(const std::filesystem::path& path) const
{
    const FileDescriptor source(::open((lookAt(path)).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    std::string page(4096, '\0');
    const ssize_t length = source.isOpen() ? ::read(source.number(), page.data(), page.size()) : 0;
    page.resize(std::max<ssize_t>(length, 0));
    if (m_log)
        m_log->noteRead(m_root / path, page);
    return page;
}

bool SysRoot::exists(const std::filesystem::path& path) const
{
    std::error_code ignored;
    return std::filesystem::exists(lookAt(path), ignored);
}

std::optional<Problem> SysRoot::refusalOf(const std::filesystem::path& path) const
{
    const std::filesystem::path whole = lookAt(path);
    if (::access(whole.c_str(), R_OK) == 0 || errno != EACCES)
        return std::nullopt;
    return Problem{Phrase::tr("%1 is closed to this user.").arg(whole),
                   Phrase::tr("Run \"sudo chmod a+r %1\".").arg(whole), true};
}

std::filesystem::path SysRoot::resolve(const std::filesystem::path& path) const
{
    std::error_code error;
    const std::filesystem::path target = std::filesystem::canonical(lookAt(path), error);
    return error ? std::filesystem::path() : std::filesystem::relative(target, m_root, error);
}

std::string SysRoot::linkText(const std::filesystem::path& path) const
{
    std::error_code ignored;
    return std::filesystem::read_symlink(lookAt(path), ignored);
}

std::vector<std::string> SysRoot::list(const std::filesystem::path& folder) const
{
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(lookAt(folder), error), end; !error && entry != end;
         entry.increment(error))
        names.push_back(entry->path().filename());
    for (std::size_t place = 0; m_log && place < names.size(); ++place)
        lookAt(folder / names[place]);
    std::ranges::sort(names, [](const std::string& a, const std::string& b) {
        return a.size() != b.size() ? a.size() < b.size() : a < b;
    });
    return names;
}

} // namespace countertop
