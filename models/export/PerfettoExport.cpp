#include "models/export/PerfettoExport.h"

#include "models/export/ExportOutput.h"
#include "models/export/ExportText.h"
#include "models/export/Pieces.h"

#include <QCoreApplication>

#include <protozero/pbf_writer.hpp>

namespace countertop {
namespace {

/// The numbers that perfetto_trace.proto gives to fields and constants, by message.
namespace perfetto {
struct Trace {
    static constexpr int packet = 1;
};
struct Packet {
    static constexpr int clockSnapshot = 6, timestamp = 8, sequenceId = 10, trackEvent = 11, trackDescriptor = 60;
};
struct ClockSnapshot {
    static constexpr int clock = 1;
};
struct Clock {
    static constexpr int id = 1, timestamp = 2;
    static constexpr int realTime = 1, bootTime = 6;
};
struct TrackDescriptor {
    static constexpr int uuid = 1, name = 2, parent = 5, counter = 8, description = 14;
};
struct CounterDescriptor {
    static constexpr int unitName = 6;
};
struct Event {
    static constexpr int annotation = 4, type = 9, track = 11, name = 23, doubleValue = 44;
    static constexpr int sliceBegin = 1, sliceEnd = 2, instant = 3, counter = 4;
};
struct Annotation {
    static constexpr int doubleValue = 5, name = 10;
};
} // namespace perfetto

class PerfettoWriter {
public:
    PerfettoWriter(const ExportJob& job, QIODevice& device)
        : m_job(job)
        , m_out(device, job.progress)
        , m_zero(std::min(Timestamp(), job.session.start().time))
    {
    }

    QStringList write()
    {
        writeClocks();
        writeMarkers();
        writeSpans();
        for (const CounterIndex counter : m_job.counters)
            writeCounter(counter);
        m_out.flush();
        QStringList notes = notesOnPartlyCovered(m_partlyCovered);
        if (m_gaps > 0) {
            notes << QCoreApplication::translate(
                         "Export",
                         "Gaps that Perfetto's viewer draws and averages as zero: %1. The tracks that end in 'gaps' "
                         "show where; take means from 'report'.")
                         .arg(m_gaps);
        }
        return notes;
    }

private:
    using Message = protozero::pbf_writer;
    using Track = std::uint64_t;

    template <typename Fill>
    void writePacket(const Fill& fill)
    {
        m_packet.clear();
        {
            Message trace(m_packet);
            Message packet(trace, perfetto::Trace::packet);
            packet.add_uint32(perfetto::Packet::sequenceId, 1);
            fill(packet);
        }
        m_out << m_packet;
    }

    void writeClocks()
    {
        const Anchor start = m_job.session.start();
        writePacket([&](Message& packet) {
            Message snapshot(packet, perfetto::Packet::clockSnapshot);
            for (const auto& [id, time] : {std::pair(perfetto::Clock::bootTime, start.time - m_zero),
                                           std::pair(perfetto::Clock::realTime, start.wallTime.time_since_epoch())}) {
                Message clock(snapshot, perfetto::ClockSnapshot::clock);
                clock.add_uint32(perfetto::Clock::id, id);
                clock.add_uint64(perfetto::Clock::timestamp, std::max(time, Duration()).count());
            }
        });
    }

    Track addTrack(const std::string& name, Track parent = 0, const Counter* counter = nullptr)
    {
        // High enough to stay clear of the ids in a system trace that this one is joined to.
        constexpr Track firstTrack = 0x6374'6f70'0000'0000;
        const Track track = firstTrack + m_tracks++;
        writePacket([&](Message& packet) {
            Message descriptor(packet, perfetto::Packet::trackDescriptor);
            descriptor.add_uint64(perfetto::TrackDescriptor::uuid, track);
            descriptor.add_string(perfetto::TrackDescriptor::name, validUtf8(name));
            if (parent != 0)
                descriptor.add_uint64(perfetto::TrackDescriptor::parent, parent);
            if (counter == nullptr)
                return;
            descriptor.add_string(perfetto::TrackDescriptor::description, validUtf8(nameAndDescriptionOf(*counter)));
            Message(descriptor, perfetto::TrackDescriptor::counter)
                .add_string(perfetto::CounterDescriptor::unitName, symbol(counter->plotted()));
        });
        return track;
    }

    void writeEvent(Track track, Timestamp time, int type, const std::string& name = {}, double value = 0)
    {
        writePacket([&](Message& packet) {
            packet.add_uint64(perfetto::Packet::timestamp, (time - m_zero).count());
            Message event(packet, perfetto::Packet::trackEvent);
            event.add_enum(perfetto::Event::type, type);
            event.add_uint64(perfetto::Event::track, track);
            if (!name.empty())
                event.add_string(perfetto::Event::name, validUtf8(name));
            if (type == perfetto::Event::counter)
                event.add_double(perfetto::Event::doubleValue, value);
            if (type == perfetto::Event::sliceBegin && value > 0) {
                Message units(event, perfetto::Event::annotation);
                units.add_string(perfetto::Annotation::name, "units");
                units.add_double(perfetto::Annotation::doubleValue, value);
            }
        });
    }

    void writeSlice(Track track, TimeRange span, const std::string& name, double units = 0)
    {
        writeEvent(track, span.begin, perfetto::Event::sliceBegin, name, units);
        writeEvent(track, span.end, perfetto::Event::sliceEnd);
    }

    void writeMarkers()
    {
        Track instants = 0;
        // One track's slices have to nest, and ranges need not. Perfetto shows tracks of one name as one.
        std::multimap<Timestamp, Track> freeFrom;
        for (const Marker& marker : markersOf(m_job)) {
            if (!marker.isRange()) {
                instants = instants != 0 ? instants : addTrack("Markers");
                writeEvent(instants, marker.time, perfetto::Event::instant, marker.text);
                continue;
            }
            const bool isOneFree = !freeFrom.empty() && freeFrom.begin()->first <= marker.time;
            const Track track = isOneFree ? freeFrom.extract(freeFrom.begin()).mapped() : addTrack("Ranges");
            freeFrom.emplace(marker.range().end, track);
            writeSlice(track, marker.range(), marker.text);
        }
    }

    void writeSpans()
    {
        struct Lane {
            Track track = 0;
            std::vector<Timestamp> ends;
        };
        // One that crosses another gets a further track of its thread's name.
        constexpr std::size_t mostLanesOfThread = 64;
        std::map<SpanThread, std::vector<Lane>> lanesOf;
        Track group = 0;
        forEachSpan(m_job, [&](const Span& span, const SpanList& list) {
            const SpanThread& thread = list.threads[span.thread];
            std::vector<Lane>& lanes = lanesOf[thread];
            auto lane = std::ranges::find_if(lanes, [&](Lane& one) {
                while (!one.ends.empty() && one.ends.back() <= span.range.begin)
                    one.ends.pop_back();
                return one.ends.empty() || span.range.end <= one.ends.back();
            });
            if (lane == lanes.end()) {
                group = group != 0 ? group : addTrack("Spans");
                lanes.resize(std::min(lanes.size(), mostLanesOfThread - 1));
                lane = lanes.insert(lanes.end(), {addTrack(titleOf(thread), group)});
            }
            lane->ends.push_back(span.range.end);
            writeSlice(lane->track, span.range, list.names[span.name], span.units);
        });
    }

    Track groupOf(const Counter& counter)
    {
        const std::string name =
            labelled(counter.host.empty() ? counter.group.english() : counter.group.english() + " · " + counter.host,
                     m_job.session.catalogue(), counter);
        Track& group = m_groups[name];
        if (group == 0)
            group = addTrack(name.empty() ? "Counters" : name);
        return group;
    }

    void writeCounter(CounterIndex index)
    {
        PieceReader reader(m_job, index);
        Tally piece = reader.next();
        if (piece.isEmpty())
            return;
        const Counter& counter = m_job.counter(index);
        const Track group = groupOf(counter);
        const Track track = addTrack(counter.id.text(), group, &counter);
        Track gaps = 0;
        while (!piece.isEmpty()) {
            writeEvent(track, piece.span.begin, perfetto::Event::counter, {}, piece.knownMean());
            m_partlyCovered += isPartlyCovered(piece, piece.span) ? 1 : 0;
            const Tally next = reader.next();
            const TimeRange gap{piece.span.end, next.isEmpty() ? m_job.range.end : next.span.begin};
            // A value holds until the next one. NaN ends it without being a number, and is NULL in queries.
            if (!gap.isEmpty()) {
                writeEvent(track, gap.begin, perfetto::Event::counter, {}, std::numeric_limits<double>::quiet_NaN());
                ++m_gaps;
                gaps = gaps != 0 ? gaps : addTrack(counter.id.text() + " gaps", group);
                writeSlice(gaps, gap, "No data");
            } else if (next.isEmpty()) {
                writeEvent(track, gap.begin, perfetto::Event::counter, {}, piece.knownMean());
            }
            piece = next;
        }
    }

    const ExportJob& m_job;
    ExportOutput m_out;
    Timestamp m_zero; ///< Perfetto has no time before zero.
    std::string m_packet;
    std::uint64_t m_tracks = 0;
    std::map<std::string, Track> m_groups;
    std::int64_t m_partlyCovered = 0;
    std::int64_t m_gaps = 0;
};

} // namespace

Exporter perfettoExporter()
{
    return {"perfetto", "pftrace", Phrase::tr("Perfetto trace"),
            Phrase::tr("Counter tracks, markers and named ranges, for ui.perfetto.dev."),
            [](const ExportJob& job, QIODevice& out) { return PerfettoWriter(job, out).write(); }};
}

} // namespace countertop
