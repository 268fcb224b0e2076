#include "app/agent/AgentOutput.h"

#include "app/agent/AgentPlatform.h"

#include <cerrno>

namespace countertop {
namespace {

/// What a power cut can cost.
constexpr Duration longestUnsynced = 1min;

std::string cannotWrite(const std::string& name, int cause)
{
    return "Cannot write " + name + ": " + std::generic_category().message(cause);
}

} // namespace

AgentOutput::AgentOutput(const AgentOptions& options)
    : m_name(options.file ? shownName(*options.file) : "the output")
{
    if (!options.file)
        return;
    const auto refuse = [](const std::string& why) { throw AgentError(AgentError::Failure, why); };
    const std::filesystem::path& path = *options.file;
    std::error_code ignored;
    const bool isThere = std::filesystem::exists(path, ignored);
    const bool replaces = std::filesystem::is_regular_file(path, ignored);
    if (replaces && !options.overwrites)
        refuse(m_name + " exists; choose another name, or add --force to replace it.");
    if (replaces || !isThere) {
        m_target = replaces ? std::filesystem::canonical(path) : path;
        // A session's recorder may be on another machine, whose locks do not show here.
        if (std::filesystem::exists(std::filesystem::path(m_target).concat("-wal"), ignored) ||
            (replaces && isBeingWritten(m_target)))
            refuse(m_name + " is being recorded to, or its recording was interrupted; choose another name.");
    }
    if (replaces)
        m_part =
            m_target.parent_path() / (".countertop-" + std::to_string(m_lastSync.time_since_epoch().count()) + ".part");
    m_file.reset(openOutputFile(replaces ? m_part : path, isThere && !replaces ? Opening::AtItsEnd : Opening::New));
    if (!m_file)
        refuse(cannotWrite(m_name, errno) + "; choose another place.");
}

bool AgentOutput::write(const std::string& lines)
{
    const std::lock_guard lock(m_writing);
    if (!m_part.empty()) {
        const bool hasReplaced = append(lines) && takeTargetsPlace();
        const int cause = errno;
        if (std::error_code ignored; !hasReplaced) {
            m_file.reset();
            std::filesystem::remove(m_part, ignored);
        }
        m_part.clear();
        return hasReplaced || fail(cannotWrite(m_name, cause) + "; choose another place.");
    }
    if (error())
        return false;
    if (!m_target.empty() && sizeOfOutputFile(m_file.get()) != m_bytes) {
        return fail("Another program has removed or replaced " + m_name +
                    ", so the recording is lost; record again, under a name that nothing else uses.");
    }
    if (append(lines))
        return true;
    return (m_file || errno == ENOSPC || errno == EFBIG) &&
           fail(cannotWrite(m_name, errno) + "; what was written until then can be opened.");
}

bool AgentOutput::append(const std::string& lines)
{
    std::FILE* const file = m_file ? m_file.get() : stdout;
    if (std::fwrite(lines.data(), 1, lines.size(), file) != lines.size() || std::fflush(file) != 0)
        return false;
    m_bytes += lines.size();
    if (m_target.empty() || (m_part.empty() && BootClock::now() - m_lastSync < longestUnsynced))
        return true;
    m_lastSync = BootClock::now();
    return syncOutputFile(file);
}

bool AgentOutput::takeTargetsPlace()
{
    // Windows renames no open file.
    m_file.reset();
    std::error_code failure;
    std::filesystem::permissions(m_part, std::filesystem::status(m_target, failure).permissions(), failure);
    if (isBeingWritten(m_target))
        failure = std::make_error_code(std::errc::device_or_resource_busy);
    else
        std::filesystem::rename(m_part, m_target, failure);
    errno = failure.default_error_condition().value();
    if (!failure)
        m_file.reset(openOutputFile(m_target, Opening::AtItsEnd));
    return m_file != nullptr;
}

/// Returns false.
bool AgentOutput::fail(std::string why)
{
    const std::lock_guard lock(m_failing);
    m_error = std::move(why);
    return false;
}

std::optional<std::string> AgentOutput::error() const
{
    const std::lock_guard lock(m_failing);
    return m_error;
}

} // namespace countertop
