#include "models/remote/Shell.h"
#include "models/remote/WindowsJob.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace countertop {
namespace {

/// No start-up script, and only the outermost quotes come off.
QStringList interpreterWords()
{
    return {qEnvironmentVariable("ComSpec", "cmd.exe"), "/d", "/s", "/c"};
}

/// It is read twice: by cmd.exe, and then by the program.
QString quotedForInterpreter(QString word)
{
    static const QRegularExpression plainWord(R"(\A[A-Za-z0-9_:./\\+-][A-Za-z0-9_@:./\\+-]*\z)");
    static const QRegularExpression lastBackslashes(R"((\\+)(?="|\z))");
    static const QRegularExpression special(R"(([()%!^"<>&|;,= ]))");
    if (plainWord.match(word).hasMatch())
        return word;
    // Quotes protect all but these two from cmd.exe.
    const bool needsCarets = word.contains('"') || word.contains('%');
    word = '"' + word.replace(lastBackslashes, R"(\1\1)").replace('"', R"(\")") + '"';
    return needsCarets ? word.replace(special, R"(^\1)") : word;
}

bool isBatchFile(const QString& path)
{
    return path.endsWith(".bat", Qt::CaseInsensitive) || path.endsWith(".cmd", Qt::CaseInsensitive);
}

} // namespace

QString shellCommand(const QStringList& words)
{
    QStringList quoted;
    std::ranges::transform(words, std::back_inserter(quoted), &quotedForInterpreter);
    return quoted.join(' ');
}

QString soleShellCommand(const QStringList& words)
{
    return shellCommand(words);
}

QStringList shellWords(const QString& command)
{
    return interpreterWords() << command;
}

QString findProgram(const QString& name)
{
    // As in cmd.exe, the current folder comes first, and the ending may be left out.
    const QFileInfo file(name);
    const QString inFolder = QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
    const bool isBare = file.fileName() == name;
    return QDir::toNativeSeparators(inFolder.isEmpty() && isBare ? QStandardPaths::findExecutable(name) : inFolder);
}

bool promptsAreHidden()
{
    return GetConsoleWindow() == nullptr;
}

struct Subprocess::Native {
    bool isInShell = false;
    const PROCESS_INFORMATION* created = nullptr;
    std::optional<WindowsJob> job;
};

Subprocess::Subprocess()
    : m_native(std::make_unique<Native>())
{
    setCreateProcessArgumentsModifier([this](CreateProcessArguments* creation) {
        // A new group takes no Ctrl-C.
        creation->flags |= CREATE_SUSPENDED | (m_native->isInShell ? CREATE_NEW_PROCESS_GROUP : 0);
        m_native->created = creation->processInformation;
    });
    connect(this, &QProcess::stateChanged, this, [this](ProcessState state) {
        using enum WindowsJob::Lifetime;
        if (state == Running)
            m_native->job.emplace(m_native->isInShell ? EndsWithThis : Own).takeAndResume(*m_native->created);
    });
}

Subprocess::~Subprocess() = default;

void Subprocess::setWords(const QStringList& words, const QStringList& launcher)
{
    QStringList own = words;
    if (const QString found = findProgram(own.first()); isBatchFile(found))
        own = shellWords(shellCommand(QStringList(found) + own.mid(1)));
    else if (!found.isEmpty() && own.first() != interpreterWords().first())
        own.first() = found;
    // The shell's command is no word by the rules of other programs.
    setNativeArguments(own == shellWords(own.last()) ? '"' + own.takeLast() + '"' : QString());
    const QStringList all = launcher + own;
    setProgram(all.first());
    setArguments(all.mid(1));
}

void Subprocess::startInShell(const QString& command)
{
    m_native->isInShell = true;
    setWords(shellWords(command));
    start();
}

void Subprocess::endWithDescendants()
{
    if (state() == NotRunning || !m_native->job)
        return;
    TerminateJobObject(m_native->job->handle(), STATUS_CONTROL_C_EXIT);
    constexpr int millisecondsToEnd = 1000;
    waitForFinished(millisecondsToEnd);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
bool Subprocess::wasEndedBySignal() const
{
    return false;
}

std::optional<double> Subprocess::cpuSeconds() const
{
    return m_native->job ? m_native->job->cpuSeconds() : std::nullopt;
}

} // namespace countertop
