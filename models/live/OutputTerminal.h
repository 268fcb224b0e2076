#pragma once

#include <string>
#include <string_view>

namespace countertop {

/// A pseudo-terminal for one of a command's outputs, since programs hold lines back from a pipe. What it gets is passed
/// on unchanged.
class OutputTerminal {
public:
    /// `target` is a descriptor that outlives it. Throws Error.
    explicit OutputTerminal(int target);
    OutputTerminal(const OutputTerminal&) = delete;
    OutputTerminal& operator=(const OutputTerminal&) = delete;
    ~OutputTerminal();

    int ourEnd() const { return m_ours; }
    int commandsEnd() const { return m_commands; }
    /// Some of what has come; empty if nothing has.
    std::string read() const;
    /// It blocks SIGPIPE for the calling thread.
    void passOn(std::string_view bytes) const;

private:
    int m_target;
    int m_ours;
    int m_commands = -1;
};

} // namespace countertop
