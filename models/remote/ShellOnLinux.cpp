#include "models/remote/Shell.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

namespace countertop {
namespace {

constexpr int millisecondsToEnd = 1000;

/// A process group would be simpler, but ssh could then not ask for a password on the terminal.
QList<qint64> familyOf(qint64 process)
{
    QList<qint64> family{process};
    for (qsizetype i = 0; i < family.size(); ++i) {
        const QDir threads(QString("/proc/%1/task").arg(family[i]));
        for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QFile children(threads.filePath(thread + "/children"));
            const QString list = children.open(QIODevice::ReadOnly) ? children.readAll().simplified() : "";
            for (const QString& child : list.split(' ', Qt::SkipEmptyParts))
                family << child.toLongLong();
        }
    }
    return family;
}

bool isStillRunning(qint64 process)
{
    QFile status(QString("/proc/%1/status").arg(process));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains("State:\tZ");
}

/// Of all those of this process that have ended.
double cpuSecondsOfChildren()
{
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

QString shellCommand(const QStringList& words)
{
    static const QRegularExpression plainWord(R"(\A[A-Za-z0-9_@:./,+-][A-Za-z0-9_@:./,+=-]*\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plainWord.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    return quoted.join(' ');
}

QString soleShellCommand(const QStringList& words)
{
    return "exec " + shellCommand(words);
}

QStringList shellWords(const QString& command)
{
    return {"/bin/sh", "-c", command};
}

QString findProgram(const QString& name)
{
    const QString path = name.contains('/') ? QFileInfo(name).absoluteFilePath() : name;
    return name.isEmpty() ? QString() : QStandardPaths::findExecutable(path);
}

bool promptsAreHidden()
{
    // Without a terminal, they go to a dialog or fail.
    return false;
}

struct Subprocess::Native {
    double cpuSecondsBefore = 0;
};

Subprocess::Subprocess()
    : m_native(std::make_unique<Native>())
{
    connect(this, &QProcess::stateChanged, this, [this](ProcessState state) {
        if (state == Starting)
            m_native->cpuSecondsBefore = cpuSecondsOfChildren();
    });
}

Subprocess::~Subprocess() = default;

void Subprocess::setWords(const QStringList& words, const QStringList& launcher)
{
    const QStringList all = launcher + words;
    setProgram(all.first());
    setArguments(all.mid(1));
}

void Subprocess::startInShell(const QString& command)
{
    setChildProcessModifier([] {
        std::signal(SIGINT, SIG_IGN);
        // Even if we are killed, or interrupted while it asks for a password.
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    setWords(shellWords(command));
    start();
}

void Subprocess::endWithDescendants()
{
    if (processId() <= 0)
        return;
    // Once the shell is gone, its children can no longer be found.
    QList<qint64> family = familyOf(processId());
    for (const int signal : {SIGTERM, SIGKILL}) {
        for (const qint64 member : family)
            ::kill(static_cast<pid_t>(member), signal);
        const QDeadlineTimer timeout(millisecondsToEnd);
        waitForFinished(millisecondsToEnd);
        while (std::ranges::any_of(family, &isStillRunning) && !timeout.hasExpired())
            QThread::msleep(2);
        family.removeIf(std::not_fn(&isStillRunning));
    }
}

bool Subprocess::wasEndedBySignal() const
{
    return exitStatus() == CrashExit;
}

std::optional<double> Subprocess::cpuSeconds() const
{
    return cpuSecondsOfChildren() - m_native->cpuSecondsBefore;
}

} // namespace countertop
