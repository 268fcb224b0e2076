#pragma once

#include "models/remote/Shell.h"

namespace countertop {

class CommandSpans;

/// The user's command, while it is recorded. It has our streams, as if a shell had started it.
class ChildCommand : public QObject {
    Q_OBJECT

public:
    /// Throws Error if it cannot be run. Call it before creating any output, so that a typing error replaces no file.
    static void checkProgram(const QString& program);

    ChildCommand();
    ChildCommand(const ChildCommand&) = delete;
    ChildCommand& operator=(const ChildCommand&) = delete;
    ~ChildCommand() override;

    /// `spans` must outlive it.
    void start(const QStringList& words, CommandSpans& spans);
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Ctrl-C reaches the command too, so it gets a second to end by itself. It is then asked to, and a second call
    /// kills it.
    void interrupt();
    /// Throws Error if it never started.
    void checkStart() const;
    /// As a shell reports it: 128 plus the signal's number if one ended it.
    int status() const;
    /// Once it has ended; with those of its descendants.
    std::optional<double> cpuSeconds() const { return m_process.cpuSeconds(); }

signals:
    /// Also if it did not start.
    void ended();

private:
    Subprocess m_process;
    bool m_wasInterrupted = false;
};

} // namespace countertop
