#include "LongSessions.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"

#include <bit>

namespace countertop::benchmark {
namespace {

/// A recording's last tick comes after its end, and is cut there as every reader cuts it.
std::vector<Sample> everySampleOf(const Session& session, CounterIndex counter)
{
    std::vector<Sample> samples;
    for (SampleReader reader(session.series(counter), session.range()); !reader.atEnd(); reader.advance())
        samples.push_back(split(session.catalogue()[counter].kind, reader.current(), session.range()));
    return samples;
}

/// The power of ten that makes all of them whole, but for rounding; zero if there is none.
double scaleToWholeNumbers(std::span<const Sample> samples)
{
    for (int decimals = 0; decimals <= 9; ++decimals) {
        const double scale = std::pow(10, decimals);
        const auto isWhole = [&](const Sample& one) {
            return std::abs(std::remainder(one.value * scale, 1)) <= 1e-15 * std::abs(one.value * scale);
        };
        if (std::ranges::all_of(samples, isWhole))
            return scale;
    }
    return 0;
}

/// As small as CSV gets: no heading, a row for each tick with its end in nanoseconds, and raw integers, not rates.
QByteArray csvOfIntegers(const Session& session)
{
    std::map<Timestamp, QByteArrayList> rows;
    for (const CounterIndex counter : session.catalogue().all()) {
        const std::vector<Sample> samples = everySampleOf(session, counter);
        const double scale = scaleToWholeNumbers(samples);
        for (const Sample& sample : samples) {
            QByteArrayList& row = rows[sample.span.end];
            row.resize(static_cast<qsizetype>(position(counter)));
            row << (scale > 0 ? QByteArray::number(std::llround(sample.value * scale))
                              : QByteArray::number(sample.value, 'g', QLocale::FloatingPointShortest));
        }
    }
    QByteArray csv;
    for (const auto& [end, row] : rows)
        csv += QByteArray::number(qint64{(end - session.range().begin).count()}) + ',' + row.join(',') + '\n';
    return csv;
}

void requireSameSamples(const Session& source, const Session& copy)
{
    const auto isSame = [](const Sample& one, const Sample& other) {
        return one.span == other.span &&
               std::bit_cast<std::int64_t>(one.value) == std::bit_cast<std::int64_t>(other.value);
    };
    for (const CounterIndex counter : source.catalogue().all()) {
        if (!std::ranges::equal(everySampleOf(source, counter), everySampleOf(copy, counter), isSame))
            throw std::runtime_error("the samples of " + source.catalogue()[counter].id.text() + " have changed");
    }
}

double megabytesUnderZstd(const QString& path)
{
    return static_cast<double>(outputOf("zstd", {"-19", "--stdout", path}).size()) / 1e6;
}

void compareWithCsv(const QString& what, Session session, const QString& countertop, const QDir& scratch)
{
    // CSV has no place for them.
    session.setProcesses(nullptr);
    const QString path = scratch.filePath("size.ctop");
    SessionWriter::save(session, path, Overwrite::Yes, session.catalogue().all());
    requireSameSamples(session, openSession(path).session);
    const double ours = static_cast<double>(QFileInfo(path).size()) / 1e6;

    QFile csv(scratch.filePath("size.csv"));
    if (!csv.open(QIODevice::WriteOnly) || csv.write(csvOfIntegers(session)) < 0)
        throw std::runtime_error("there is no room for the CSV");
    csv.close();
    printRow(QString("%1: %2 counters, %3 ticks; CSV of integers")
                 .arg(what)
                 .arg(session.catalogue().size())
                 .arg(session.tally(CounterIndex{0}, allTime).samples),
             ours, megabytesUnderZstd(csv.fileName()), "MB", {.ratio = 1});
    outputOf(countertop, {"export", path, "--format", "csv", "--force", "-o", csv.fileName()});
    printRow("The same; `export --format csv`", ours, megabytesUnderZstd(csv.fileName()), "MB", {.ratio = 1});
}

} // namespace

void measureFileSize(const QString& countertop, const QDir& scratch, QStringList sessions)
{
    if (sessions.isEmpty()) {
        sessions << scratch.filePath("This machine at 1 ms.ctop");
        outputOf(countertop,
                 {"record", "--counters", "*", "--interval", "1ms", "--duration", "38s", "-o", sessions[0]});
    }
    printHeading("File size; all samples came back bit for bit", "Session", "CSV under `zstd -19`");
    for (const QString& path : std::as_const(sessions))
        compareWithCsv(QFileInfo(path).completeBaseName(), openSession(path).session, countertop, scratch);
    compareWithCsv("A simulated hour", Simulation{1h, 32}.inMemory(), countertop, scratch);
}

} // namespace countertop::benchmark
