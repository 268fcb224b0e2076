#pragma once

#include <QProcess>

#include <memory>
#include <optional>

namespace countertop {

/// A command for the system's shell in which each of these stays one word, whatever it holds.
QString shellCommand(const QStringList& words);
/// The same, and the program takes the shell's place if the system allows that.
QString soleShellCommand(const QStringList& words);
/// For Subprocess::setWords(), to have the shell run `command`.
QStringList shellWords(const QString& command);
/// The file that would be run under this name or path; empty if there is none.
QString findProgram(const QString& name);
/// Whether a command that asks for a password would wait for ever, on a console that nobody sees.
bool promptsAreHidden();

/// A process, with those that it starts.
class Subprocess : public QProcess {
public:
    Subprocess();
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess() override;

    /// What start() runs. A `launcher` is run in its place, with `words` behind its own.
    void setWords(const QStringList& words, const QStringList& launcher = {});
    /// Ctrl-C in our terminal does not reach the command, so that it can send its last samples. It ends when this
    /// program does.
    void startInShell(const QString& command);
    /// First politely, where the system has a way.
    void endWithDescendants();

    // Once it has ended.

    bool wasEndedBySignal() const;
    /// With those of its descendants.
    std::optional<double> cpuSeconds() const;

private:
    struct Native;

    std::unique_ptr<Native> m_native;
};

} // namespace countertop
