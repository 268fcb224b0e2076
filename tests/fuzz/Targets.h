#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <span>
#include <string_view>

namespace countertop {
class Session;
}

namespace countertop::fuzz {

/// Gives any bytes to some parsers. Bad input may be refused in the documented way; whatever else is thrown is a fault.
struct Target {
    std::string_view name;
    void (*run)(const QByteArray& input) = nullptr;
    QList<QByteArray> (*madeSeeds)() = nullptr; ///< Those that have to follow the present encoders.

    /// Those, and the files in inputs/NAME: a few seeds, and each input that once showed a fault.
    QList<std::pair<QString, QByteArray>> knownInputs() const;
};

std::span<const Target> targets();

void readBlocks(const QByteArray& input);
QList<QByteArray> blockSeeds();
void readSession(const QByteArray& input);
QList<QByteArray> sessionSeeds();
void readStream(const QByteArray& input);
QList<QByteArray> streamSeeds();
void readSmartPerf(const QByteArray& input);
void readLog(const QByteArray& input);
QList<QByteArray> lineLogSeeds();
void readWindowsReplies(const QByteArray& input);
QList<QByteArray> windowsReplySeeds();
void readGpuMetrics(const QByteArray& input);
QList<QByteArray> gpuMetricsSeeds();
void readKernelFiles(const QByteArray& input);
void readEvents(const QByteArray& input);
void readTrace(const QByteArray& input);
void readProfile(const QByteArray& input);
void readSpanRecords(const QByteArray& input);
QList<QByteArray> spanRecordSeeds();
void readTexts(const QByteArray& input);
QList<QByteArray> textSeeds();

// For the targets.

/// Throws unless it holds.
void expect(bool holds, const char* promise);

/// Stands between the parts of an input that has several.
inline const QByteArray partSeparator = "\n--\n";
QList<QByteArray> splitInput(const QByteArray& input, const QByteArray& separator = partSeparator);

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// One of `count`, always the same for one input, so that no run has to do everything.
std::size_t choiceFor(const QByteArray& input, std::size_t count);

/// Replaces the file of that name in this process's temporary folder, and returns its path.
QString scratchFile(const QString& name, const QByteArray& contents);

/// The files of the project that match, such as "tests/fixtures/*.jsonl".
QStringList projectFiles(const QString& pattern);
QList<QByteArray> contentsOfProjectFiles(const QString& pattern);

/// Samples are in order and all figures finite, and a report, an export or a file, picked by `input`, can be made.
void checkSession(const Session& session, const QByteArray& input);
void checkSpans(const Session& session);
void checkStacks(const Session& session);

} // namespace countertop::fuzz
