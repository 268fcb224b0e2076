#include "tests/fuzz/Targets.h"

#include "models/analysis/ProcessShares.h"
#include "models/analysis/Report.h"
#include "models/base/Error.h"
#include "models/compare/RunLog.h"
#include "models/export/Exporters.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"

#include <array>

namespace countertop::fuzz {
namespace {

constexpr std::size_t mostCheckedCounters = 12;

/// A few samples can span years, for which some formats have a row a second.
class SmallDisk final : public QIODevice {
public:
    SmallDisk() { open(WriteOnly); }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* /*data*/, qint64 size) override { return (m_room -= size) < 0 ? -1 : size; }

private:
    qint64 m_room = 20'000;
};

bool isFinite(const Tally& tally)
{
    return tally.isEmpty() || (std::isfinite(tally.integral) && std::isfinite(tally.min) && std::isfinite(tally.max));
}

void checkSeries(const Session& session, CounterIndex counter)
{
    Timestamp end = Timestamp::min();
    for (SampleReader reader(session.series(counter), allTime); !reader.atEnd(); reader.advance()) {
        const auto& [span, value] = reader.current();
        expect(!span.isEmpty() && span.begin >= end, "samples follow each other");
        expect(std::isfinite(value), "a sample is finite");
        end = span.end;
    }
    const TimeRange range = session.range();
    expect(isFinite(session.tally(counter, allTime)), "a tally is finite");
    const TimeRange part{range.begin + range.length() / 3, range.end - range.length() / 3};
    const Tally tally = session.tally(counter, part);
    expect(isFinite(tally) && tally.covered <= part.length(), "a tally keeps to its range");
    expect(std::ranges::all_of(session.outline(counter, range, range.length() / 8), isFinite), "an outline is finite");
}

void makeReport(const Session& session, const Selection& counters)
{
    const Report report(session, counters, session.range());
    expect(!report.json().isEmpty() && !report.text().isEmpty(), "a report says something");
    const ProcessShares shares(session, session.range());
    expect(shares.isEmpty() || !shares.text().isEmpty(), "processes are listed");
    for (const RunLog::Run& run : RunLog::of(session).runs)
        expect(session.range().contains(run.range), "a run lies in its session");
}

void exportTo(const Exporter& exporter, const ExportJob& job)
{
    try {
        SmallDisk disk;
        runExport(exporter, job, disk);
    } catch (const Error& error) {
        expect(!error.message().isEmpty(), "a refusal says why");
    }
}

void saveAndOpen(const Session& session)
{
    const QString path = scratchFile("saved.ctop", {});
    SessionWriter::save(session, path, Overwrite::Yes);
    const Session saved = openSession(path).session;
    for (const CounterIndex counter : saved.catalogue().all())
        saved.tally(counter, allTime);
    expect(saved.damagedBlocks() == 0, "what was saved is whole");
}

} // namespace

std::span<const Target> targets()
{
    static const std::array<Target, 14> all{{
        {"blocks", readBlocks, blockSeeds},
        {"emi", readWindowsReplies, windowsReplySeeds},
        {"events", readEvents},
        {"gpu-metrics", readGpuMetrics, gpuMetricsSeeds},
        {"kernel-files", readKernelFiles},
        {"line-logs", readLog, lineLogSeeds},
        {"session", readSession, sessionSeeds},
        {"smartperf", readSmartPerf},
        {"span-records", readSpanRecords, spanRecordSeeds},
        {"stacks", readProfile},
        {"stream", readStream, streamSeeds},
        {"tables", readLog},
        {"texts", readTexts, textSeeds},
        {"traces", readTrace},
    }};
    return all;
}

QList<std::pair<QString, QByteArray>> Target::knownInputs() const
{
    QList<std::pair<QString, QByteArray>> inputs;
    for (const QByteArray& seed : madeSeeds != nullptr ? madeSeeds() : QList<QByteArray>())
        inputs.emplace_back("made-" + QString::number(inputs.size()), seed);
    for (const QString& path : projectFiles("tests/fuzz/inputs/" + QString::fromStdString(std::string(name)) + "/*"))
        inputs.emplace_back(QFileInfo(path).fileName(), test::contentsOf(path));
    return inputs;
}

void expect(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(std::string("It is not so that ") + promise);
}

QList<QByteArray> splitInput(const QByteArray& input, const QByteArray& separator)
{
    QList<QByteArray> parts;
    for (qsizetype begin = 0; begin <= input.size(); begin += parts.last().size() + separator.size()) {
        const qsizetype end = input.indexOf(separator, begin);
        parts << input.mid(begin, end < 0 ? -1 : end - begin);
    }
    return parts;
}

std::size_t choiceFor(const QByteArray& input, std::size_t count)
{
    return qChecksum(input) % count;
}

QString scratchFile(const QString& name, const QByteArray& contents)
{
    static const test::FakeRoot folder;
    const QString path = folder.folder() + '/' + name;
    // File systems flush what is rewritten in place.
    QFile::remove(path);
    test::writeFile(path, contents);
    return path;
}

QStringList projectFiles(const QString& pattern)
{
    const QFileInfo place(test::sourcePath(pattern));
    QStringList paths;
    for (const QFileInfo& file : place.dir().entryInfoList({place.fileName()}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QList<QByteArray> contentsOfProjectFiles(const QString& pattern)
{
    QList<QByteArray> all;
    for (const QString& path : projectFiles(pattern))
        all << test::contentsOf(path);
    return all;
}

void checkSession(const Session& session, const QByteArray& input)
{
    Selection counters = session.catalogue().all();
    counters.erase(counters.begin(), counters.end() - std::min(counters.size(), mostCheckedCounters));
    expect(session.range().begin <= session.range().end, "a session ends after it begins");
    for (const CounterIndex counter : counters)
        checkSeries(session, counter);
    expect(std::ranges::is_sorted(session.markers(), {}, &Marker::time), "markers are in order");
    checkSpans(session);
    checkStacks(session);

    // Each of these costs more than all the rest, so most inputs get none.
    const std::size_t choice = choiceFor(input, 19);
    if (choice == 0)
        saveAndOpen(session);
    else if (choice == 1)
        makeReport(session, counters);
    else if (choice - 2 < exporters().size())
        exportTo(exporters()[choice - 2], {session, counters, allTime});
}

} // namespace countertop::fuzz
