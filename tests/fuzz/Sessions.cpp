#include "models/base/Error.h"
#include "models/series/TimesPatch.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"

#include <sqlite3.h>
#include <zstd.h>

#include <cstring>

// Mutations would never get past a frame's checksum or SQLite's pages, so inputs hold what lies inside them.

namespace countertop::fuzz {
namespace {

const QByteArray cellSeparator = "\t|";

QByteArray framed(const QByteArray& columns)
{
    static const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray frame(static_cast<qsizetype>(ZSTD_compressBound(columns.size())), '\0');
    frame.resize(static_cast<qsizetype>(
        ZSTD_compress2(context.get(), frame.data(), frame.size(), columns.data(), columns.size())));
    return frame;
}

/// "z" and a frame's contents, or "b" and any other blob.
QByteArray cellOfBlob(const QByteArray& blob)
{
    QByteArray columns(1 << 20, '\0');
    const std::size_t size = ZSTD_decompress(columns.data(), columns.size(), blob.data(), blob.size());
    return ZSTD_isError(size) != 0 ? 'b' + blob : 'z' + columns.left(static_cast<qsizetype>(size));
}

QByteArray blobOfCell(const QByteArray& cell)
{
    return cell.startsWith('z') ? framed(cell.mid(1)) : cell.mid(1);
}

std::vector<Sample> steadySamples(int count, double step)
{
    std::vector<Sample> samples;
    samples.reserve(count);
    for (int row = 0; row < count; ++row)
        samples.push_back({{Timestamp(1s + row * 100ms), Timestamp(1100ms + row * 100ms)}, step * (row % 4)});
    return samples;
}

/// Whatever `decode` accepts must come back from `again` as it was.
template <typename Decode, typename Again>
void checkRoundTrip(Decode decode, Again again)
{
    decltype(decode()) items;
    try {
        items = decode();
    } catch (const DamagedData&) {
        return;
    }
    expect(items.empty() || again(items) == items, "what was decoded can be stored");
}

/// Also the encoder chooses its ways by the data.
void checkValuesSurvive(const QByteArray& bytes)
{
    std::vector<Sample> samples = steadySamples(static_cast<int>(bytes.size() / 8), 0);
    for (std::size_t row = 0; row < samples.size(); ++row)
        std::memcpy(&samples[row].value, bytes.constData() + 8 * row, 8);
    std::erase_if(samples, [](const Sample& one) { return !(std::abs(one.value) <= 1e30); });
    expect(samples.empty() || decodeSamples(BlockEncoder().encode(samples)) == samples, "samples come back");
}

/// Past the checksum that ties a patch to its base.
void checkPatch(const QByteArray& blob)
{
    std::vector<TimeRange> base;
    for (const Sample& sample : steadySamples(40, 0))
        base.push_back(sample.span);
    const auto samplesAt = [](const std::vector<TimeRange>& spans) {
        std::vector<Sample> samples(spans.size());
        std::ranges::transform(spans, samples.begin(), [](TimeRange span) { return Sample{span, 1}; });
        return samples;
    };
    checkRoundTrip([&] { return samplesAt(patched(base, ColumnReader(blob, 1000).takeIntegers())); },
                   [&](const std::vector<Sample>& all) {
                       BlockEncoder encoder(BlockEncoder::Sharing::SimilarTimes);
                       encoder.encode(samplesAt(base));
                       return decodeSamples(encoder.encode(all));
                   });
}

/// SQLite itself, for cells of any type in any column.
class RawDatabase {
public:
    explicit RawDatabase(const QString& path, const char* options = "")
    {
        sqlite3* database = nullptr;
        sqlite3_open_v2("file:" + QFile::encodeName(path).toPercentEncoding("/") + options, &database,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, nullptr);
        m_database.reset(database);
    }

    /// A cell is "i" and a number, "t" and a text, or a blob.
    QList<QList<QByteArray>> run(const QByteArray& sql, const QList<QByteArray>& cells = {})
    {
        sqlite3_stmt* statement = nullptr;
        sqlite3_prepare_v2(m_database.get(), sql, -1, &statement, nullptr);
        for (int place = 1; place <= std::min<qsizetype>(cells.size(), sqlite3_bind_parameter_count(statement));
             ++place)
            bind(statement, place, cells[place - 1]);
        QList<QList<QByteArray>> rows;
        while (statement != nullptr && sqlite3_step(statement) == SQLITE_ROW) {
            rows.emplace_back();
            for (int column = 0; column < sqlite3_column_count(statement); ++column)
                rows.last() << cellIn(statement, column);
        }
        sqlite3_finalize(statement);
        return rows;
    }

    QList<QByteArray> tables()
    {
        QList<QByteArray> names;
        for (const QList<QByteArray>& row : run("SELECT name FROM sqlite_master WHERE type = 'table'"))
            names << row.first().mid(1);
        return names;
    }

private:
    static void bind(sqlite3_stmt* statement, int place, const QByteArray& cell)
    {
        const QByteArray bytes = blobOfCell(cell);
        if (cell.startsWith('i'))
            sqlite3_bind_int64(statement, place, bytes.toLongLong());
        else if (cell.startsWith('t'))
            sqlite3_bind_text64(statement, place, bytes.constData(), bytes.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
        else if (!cell.isEmpty())
            sqlite3_bind_blob64(statement, place, bytes.constData(), bytes.size(), SQLITE_TRANSIENT);
    }

    static QByteArray cellIn(sqlite3_stmt* statement, int column)
    {
        const int type = sqlite3_column_type(statement, column);
        const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
        const QByteArray bytes(data, sqlite3_column_bytes(statement, column));
        if (type == SQLITE_BLOB)
            return cellOfBlob(bytes);
        return type == SQLITE_NULL ? QByteArray() : (type == SQLITE_INTEGER ? "i" : "t") + bytes;
    }

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database{nullptr, &sqlite3_close};
};

/// A part for each row: its table's name, and its cells.
QByteArray rowsOfSession(const QString& path)
{
    RawDatabase database(path, "?immutable=1");
    QList<QByteArray> parts{"version" + cellSeparator + database.run("PRAGMA user_version").value(0).value(0)};
    for (const QByteArray& table : database.tables()) {
        for (const QList<QByteArray>& row : database.run("SELECT * FROM " + table))
            parts << table + cellSeparator + row.join(cellSeparator);
    }
    return parts.join(partSeparator);
}

QString savedAnew(const Session& session)
{
    const QString path = scratchFile("anew.ctop", {});
    QFile::remove(path);
    SessionWriter::save(session, path, Overwrite::No);
    return path;
}

/// Today's tables without a row, in small pages.
struct EmptySession {
    QByteArray bytes;
    QMap<QByteArray, QByteArray> insertions; ///< By table.

    EmptySession()
    {
        const QString path = savedAnew(openSession(test::fixturePath("format-5-spans.ctop")).session);
        RawDatabase database(path);
        for (const QByteArray& table : database.tables()) {
            const qsizetype columns = database.run("PRAGMA table_info(" + table + ')').size();
            insertions[table] = "INSERT INTO " + table + " VALUES (?" + QByteArray(",?").repeated(columns - 1) + ')';
            database.run("DELETE FROM " + table);
        }
        for (const char* sql : {"PRAGMA journal_mode = OFF", "PRAGMA page_size = 1024", "VACUUM"})
            database.run(sql);
        bytes = test::contentsOf(path);
    }
};

/// Beside rows, a part may be "version", or "patch" with an offset in the file and the bytes to put there.
QString sessionOfRows(const QByteArray& input)
{
    static const EmptySession empty;
    const QString path = scratchFile("session.ctop", empty.bytes);
    QList<QList<QByteArray>> patches;
    {
        RawDatabase database(path);
        for (const char* sql : {"PRAGMA journal_mode = MEMORY", "PRAGMA synchronous = OFF", "BEGIN"})
            database.run(sql);
        for (const QByteArray& part : splitInput(input)) {
            const QList<QByteArray> cells = splitInput(part, cellSeparator);
            if (cells.first() == "version")
                database.run("PRAGMA user_version = " + QByteArray::number(cells.value(1).mid(1).toInt()));
            else if (cells.first() == "patch")
                patches << cells;
            else if (empty.insertions.contains(cells.first()))
                database.run(empty.insertions[cells.first()], cells.mid(1));
        }
        database.run("COMMIT");
    }
    QFile file(path);
    for (const QList<QByteArray>& patch : patches) {
        if ((file.isOpen() || file.open(QIODevice::ReadWrite)) && file.seek(patch.value(1).toUInt() % file.size()))
            file.write(patch.value(2));
    }
    return path;
}

} // namespace

void readBlocks(const QByteArray& input)
{
    const QList<QByteArray> parts = splitInput(input);
    const QByteArray first = blobOfCell(parts.first());
    if (parts.size() > 1) {
        const EncodedBlock block{std::make_shared<QByteArray>(first), blobOfCell(parts[1])};
        checkRoundTrip([&] { return decodeSamples(block); },
                       [](const std::vector<Sample>& all) { return decodeSamples(BlockEncoder().encode(all)); });
        checkRoundTrip([&] { return decodeSummaries(block); },
                       [](const std::vector<Tally>& all) { return decodeSummaries(BlockEncoder().encode(all)); });
        return;
    }
    const auto asTuples = [](const std::vector<Record>& records) {
        std::vector<std::tuple<CounterIndex, bool, Sample>> tuples;
        tuples.reserve(records.size());
        for (const Record& one : records)
            tuples.emplace_back(one.counter, one.extendsPrevious, one.sample);
        return tuples;
    };
    checkRoundTrip(
        [&] { return asTuples(decodeJournal(first)); },
        [&](const auto& /*tuples*/) { return asTuples(decodeJournal(encodeJournal(decodeJournal(first)))); });
    checkRoundTrip([&] { return ProcessBlock{{Timestamp(-1h), latestStoredTime}, first}.slices(); },
                   [](const std::vector<ProcessSlice>& all) { return ProcessBlock::of(all).slices(); });
    checkPatch(first);
    checkValuesSurvive(input);
}

QList<QByteArray> blockSeeds()
{
    QList<QByteArray> seeds;
    const auto add = [&](const EncodedBlock& block) {
        seeds << cellOfBlob(*block.times) + partSeparator + cellOfBlob(block.values);
    };
    for (const double step : {0.0, 1.25, 1.0 / 3}) {
        std::vector<Sample> samples = steadySamples(9, step);
        samples[4].span.begin += fromSeconds(step / 100);
        std::vector<Tally> summaries;
        std::vector<Record> records;
        for (const Sample& sample : samples) {
            summaries.push_back(Tally::of(Kind::Amount, sample));
            records.push_back({static_cast<CounterIndex>(records.size() % 2), records.size() == 3, sample});
        }
        add(BlockEncoder().encode(samples));
        add(BlockEncoder().encode(summaries));
        seeds << cellOfBlob(encodeJournal(records));
    }
    add(BlockEncoder().encode(steadySamples(40, 1.0 / 3)));
    ColumnWriter patch;
    patch.addIntegers(std::vector<std::int64_t>{0, 10, 0, 150'000'000, 2, 28, 0, 0});
    seeds << cellOfBlob(patch.compressed());
    const ProcessSlice slice{
        {Timestamp(1s), Timestamp(3s)}, 3s, 1s, {{"make", "make -j", "", ProcessId{7}, 1s, 2s}, {"game", "", "gpu"}}};
    return seeds << cellOfBlob(ProcessBlock::of({&slice, 1}).bytes);
}

void readSession(const QByteArray& input)
{
    const QString path = sessionOfRows(input);
    std::optional<SavedSession> saved;
    try {
        saved = openSession(path);
    } catch (const Error& error) {
        expect(error.message().contains(path), "a refusal names the file");
        return;
    }
    checkSession(saved->session, input);
}

QList<QByteArray> sessionSeeds()
{
    QList<QByteArray> seeds;
    for (const QString& path : projectFiles("tests/fixtures/*.ctop"))
        seeds << rowsOfSession(path);

    // Long enough to have summaries.
    Catalogue catalogue;
    const CounterIndex energy = catalogue.add({.id = CounterId("energy"), .kind = Kind::Amount, .unit = Unit::Joule});
    Session session(catalogue, {Timestamp(1s), {}}, Timestamp(1s));
    for (Sample sample : steadySamples(8200, 0)) {
        sample.value = 0.5;
        const Record record{energy, false, sample};
        session.append({&record, 1}, sample.span.end);
    }
    const QByteArray rows = rowsOfSession(savedAnew(session));
    return seeds << rows << rows + partSeparator + "patch" + cellSeparator + "3000" + cellSeparator + "torn";
}

} // namespace countertop::fuzz
