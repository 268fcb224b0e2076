#pragma once

#include <QProcess>
#include <QTemporaryFile>

namespace countertop {

/// The user's command, while it is recorded or measured.
class ChildCommand : public QObject {
    Q_OBJECT

public:
    enum class Streams : std::uint8_t {
        Ours,          ///< As if a shell had started it.
        OutputToError, ///< Standard output is for results. It has no input.
        Hidden,
    };

    /// Throws Error if it cannot be run. Call it before creating any output, so that a typing error replaces no file.
    static void checkProgram(const QString& program);

    explicit ChildCommand(Streams streams);
    ChildCommand(const ChildCommand&) = delete;
    ChildCommand& operator=(const ChildCommand&) = delete;
    ~ChildCommand() override;

    /// Again once it has ended.
    void start(const QStringList& words);
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Ctrl-C reaches the command too, so it gets a second to end by itself. It is then asked to, and a second call
    /// kills it.
    void interrupt();
    /// After that second, it is ended with all that it has started.
    void abandon();

    /// Throws Error if it never started.
    void checkStart() const;
    /// As a shell reports it: 128 plus the signal's number if one ended it.
    int status() const;
    /// The last lines of a hidden standard error.
    QStringList lastErrorOutput() const;

signals:
    /// Also if it did not start, or has outlived abandon().
    void ended();

private:
    QTemporaryFile m_errorOutput;
    QProcess m_process;
    bool m_wasInterrupted = false;
};

} // namespace countertop
