#include "LongSessions.h"
#include "models/storage/SessionReader.h"

#include <QProcess>

#include <sys/stat.h>

#include <random>
#include <thread>

namespace countertop::benchmark {
namespace {

constexpr int streamedCounters = 24;
constexpr int ticksPerMinute = 600;
// Slow enough for the window to draw about every other minute.
constexpr auto timePerStreamedMinute = 35ms;

QByteArray headOfFastStream()
{
    QByteArrayList counters;
    for (int counter = 0; counter < streamedCounters; ++counter)
        counters << R"({"id": "power/)" + QByteArray::number(counter) + R"(", "kind": "amount", "unit": "J"})";
    return R"({"countertop": 1, "host": "fast", "simulated": true})" + QByteArray("\n") + R"({"counters": [)" +
           counters.join(',') + "]}\n" + R"({"t": 0, "values": {}})" + '\n';
}

/// With a marker, and every other second's samples as estimates.
QByteArray minuteOfFastStream(int minute, std::mt19937& random)
{
    QByteArray lines;
    QByteArray time;
    for (qint64 tick = 1; tick <= ticksPerMinute; ++tick) {
        time = R"({"t":)" + QByteArray::number((qint64{minute} * ticksPerMinute + tick) * 100'000'000);
        lines += time + R"(,"d":100000000,"estimate":)" + (tick / 10 % 2 == 0 ? "true" : "false") + R"(,"row":[)";
        for (int counter = 0; counter < streamedCounters; ++counter)
            lines += QByteArray::number(counter) + ",2." +
                     QByteArray::number(static_cast<qint64>(random() % 1'000'000)) + ',';
        lines.chop(1);
        lines += "]}\n";
    }
    return lines + time + R"(,"mark":"a minute"})" + '\n';
}

/// Its resident memory after the first hour and after the tenth.
std::pair<double, double> feedTenHours(const QString& countertop, const QStringList& arguments, const QDir& scratch)
{
    QFile pipe(scratch.filePath("stream"));
    pipe.remove();
    ::mkfifo(qPrintable(pipe.fileName()), 0600);
    QProcess program;
    program.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    program.start(countertop, arguments + QStringList{"--connect", "cat '" + pipe.fileName() + '\'', "--derive",
                                                      "share={power/0}/{power/1}"});
    if (!program.waitForStarted() || !pipe.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw std::runtime_error("the program did not start");
    pipe.write(headOfFastStream());

    std::mt19937 random(1);
    std::vector<double> megabytes;
    for (int minute = 1; minute <= 600; ++minute) {
        const auto due = std::chrono::steady_clock::now() + timePerStreamedMinute;
        pipe.write(minuteOfFastStream(minute - 1, random));
        std::this_thread::sleep_until(due);
        if (minute == 60 || minute == 600) {
            std::this_thread::sleep_for(1500ms);
            megabytes.push_back(megabytesOf(program.processId(), "VmRSS"));
        }
    }
    program.terminate();
    program.waitForFinished();
    return {megabytes.front(), megabytes.back()};
}

} // namespace

void measureLiveMemory(const QString& countertop, const QDir& scratch)
{
    printHeading("Resident memory under a fast, simulated stream", "Tenth hour", "First hour");
    const auto measure = [&](const QString& what, const QStringList& arguments) {
        const auto [first, tenth] = feedTenHours(countertop, arguments, scratch);
        printRow(what, tenth, first, "MB", {.ratio = 1.1});
    };
    measure("The live window", {});
    const QString path = scratch.filePath("fast.ctop");
    measure("`record`", {"record", "-o", path});
    if (openSession(path).session.tally(CounterIndex{0}, allTime).covered < 599min)
        throw std::runtime_error("the recording lacks some of the ten hours");
}

} // namespace countertop::benchmark
