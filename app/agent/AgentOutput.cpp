#include "app/agent/AgentOutput.h"

#include "app/agent/AgentPlatform.h"

#include <cerrno>

namespace countertop {

AgentOutput::AgentOutput(const AgentOptions& options)
    : m_name(options.file ? shownName(*options.file) : "the output")
{
    if (!options.file)
        return;
    if (std::error_code ignored; !options.overwrites && std::filesystem::is_regular_file(*options.file, ignored))
        throw AgentError(AgentError::Failure, m_name + " exists; choose another name, or add --force to replace it.");
    m_file.reset(createOutputFile(*options.file));
    if (!m_file) {
        throw AgentError(AgentError::Failure, "Cannot write " + m_name + ": " + std::generic_category().message(errno) +
                                                  "; choose another place.");
    }
}

bool AgentOutput::write(const std::string& lines)
{
    const std::lock_guard lock(m_writing);
    std::FILE* const target = m_file ? m_file.get() : stdout;
    const bool isWritten =
        std::fwrite(lines.data(), 1, lines.size(), target) == lines.size() && std::fflush(target) == 0;
    if (!isWritten && m_errorNumber == 0 && (m_file || errno == ENOSPC))
        m_errorNumber = errno != 0 ? errno : EIO;
    return isWritten;
}

std::optional<std::string> AgentOutput::error() const
{
    if (m_errorNumber == 0)
        return std::nullopt;
    return "Cannot write " + m_name + ": " + std::generic_category().message(m_errorNumber) +
           "; what was written until then can be opened.";
}

} // namespace countertop
