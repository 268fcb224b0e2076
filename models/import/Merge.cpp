#include "models/import/Merge.h"

#include "models/analysis/FrameStatistics.h"
#include "models/base/TimeText.h"
#include "models/dashboard/Dashboard.h"
#include "models/import/parsing/LogNotes.h"
#include "models/import/parsing/Spool.h"
#include "models/session/Annotations.h"
#include "models/session/Ending.h"
#include "models/session/ProcessHistory.h"
#include "models/spans/SpanTrack.h"
#include "models/stacks/StackTrack.h"

#include <QFileInfo>
#include <QJsonArray>

#include <ranges>
#include <set>

namespace countertop {
namespace {

constexpr Timestamp mergedStart(1s);

class Merger {
    Q_DECLARE_TR_FUNCTIONS(countertop::Merger)

public:
    explicit Merger(std::span<const MergedFile> files)
        : m_files(files)
    {
        const auto& reference = *std::ranges::min_element(files, {}, [](auto& one) { return one.imported.dating; });
        for (const MergedFile& file : files)
            m_starts.push_back(startOf(file, reference) + file.offset);
        m_start = std::ranges::min(m_starts);
        m_dating = reference.imported.dating;
        if (std::ranges::max(m_starts) - m_start > std::chrono::years(10))
            throw Error(tr("The files lie more than ten years apart; check their dates, or give --offset."));
        for (std::size_t file = 0; file < files.size(); ++file)
            admit(file);
    }

    Imported result(const std::function<bool(double)>& progress)
    {
        Spool spool;
        std::vector<std::size_t> series;
        for (const CounterIndex counter : m_catalogue.all()) {
            series.push_back(spool.add(m_catalogue[counter].kind));
            std::ranges::sort(m_pieces[position(counter)], {}, [this](const Piece& one) { return m_starts[one.file]; });
            for (const Piece& piece : m_pieces[position(counter)])
                copy(piece, spool, series.back());
            if (progress && !progress(static_cast<double>(series.size()) / static_cast<double>(m_catalogue.size())))
                throw ImportCancelled();
        }
        Timestamp end = mergedStart;
        for (std::size_t file = 0; file < m_files.size(); ++file)
            end = std::max(end, rangeOf(file).end);
        const std::shared_ptr<SpoolView> blocks = spool.view(series);
        Session session(m_catalogue, {mergedStart, std::max(m_start, WallTime())}, end, blocks);
        annotate(session);
        keepProcesses(session);
        keepSpans(session);
        keepStacks(session);
        return {{std::move(session), RecordingState::Finished, m_notes}, blocks, m_dating};
    }

private:
    struct Piece {
        std::size_t file = 0;
        CounterIndex counter{};
    };

    static QString nameOf(const MergedFile& file) { return QFileInfo(file.path).fileName(); }
    const Session& sessionOf(std::size_t file) const { return m_files[file].imported.saved.session; }
    Duration shiftOf(std::size_t file) const { return rangeOf(file).begin - sessionOf(file).range().begin; }

    TimeRange rangeOf(std::size_t file) const
    {
        const Timestamp begin = mergedStart + (m_starts[file] - m_start);
        return {begin, begin + sessionOf(file).range().length()};
    }

    bool overlap(std::size_t one, std::size_t other) const { return !rangeOf(one).overlap(rangeOf(other)).isEmpty(); }

    WallTime startOf(const MergedFile& file, const MergedFile& reference)
    {
        const Session& ours = file.imported.saved.session;
        const Session& theirs = reference.imported.saved.session;
        const WallTime start = ours.start().wallTimeAt(ours.range().begin);
        const WallTime theirStart = theirs.start().wallTimeAt(theirs.range().begin);
        if (&file == &reference || file.imported.dating == LogDating::Dated)
            return start;
        if (file.imported.dating == LogDating::TimeOfDay) {
            const Duration summerTime =
                (toDateTime(start).offsetFromUtc() - toDateTime(theirStart).offsetFromUtc()) * 1s;
            return start + summerTime + std::chrono::round<std::chrono::days>(theirStart - start);
        }
        if (file.imported.mayHaveBootClock && !ours.range().overlap(theirs.range()).isEmpty() &&
            namesOfImportedLogs(theirs).isEmpty()) {
            m_notes << tr("%1 is taken to have the boot clock of %2, as \"perf record -k boottime\" gives it; --offset "
                          "moves it.")
                           .arg(nameOf(file), nameOf(reference));
            return theirs.start().wallTimeAt(ours.range().begin);
        }
        // Files that were copied together were all "written" at one moment.
        const auto sinceReference =
            QFileInfo(reference.path).lastModified().msecsTo(QFileInfo(file.path).lastModified());
        const bool isBelievable = reference.imported.dating != LogDating::Undated && sinceReference != 0 &&
                                  start < theirStart + theirs.range().length() &&
                                  theirStart < start + ours.range().length();
        m_notes << (isBelievable ? tr("%1 has no clock, so it ends when its file was last written; --offset moves it.")
                                       .arg(nameOf(file))
                                 : tr("%1 has no clock, so it begins together with %2; --offset moves it.")
                                       .arg(nameOf(file), nameOf(reference)));
        return isBelievable ? start : theirStart;
    }

    /// Whether the counter can continue the one of its id, if there is one.
    bool fits(std::size_t file, const Counter& counter) const
    {
        const std::optional<CounterIndex> known = m_catalogue.find(counter.id);
        return !known || (m_catalogue[*known].kind == counter.kind && m_catalogue[*known].unit == counter.unit &&
                          std::ranges::none_of(m_pieces[position(*known)],
                                               [&](const Piece& piece) { return overlap(piece.file, file); }));
    }

    void admit(std::size_t file)
    {
        const Catalogue& catalogue = sessionOf(file).catalogue();
        admitMachine(catalogue);
        for (const QString& caveat : caveats(m_files[file].imported.saved))
            m_notes << tr("%1: %2").arg(nameOf(m_files[file]), caveat);
        if (file > 0 && std::ranges::none_of(std::views::iota(std::size_t{0}, m_files.size()), [&](std::size_t other) {
                return other != file && overlap(file, other);
            })) {
            m_notes << tr("%1 overlaps no other file. If they are of one run, their clocks differ; --offset moves it.")
                           .arg(nameOf(m_files[file]));
        }

        std::set<CounterId> taken;
        for (const CounterIndex index : catalogue.all()) {
            if (!fits(file, catalogue[index]))
                taken.insert(catalogue[index].id);
        }
        const auto rename = [&](CounterId& id) {
            while (taken.contains(id) && m_catalogue.find(id)) {
                id = CounterId(std::to_string(file + 1) + '-' + id.text());
                if (m_catalogue.find(id))
                    taken.insert(id);
            }
        };
        QStringList yielded;
        std::vector<std::pair<Counter, CounterIndex>> admitted;
        for (const CounterIndex index : catalogue.all()) {
            Counter counter = catalogue[index];
            if (counter.role == Role::Headline && taken.contains(counter.id)) {
                yielded << QString::fromStdString(counter.id.text());
            } else if (!counter.derivation) {
                forEachId(counter, rename);
                admitted.emplace_back(std::move(counter), index);
            }
        }
        if (hasRivalFrames(file))
            addOwnPowers(file, admitted, rename);
        for (const auto& [counter, index] : admitted) {
            const std::optional<CounterIndex> known = m_catalogue.find(counter.id);
            const CounterIndex merged = known ? *known : m_catalogue.add(counter);
            m_pieces.resize(m_catalogue.size());
            m_pieces[position(merged)].push_back({file, index});
        }
        if (!yielded.isEmpty())
            m_notes << tr("%1 adds nothing to %2, which an earlier file gives; its own columns are kept.")
                           .arg(nameOf(m_files[file]), LogNotes::listOf(yielded));
    }

    bool hasFrames(std::size_t file) const { return framesOfBusiestProgram(sessionOf(file), allTime).has_value(); }

    bool hasRivalFrames(std::size_t file) const
    {
        return hasFrames(file) &&
               std::ranges::any_of(std::views::iota(std::size_t{0}, m_files.size()), [&](std::size_t other) {
                   return other != file && overlap(file, other) && hasFrames(other);
               });
    }

    /// Copies of its headlines of power, beside its frames.
    void addOwnPowers(std::size_t file, std::vector<std::pair<Counter, CounterIndex>>& admitted,
                      const std::function<void(CounterId&)>& rename)
    {
        m_notes
            << tr("%1 and another file both have frames at one time. If they are different runs, compare them instead.")
                   .arg(nameOf(m_files[file]));
        const Catalogue& catalogue = sessionOf(file).catalogue();
        CounterId frames = catalogue[framesOfBusiestProgram(sessionOf(file), allTime).value_or(CounterIndex())].id;
        rename(frames);
        for (const CounterIndex index : catalogue.all()) {
            Counter own = catalogue[index];
            if (own.role != Role::Headline || own.plotted() != Measure{Unit::Watt})
                continue;
            const CounterId id = ownPowerOf(frames, own.id);
            forEachId(own, rename);
            own.id = id;
            own.role = Role::None;
            own.isPreselected = false;
            admitted.emplace_back(std::move(own), index);
        }
    }

    static void forEachId(Counter& counter, const std::function<void(CounterId&)>& visit)
    {
        visit(counter.id);
        std::ranges::for_each(counter.parts, visit);
        if (counter.containedIn)
            visit(*counter.containedIn);
        if (counter.limitOf)
            visit(*counter.limitOf);
    }

    void admitMachine(const Catalogue& catalogue)
    {
        const bool isSimulated = m_catalogue.machine.simulated || catalogue.machine.simulated;
        if (m_catalogue.machine.cpu.empty() && (!catalogue.machine.cpu.empty() || m_catalogue.machine.gpus.empty()))
            m_catalogue.machine = catalogue.machine;
        m_catalogue.machine.simulated = isSimulated;
        for (const FurtherMachine& further : catalogue.furtherMachines) {
            if (std::ranges::count(m_catalogue.furtherMachines, further.host, &FurtherMachine::host) == 0)
                m_catalogue.furtherMachines.push_back(further);
        }
        for (const Source& source : catalogue.sources) {
            if (std::ranges::count(m_catalogue.sources, source.id, &Source::id) == 0)
                m_catalogue.sources.push_back(source);
        }
    }

    void copy(const Piece& piece, Spool& spool, std::size_t target) const
    {
        const Session& session = sessionOf(piece.file);
        const Series& series = session.series(piece.counter);
        const Duration shift = shiftOf(piece.file);
        for (SampleReader reader(series, session.range()); !reader.atEnd(); reader.advance()) {
            const Sample sample = split(series.kind(), reader.current(), session.range());
            spool.append(target, {{sample.span.begin + shift, sample.span.end + shift}, sample.value});
        }
    }

    void annotate(Session& session) const
    {
        QJsonArray logs;
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            std::vector<Marker> markers(sessionOf(file).markers().begin(), sessionOf(file).markers().end());
            for (Marker& marker : markers)
                marker.time += shiftOf(file);
            session.addMarkers(markers);
            for (const auto& log : sessionOf(file).attachments().value(logsAttachment).toArray())
                logs.append(log);
            for (const QString& name : {QString(Dashboard::attachmentName), notesAttachment, Ending::attachmentName}) {
                if (!session.attachments().contains(name) && sessionOf(file).attachments().contains(name))
                    session.attach(name, sessionOf(file).attachments().value(name));
            }
        }
        session.attach(logsAttachment, logs);
        for (const CounterIndex counter : m_catalogue.all()) {
            for (const auto& [file, index] : m_pieces[position(counter)]) {
                for (const auto& [begin, end] : sessionOf(file).estimates(index).stretches())
                    session.addEstimate(counter, {begin + shiftOf(file), end + shiftOf(file)});
            }
        }
    }

    /// Those of the first file that has any, since two files may tell of the same time.
    void keepProcesses(Session& session) const
    {
        for (std::size_t file = 0; file < m_files.size() && !session.processes(); ++file) {
            if (!sessionOf(file).processes())
                continue;
            const auto history = std::make_shared<ProcessHistory>();
            sessionOf(file).processes()->forEach(sessionOf(file).range(), [&](ProcessSlice slice) {
                slice.span = {slice.span.begin + shiftOf(file), slice.span.end + shiftOf(file)};
                history->add(slice);
            });
            session.setProcesses(history);
        }
    }

    /// Threads of different files are different threads.
    void keepSpans(Session& session) const
    {
        const auto filesWithSpans = std::ranges::count_if(
            m_files, [](const MergedFile& one) { return one.imported.saved.session.spans() != nullptr; });
        const auto track = std::make_shared<SpanTrack>();
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            if (!sessionOf(file).spans())
                continue;
            const std::string prefix = filesWithSpans > 1 ? std::to_string(file + 1) + ": " : "";
            const auto copy = [&, own = sessionOf(file).range(), shift = shiftOf(file)](Span span, const SpanList& list,
                                                                                        SpanListBuilder& merged) {
                span.units = split(Kind::Amount, {span.range, span.units}, own).value;
                span.range = {std::max(span.range.begin, own.begin) + shift, std::min(span.range.end, own.end) + shift};
                merged.add(span, list.names[span.name],
                           {list.threads[span.thread].host, prefix + list.threads[span.thread].name});
            };
            track->appendFrom(*sessionOf(file).spans(), sessionOf(file).range(), copy);
            session.setSpans(track);
        }
    }

    /// Of one time, only the first file's count: another's would be the same work again.
    void keepStacks(Session& session)
    {
        const auto track = std::make_shared<StackTrack>();
        StackListBuilder names;
        std::vector<TimeRange> taken;
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            const std::shared_ptr<const StackTrack>& stacks = sessionOf(file).stacks();
            if (!stacks)
                continue;
            if (session.stacks() && stacks->caveats().lacksTimes != track->caveats().lacksTimes) {
                m_notes << tr("The stacks of %1 are left out, since counts cannot be added to times; open it alone.")
                               .arg(nameOf(m_files[file]));
                continue;
            }
            if (const std::string& host = sessionOf(file).catalogue().machine.hostName;
                !host.empty() && !m_catalogue.machine.hostName.empty() && host != m_catalogue.machine.hostName) {
                m_notes << tr("The stacks of %1 are left out, since they are another machine's; open it alone.")
                               .arg(nameOf(m_files[file]));
                continue;
            }
            const std::string prefix = session.stacks() ? std::to_string(file + 1) + ": " : "";
            const std::vector<TimeRange> parts =
                stacks->caveats().lacksTimes ? std::vector{rangeOf(file)} : partsOutside(taken, rangeOf(file));
            if (parts != std::vector{rangeOf(file)})
                m_notes
                    << tr("The stacks of %1 are left out where an earlier file has some; open it alone to see them.")
                           .arg(nameOf(m_files[file]));
            for (const TimeRange& part : parts) {
                track->appendFrom(
                    *stacks, {part.begin - shiftOf(file), part.end - shiftOf(file)},
                    {.shift = shiftOf(file), .ofThread = [&](const std::string& name) { return prefix + name; }},
                    names);
                taken.push_back(part);
            }
            session.setStacks(track);
        }
    }

    static std::vector<TimeRange> partsOutside(std::vector<TimeRange> taken, TimeRange range)
    {
        std::ranges::sort(taken, {}, &TimeRange::begin);
        taken.push_back({range.end, range.end});
        std::vector<TimeRange> parts;
        for (const TimeRange& one : taken) {
            if (const TimeRange before{range.begin, std::min(one.begin, range.end)}; !before.isEmpty())
                parts.push_back(before);
            range.begin = std::max(range.begin, one.end);
        }
        return parts;
    }

    std::span<const MergedFile> m_files;
    std::vector<WallTime> m_starts; ///< By file.
    WallTime m_start;
    LogDating m_dating = LogDating::Dated;
    Catalogue m_catalogue;
    std::vector<std::vector<Piece>> m_pieces; ///< By merged counter.
    QStringList m_notes;
};

std::optional<Imported> partAmong(const Imported& many, std::span<const MergedFile> files)
{
    WallTime begin = WallTime::max();
    WallTime end = WallTime::min();
    for (const MergedFile& other : files) {
        const Session& session = other.imported.saved.session;
        begin = other.imported.during ? begin : std::min(begin, session.start().wallTimeAt(session.range().begin));
        end = other.imported.during ? end : std::max(end, session.start().wallTimeAt(session.range().end));
    }
    return many.during && begin < end ? many.during(begin, end) : std::nullopt;
}

} // namespace

Imported mergeFiles(std::span<const MergedFile> files, const std::function<bool(double)>& progress)
{
    if (files.size() == 1 && files.front().offset == 0s)
        return files.front().imported;
    std::vector<MergedFile> chosen(files.begin(), files.end());
    for (MergedFile& file : chosen) {
        if (std::optional<Imported> ofTheirTime = partAmong(file.imported, files))
            file.imported = std::move(*ofTheirTime);
    }
    return Merger(chosen).result(progress);
}

} // namespace countertop
