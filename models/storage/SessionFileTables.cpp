#include "acquisition/stream/CatalogueJson.h"
#include "models/dashboard/Dashboard.h"
#include "models/session/Ending.h"
#include "models/spans/SpanTrack.h"
#include "models/stacks/StackCodec.h"
#include "models/stacks/StackTrack.h"
#include "models/storage/ProcessTable.h"
#include "models/storage/Salvage.h"
#include "models/storage/SessionFile.h"
#include "models/storage/SessionFormat.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace countertop {

SavedSession SessionFile::readSnapshot(bool mayGrow)
{
    m_database.execute("PRAGMA query_only = 1");
    // While this stands on its row, all that is read is of one moment.
    Statement head = m_database.prepare("SELECT start_ns, end_ns, wall_clock_ns, finished, description FROM session");
    if (!head.step())
        throw DamagedData();
    const Anchor start{checkedTime(head.integer(0)), WallTime(checkedTime(head.integer(2)).time_since_epoch())};
    const Timestamp statedEnd = checkedTime(head.integer(1));
    const bool isFinished = head.integer(3) != 0;
    const QByteArray description = head.bytes(4);
    if (description.size() > longestDefinition || !m_allowance.takeJson(description))
        throw DamagedData();
    std::optional<Catalogue> described = catalogueFromJsonText(description.toStdString());
    if (!described)
        throw DamagedData();
    Catalogue& catalogue = *described;

    readCounters(catalogue);
    m_journal.resize(catalogue.size());
    const Timestamp end = std::max({start.time, statedEnd, readJournal()});
    try {
        if (mayGrow)
            m_lastBlock = m_database.integer("SELECT max(id) FROM blocks");
    } catch (const DatabaseError&) {
        noteDamage(0);
    }
    Session session(std::move(catalogue), start, end, shared_from_this());
    session.addMarkers(readMarkers());
    readEstimates(session);
    readAttachments(session);
    session.setProcesses(ProcessTable::read(m_database, [this] { noteDamage(0); }));
    readSpans(session);
    readStacks(session);
    head.reset();
    if (session.attachments().contains(Dashboard::attachmentName))
        session.setCatalogue(Dashboard::of(session).appliedTo(session.catalogue()));
    if (!isFinished)
        Ending::markUnfinished(session);
    return {std::move(session), isFinished ? RecordingState::Finished : RecordingState::Interrupted, m_faults};
}

void SessionFile::readTable(const char* table, const char* columns, const std::function<bool(const Statement&)>& visit)
{
    bool isWithinLimits = true;
    bool isSound = true;
    const bool hasAllRows = salvageRows(m_database, table, columns, [&](const Statement& row) {
        try {
            isWithinLimits = visit(row);
        } catch (const DamagedData&) {
            isSound = false;
        }
        return isWithinLimits;
    });
    if (!hasAllRows || !isSound) {
        m_faults << SessionFormat::tr("Its table '%1' is damaged, and some of it is missing; copy the file again if "
                                      "you can.")
                        .arg(table);
    }
    if (!isWithinLimits)
        m_faults
            << SessionFormat::tr("Its table '%1' is past Countertop's limits, and the rest is left out.").arg(table);
}

void SessionFile::readCounters(Catalogue& catalogue)
{
    readTable("counters", "definition", [&](const Statement& row) {
        const QByteArray text = row.bytes(1);
        if (catalogue.size() == mostStoredCounters || text.size() > longestDefinition || !m_allowance.takeJson(text))
            return false;
        const std::optional<Counter> counter = counterFromJsonText(text.toStdString());
        const std::int64_t number = row.integer(0);
        if (!counter || catalogue.find(counter->id) || number <= (m_numbers.empty() ? -1 : m_numbers.back()) ||
            std::cmp_greater_equal(number, mostStoredCounters))
            throw DamagedData();
        catalogue.add(*counter);
        m_numbers.push_back(number);
        return true;
    });
    if (catalogue.size() == 0 && !m_faults.isEmpty())
        throw DamagedData();
}

std::optional<CounterIndex> SessionFile::counterNumbered(std::int64_t number) const
{
    const auto found = std::ranges::lower_bound(m_numbers, number);
    if (found == m_numbers.end() || *found != number)
        return std::nullopt;
    return static_cast<CounterIndex>(found - m_numbers.begin());
}

Timestamp SessionFile::readJournal()
{
    Timestamp end;
    std::size_t recordCount = 0;
    int damagedRows = 0;
    readTable("journal", "end_ns, data", [&](const Statement& row) {
        const QByteArray blob = row.bytes(2);
        if (damagedRows == mostDamagedJournalRows || !m_allowance.takeUnpacked(blob))
            return false;
        try {
            end = std::max(end, checkedTime(row.integer(1)));
            const std::vector<Record> records = decodeJournal(blob);
            recordCount += records.size();
            if (recordCount > mostJournalRecords)
                return false;
            for (const Record& record : records) {
                if (const auto counter = counterNumbered(static_cast<std::int64_t>(record.counter)))
                    m_journal[position(*counter)].push_back(record);
            }
        } catch (const DamagedData&) {
            noteDamage(-++damagedRows);
        }
        return true;
    });
    return end;
}

std::vector<Marker> SessionFile::readMarkers()
{
    std::vector<Marker> markers;
    readTable("markers", "time_ns, text, length_ns", [&](const Statement& row) {
        const QByteArray text = row.bytes(2);
        if (markers.size() == mostStoredMarkers || text.size() > longestStoredMarker ||
            !m_allowance.takeText(text.size()))
            return false;
        const Timestamp time = checkedTime(row.integer(1));
        const Duration length = checkedTime(row.integer(3)).time_since_epoch();
        if (length > latestStoredTime - time)
            throw DamagedData();
        markers.push_back({time, text.toStdString(), length});
        return true;
    });
    std::ranges::stable_sort(markers, {}, &Marker::time);
    return markers;
}

void SessionFile::readAttachments(Session& session)
{
    std::size_t count = 0;
    readTable("attachments", "name, json", [&](const Statement& row) {
        const QByteArray name = row.bytes(1);
        // Qt reads no bare string or number.
        const QByteArray list = '[' + row.bytes(2) + ']';
        if (++count > mostStoredAttachments || !m_allowance.takeText(name.size()) || !m_allowance.takeJson(list))
            return false;
        const QJsonArray value = QJsonDocument::fromJson(list).array();
        if (value.size() != 1)
            throw DamagedData();
        session.attach(QString::fromUtf8(name), value.first());
        return true;
    });
}

void SessionFile::readSpans(Session& session)
{
    if (!SessionFormat::hasSpanTables(m_database))
        return;
    const auto track = std::make_shared<SpanTrack>();
    std::size_t sketched = 0;
    readTable("span_sketches", "grain_ns, data", [&](const Statement& row) {
        const QByteArray blob = row.bytes(2);
        if (sketched > mostSketchedInFile || !m_allowance.takeUnpacked(blob))
            return false;
        SpanList sketch = decodeSpans(blob);
        sketched += 8 + sketch.spans.size() + sketch.names.size() + 2 * sketch.threads.size();
        const auto file = shared_from_this();
        track->add(std::make_shared<const SpanBlock>(
            std::move(sketch), checkedTime(row.integer(1)).time_since_epoch(),
            SpanBlock::Store{std::bind_front(&SessionFile::readBlob, file, "SELECT data FROM span_blocks WHERE id = ?",
                                             row.integer(0)),
                             [file] { file->noteDamage(0); }}));
        return true;
    });
    SpanList faults;
    readTable("span_faults", "count", [&](const Statement& row) {
        if (row.integer(0) < 0 || row.integer(0) >= SpanFaults::KindCount || row.integer(1) < 0)
            throw DamagedData();
        faults.faults.counts.at(row.integer(0)) = std::min<std::int64_t>(row.integer(1), 1LL << 50);
        return true;
    });
    track->append(faults);
    session.setSpans(track);
}

void SessionFile::readStacks(Session& session)
{
    if (!SessionFormat::hasStackTables(m_database))
        return;
    const auto track = std::make_shared<StackTrack>();
    readTable("stack_names", "data", [&](const Statement& row) {
        const QByteArray blob = row.bytes(1);
        const StackNameCounts counts = StackNameCounts::of(track->names());
        if (counts.functions > mostStackFunctions || counts.frames > mostStackFrames ||
            counts.threads > mostStackThreads || !m_allowance.takeUnpacked(blob))
            return false;
        track->append(decodeStackNames(blob, counts));
        return true;
    });
    readTable("stack_samples", "first_ns, last_ns", [&](const Statement& row) {
        const auto file = shared_from_this();
        track->add({checkedTime(row.integer(1)), checkedTime(row.integer(2)),
                    std::bind_front(&SessionFile::readBlob, file, "SELECT data FROM stack_samples WHERE id = ?",
                                    row.integer(0)),
                    [file] { file->noteDamage(0); }});
        return track->blocks().size() < mostStackBlocks;
    });
    session.setStacks(track);
}

QByteArray SessionFile::readBlob(const char* query, std::int64_t row)
{
    const std::lock_guard lock(m_mutex);
    try {
        if (Statement found = m_database.prepare(query); found.with(row).step())
            return found.bytes(0);
    } catch (const DatabaseError&) {
        throw DamagedData();
    }
    throw DamagedData();
}

void SessionFile::readEstimates(Session& session)
{
    Statement rows = m_database.prepare("SELECT counter, begin_ns, end_ns FROM estimates ORDER BY counter, begin_ns");
    try {
        for (std::size_t count = 0; rows.step(); ++count) {
            const TimeRange span{checkedTime(rows.integer(1)), checkedTime(rows.integer(2))};
            if (count == mostStoredEstimates || span.isEmpty())
                throw DamagedData();
            if (const std::optional<CounterIndex> counter = counterNumbered(rows.integer(0)))
                session.addEstimate(*counter, span);
        }
    } catch (const DatabaseError&) {
        noteDamage(0);
    } catch (const DamagedData&) {
        noteDamage(0);
    }
}

} // namespace countertop
