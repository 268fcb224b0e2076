// Measures what a long session costs: to review, on disk, and live.

#include "LongSessions.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace countertop::benchmark {
namespace {

constexpr auto longSessionsUsage = R"(give one of
  review CACHE_FOLDER [LENGTH]
  spans SESSION_OF_MANY SESSION_OF_FEW
  meters SESSION_OF_AN_HOUR SESSION_OF_A_MINUTE
  flames SCRATCH_FOLDER
  size COUNTERTOP [SESSION...]
  live COUNTERTOP)";

bool hasMissedTarget = false;

void measureAsTold(const QStringList& words)
{
    const QString what = words.size() > 1 ? words.first() : QString();
    if (what == "open-once" || what == "review-once") {
        reviewOnce(words[1], what == "open-once", words.value(2).toInt());
        return;
    }
    const QTemporaryDir scratch;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, scratch.path().toUtf8());
    if (what == "review")
        measureReviewing(words[1], parseDuration(words.value(2).toStdString()).value_or(24h));
    else if (what == "spans")
        measureSpanReviewing(words[1], words.value(2));
    else if (what == "meters")
        measureFastSignalReviewing(words[1], words.value(2));
    else if (what == "flames")
        measureFlames(words[1]);
    else if (what == "size")
        measureFileSize(words[1], scratch.path(), words.mid(2));
    else if (what == "live")
        measureLiveMemory(words[1], scratch.path());
    else
        throw std::runtime_error(longSessionsUsage);
}

} // namespace

void printHeading(const QString& what, const QString& figure, const QString& reference)
{
    std::printf("\n| %s | %s | %s | Ratio | Target |\n|---|---|---|---|---|\n", qPrintable(what), qPrintable(figure),
                qPrintable(reference));
}

void printRow(const QString& what, double figure, double reference, const QString& unit, Target target)
{
    QStringList limits;
    if (target.ratio > 0)
        limits << QString("At most %1").arg(target.ratio);
    if (target.figure > 0)
        limits << QString("Under %1 %2").arg(target.figure).arg(unit);
    if ((target.ratio > 0 && figure > target.ratio * reference) || (target.figure > 0 && figure >= target.figure)) {
        limits << "**missed**";
        hasMissedTarget = true;
    }
    const auto text = [&](double value) { return QString::number(value, 'f', value < 10 ? 2 : 1) + ' ' + unit; };
    const QStringList cells{what, text(figure), reference > 0 ? text(reference) : QString(),
                            reference > 0 ? QString::number(figure / reference, 'f', 2) : QString(), limits.join(". ")};
    std::printf("| %s |\n", qPrintable(cells.join(" | ")));
    std::fflush(stdout);
}

double megabytesOf(qint64 process, const QByteArray& field)
{
    QFile status(QString("/proc/%1/status").arg(process));
    const QList<QByteArray> words =
        (status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray()).simplified().split(' ');
    if (!words.contains(field + ':'))
        throw std::runtime_error("a measured program ended early");
    return words.value(words.indexOf(field + ':') + 1).toDouble() * 1024 / 1e6;
}

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw std::runtime_error(program.toStdString() + " failed: " + process.readAllStandardError().toStdString());
    return process.readAllStandardOutput();
}

} // namespace countertop::benchmark

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setOrganizationName("countertop");
    const QApplication application(argc, argv);
    try {
        countertop::benchmark::measureAsTold(QApplication::arguments().mid(1));
        return countertop::benchmark::hasMissedTarget ? EXIT_FAILURE : EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "Cannot measure: %s\n", error.what());
        return EXIT_FAILURE;
    }
}
