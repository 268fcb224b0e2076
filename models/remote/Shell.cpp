#include "models/remote/Shell.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace countertop {
namespace {

constexpr int millisecondsToEnd = 1000;

#ifdef Q_OS_UNIX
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
#endif

} // namespace

void startInShell(QProcess& process, const QString& command)
{
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] {
        std::signal(SIGINT, SIG_IGN);
#ifdef Q_OS_LINUX
        // Even if we are killed, or interrupted while it asks for a password.
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    });
    process.start("/bin/sh", {"-c", command});
#else
    process.setNativeArguments("/d /s /c \"" + command + '"');
    process.start("cmd.exe", {});
#endif
}

double cpuSecondsOfChildren()
{
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void endWithDescendants(QProcess& process)
{
#ifdef Q_OS_UNIX
    if (process.processId() <= 0)
        return;
    // Once the shell is gone, its children can no longer be found.
    QList<qint64> family = familyOf(process.processId());
    for (const int signal : {SIGTERM, SIGKILL}) {
        for (const qint64 member : family)
            ::kill(static_cast<pid_t>(member), signal);
        const QDeadlineTimer timeout(millisecondsToEnd);
        process.waitForFinished(millisecondsToEnd);
        while (std::ranges::any_of(family, &isStillRunning) && !timeout.hasExpired())
            QThread::msleep(2);
        family.removeIf(std::not_fn(&isStillRunning));
    }
#else
    process.kill();
    process.waitForFinished(millisecondsToEnd);
#endif
}

QString shellCommand(const QStringList& words)
{
    static const QRegularExpression plainWord(R"(\A[A-Za-z0-9_@:./,+-][A-Za-z0-9_@:./,+=-]*\z)");
    QStringList quoted;
    for (QString word : words) {
#ifdef Q_OS_UNIX
        quoted << (plainWord.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
#else
        quoted << (plainWord.match(word).hasMatch() ? word : '"' + word.replace('"', "\"\"") + '"');
#endif
    }
    return quoted.join(' ');
}

} // namespace countertop
