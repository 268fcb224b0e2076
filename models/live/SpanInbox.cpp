#include "models/live/SpanInbox.h"

#include "models/base/Error.h"

#include <QCoreApplication>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace countertop {
namespace {

constexpr std::int64_t inboxBytesAtOnce = 2 << 20;

bool isRunning(std::uint64_t process)
{
    return static_cast<pid_t>(process) > 0 && (::kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM);
}

} // namespace

SpanInbox::SpanInbox()
    : m_file(::memfd_create("countertop-spans", MFD_CLOEXEC | MFD_ALLOW_SEALING))
{
    if (::fcntl(m_file, F_ADD_SEALS, F_SEAL_SHRINK) != 0)
        throw Error(QCoreApplication::translate("SpanInbox", "Spans cannot be received here (%1); add --no-spans.")
                        .arg(qt_error_string()));
}

SpanInbox::~SpanInbox()
{
    // What outlives the command is not to fill the memory.
    ::fcntl(m_file, F_ADD_SEALS, F_SEAL_GROW);
    ::close(m_file);
}

QString SpanInbox::address() const
{
    struct stat status{};
    ::fstat(m_file, &status);
    return QString("%1:%2:/proc/%3/fd/%4").arg(status.st_dev).arg(status.st_ino).arg(::getpid()).arg(m_file);
}

void SpanInbox::drain(const std::function<void(SpanList)>& deliver)
{
    // No further than it has come by now, however fast it grows.
    const std::int64_t end = ::lseek(m_file, 0, SEEK_END);
    const Timestamp now = BootClock::now();
    for (std::string bytes; m_used < end;) {
        bytes.resize(std::min(end - m_used, inboxBytesAtOnce));
        bytes.resize(std::max<ssize_t>(::pread(m_file, bytes.data(), bytes.size(), m_used), 0));
        const std::size_t used = m_records.read(bytes, {m_created, now});
        if (used == 0)
            break;
        m_used += static_cast<std::int64_t>(used);
        ::fallocate(m_file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, m_used);
        deliver(m_records.spans().take());
    }
    m_records.noteRunning(now, &isRunning);
}

void SpanInbox::finishCommand(const std::function<void(SpanList)>& deliver)
{
    drain(deliver);
    m_records.finish();
    deliver(m_records.spans().take());
}

} // namespace countertop
