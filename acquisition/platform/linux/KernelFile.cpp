#include "acquisition/platform/linux/KernelFile.h"

#include "acquisition/core/FileLog.h"
#include "acquisition/text/KernelText.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

namespace countertop {
namespace {

constexpr std::size_t firstBufferSize = 128;
constexpr std::size_t largestKernelFile = 16U << 20U;

} // namespace

KernelFile::KernelFile(std::filesystem::path path, bool mayBeReplaced, Delivery delivery, std::shared_ptr<FileLog> log)
    : m_path(std::move(path))
    , m_mayBeReplaced(mayBeReplaced)
    , m_delivery(delivery)
    , m_log(std::move(log))
    , m_buffer(firstBufferSize, '\0')
{
}

std::optional<std::string_view> KernelFile::read()
{
    if (!ensureOpen())
        return fail(errno);

    std::size_t length = 0;
    while (true) {
        const ssize_t got =
            ::pread(m_file.number(), &m_buffer[length], m_buffer.size() - length, static_cast<off_t>(length));
        if (got < 0)
            return fail(errno);
        length += got;
        if (length == largestKernelFile)
            return fail(EFBIG);
        if (length == m_buffer.size())
            m_buffer.resize(2 * length);
        else if (got == 0 || m_delivery == Delivery::AtOnce)
            break;
    }
    m_error = 0;
    const std::string_view text(m_buffer.data(), length);
    if (m_log)
        m_log->noteRead(m_path, text);
    return text;
}

std::optional<std::uint64_t> KernelFile::readCount()
{
    return parseCount(read().value_or(""));
}

bool KernelFile::isForbidden() const
{
    return m_error == EACCES || m_error == EPERM;
}

Problem KernelFile::problem() const
{
    if (m_error == 0) {
        return {Phrase::tr("%1 does not hold the figures that Linux puts there.").arg(m_path),
                Phrase::tr("Check that it is the kernel's own file, or a whole copy of it.")};
    }
    const Phrase reason =
        Phrase::tr("%1 cannot be read: %2.").arg(m_path).arg(std::generic_category().message(m_error));
    if (isForbidden())
        return {reason, Phrase::tr("Give your user read access to it."), true};
    return {reason, Phrase::tr("Check that /proc and /sys are mounted, or that the folder given to --sysroot has it.")};
}

bool KernelFile::ensureOpen()
{
    struct stat status{};
    if (m_mayBeReplaced && m_file.isOpen() && ::fstat(m_file.number(), &status) == 0 && status.st_nlink == 0)
        m_file = {};
    while (!m_file.isOpen()) {
        m_file = FileDescriptor(::open(m_path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
        if (!m_file.isOpen() && (errno != EMFILE || !raiseOpenFileLimit()))
            break;
    }
    return m_file.isOpen();
}

std::nullopt_t KernelFile::fail(int error)
{
    m_error = error;
    m_file = {};
    return std::nullopt;
}

} // namespace countertop
