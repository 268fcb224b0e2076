#include "app/agent/AgentOutput.h"

#include <cerrno>
#include <cstdio>

namespace countertop {

AgentOutput::AgentOutput(const AgentOptions& options)
    : m_name(options.file ? shownName(*options.file) : "the output")
{
    if (!options.file)
        return;
    if (std::error_code ignored; !options.overwrites && std::filesystem::is_regular_file(*options.file, ignored))
        throw AgentError(AgentError::Failure, m_name + " exists; choose another name, or add --force to replace it.");
    m_file.open(*options.file, std::ios::binary);
    if (!m_file) {
        throw AgentError(AgentError::Failure, "Cannot write " + m_name + ": " + std::generic_category().message(errno) +
                                                  "; choose another place.");
    }
}

bool AgentOutput::write(const std::string& lines)
{
    const std::lock_guard lock(m_writing);
    const bool isWritten = m_file.is_open() ? m_file.write(lines.data(), std::ssize(lines)).flush().good()
                                            : std::fwrite(lines.data(), 1, lines.size(), stdout) == lines.size() &&
                                                  std::fflush(stdout) == 0;
    if (!isWritten && m_errorNumber == 0 && (m_file.is_open() || errno == ENOSPC))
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
