#include "models/export/FirefoxExport.h"

#include "models/base/JsonText.h"
#include "models/base/Language.h"
#include "models/base/Quantity.h"
#include "models/export/ExportOutput.h"
#include "models/export/ExportText.h"
#include "models/export/FirefoxStacks.h"
#include "models/export/Pieces.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace countertop {
namespace {

/// The profiler upgrades any older version to its own, so these need never change.
constexpr int processedProfileVersion = 55;
constexpr int geckoProfileVersion = 31;
constexpr double joulesInPicowattHour = 3.6e-9;

/// A thread that was never sampled, up to its markers.
constexpr std::string_view emptyFirefoxThread =
    R"("isMainThread":true,"showMarkersInTimeline":true,"tid":0,)"
    R"("samples":{"length":0,"stack":[],"time":[],"weight":null,"weightType":"samples"},)"
    R"("stackTable":{"length":0,"frame":[],"prefix":[]},)"
    R"("frameTable":{"length":0,"address":[],"inlineDepth":[],"category":[],"subcategory":[],"func":[],)"
    R"("nativeSymbol":[],"innerWindowID":[],"line":[],"column":[]},)"
    R"("funcTable":{"length":0,"name":[],"isJS":[],"relevantForJS":[],"resource":[],"fileName":[],"lineNumber":[],)"
    R"("columnNumber":[]})";

/// Without its braces, so that more members can follow.
std::string membersOf(const QJsonObject& object)
{
    return jsonText(object, QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

class FirefoxWriter {
public:
    FirefoxWriter(const ExportJob& job, QIODevice& device)
        : m_job(job)
        , m_out(device, job.progress)
        , m_markers(markersOf(job))
    {
        for (const CounterIndex counter : job.counters) {
            const Tally first = PieceReader(job, counter).next();
            if (first.isEmpty())
                continue;
            m_interval = std::min(m_interval, first.span.length());
            const bool isPower = job.counter(counter).plotted() == Measure{Unit::Watt} && !job.counter(counter).limitOf;
            (isPower ? m_powers : m_graphs).push_back(counter);
        }
        forEachSpan(job, [this](const Span& span, const SpanList& list) {
            for (const std::string& text : {list.names[span.name], countertop::titleOf(list.threads[span.thread])}) {
                if (m_placeOfSpanText.try_emplace(text, m_spanTexts.size()).second)
                    m_spanTexts << QString::fromStdString(text);
            }
        });
    }

    QStringList write()
    {
        m_out << R"({"meta":{)" << membersOf(meta()) << R"(},"libs":[],"pages":[],"counters":[)";
        for (const CounterIndex& counter : m_powers) {
            m_out << (&counter == m_powers.data() ? "{" : ",{");
            writePowerTrack(counter);
            m_out << "}";
        }
        m_out << R"(],"threads":[{)" << firefoxThreadBasics << "," << emptyFirefoxThread << ","
              << membersOf(threadNames()) << R"(,"markers":{)";
        const std::int64_t markers = writeMarkerTable();
        m_out << "}}";
        writeFirefoxStacks(m_job, m_out);
        m_out << "]}\n";
        m_out.flush();

        constexpr std::int64_t comfortableMarkers = 2'000'000;
        QStringList notes = notesOnPartlyCovered(partlyCoveredValues());
        if (markers > comfortableMarkers) {
            notes << QCoreApplication::translate("Export",
                                                 "A browser may not manage this many values (%1); a window or "
                                                 "fewer counters make a smaller file.")
                         .arg(markers);
        }
        return notes;
    }

private:
    enum class Type : std::uint8_t { Marker, Gap, Value, OfSpan };

    struct Row {
        Type type;
        std::size_t
            name; ///< In the thread's strings: the graphs, the power tracks, each marker, and then the spans' texts.
        TimeRange span;
        double value = 0;
        std::size_t spanName = 0;
    };

    double inMilliseconds(Timestamp time) const
    {
        return std::chrono::duration<double, std::milli>(time - m_job.session.start().time).count();
    }

    QString titleOf(CounterIndex index) const
    {
        const Counter& counter = m_job.counter(index);
        return QString::fromStdString(labelled(counter.id.text(), m_job.session.catalogue(), counter));
    }

    static QJsonObject plainSchema(const QString& name)
    {
        return {{"name", name},
                {"display", QJsonArray{"marker-chart", "marker-table", "timeline-overview"}},
                {"fields", QJsonArray()}};
    }

    /// The chart has a row for each name of a marker, which here is a thread, and stacks those that overlap.
    static QJsonObject spanSchema()
    {
        QJsonObject schema = plainSchema("Span");
        schema["display"] = QJsonArray{"marker-chart", "marker-table"};
        schema["chartLabel"] = schema["tooltipLabel"] = schema["tableLabel"] = "{marker.data.name}";
        schema["fields"] = QJsonArray{QJsonObject{{"key", "name"}, {"label", "Span"}, {"format", "unique-string"}},
                                      QJsonObject{{"key", "units"}, {"label", "Units"}, {"format", "decimal"}}};
        return schema;
    }

    QJsonObject graphSchema(std::size_t graph) const
    {
        constexpr std::array colours{"blue", "green", "purple", "teal", "magenta", "ink"};
        const Counter& counter = m_job.counter(m_graphs[graph]);
        // The profiler would show a number with three decimals at most.
        const QJsonObject field{{"key", "text"}, {"label", "Value"}, {"format", "string"}};
        const QJsonObject bars{{"key", "value"}, {"type", "bar"}, {"color", colours.at(graph % colours.size())}};
        return {{"name", QString("c%1").arg(graph)},
                {"description", QString::fromStdString(nameAndDescriptionOf(counter))},
                {"display", QJsonArray()},
                {"fields", QJsonArray{field}},
                {"graphs", QJsonArray{bars}}};
    }

    QJsonObject meta() const
    {
        QJsonArray schemas{plainSchema("Marker"), plainSchema("Gap")};
        if (!m_spanTexts.isEmpty())
            schemas.append(spanSchema());
        for (std::size_t graph = 0; graph < m_graphs.size(); ++graph)
            schemas.append(graphSchema(graph));
        const QJsonObject category{{"name", "Other"}, {"color", "grey"}, {"subcategories", QJsonArray{"Other"}}};
        const Catalogue& catalogue = m_job.session.catalogue();
        using Milliseconds = std::chrono::duration<double, std::milli>;
        return {{"version", geckoProfileVersion},
                {"preprocessedProfileVersion", processedProfileVersion},
                {"product", catalogue.isSimulated() ? "Countertop (simulated)" : "Countertop"},
                {"importedFrom", "Countertop " COUNTERTOP_VERSION},
                {"oscpu", QString::fromStdString(catalogue.machine.system)},
                {"CPUName", QString::fromStdString(catalogue.machine.cpu)},
                {"startTime", Milliseconds(m_job.session.start().wallTime.time_since_epoch()).count()},
                {"profilingStartTime", inMilliseconds(m_job.range.begin)},
                {"profilingEndTime", inMilliseconds(m_job.range.end)},
                {"interval",
                 Milliseconds(m_job.session.stacks() ? std::min<Duration>(m_interval, 1ms) : m_interval).count()},
                {"processType", 0},
                {"stackwalk", 0},
                {"symbolicated", true},
                {"symbolicationNotSupported", true},
                {"usesOnlyOneStackType", true},
                {"sourceCodeIsNotOnSearchfox", true},
                {"categories", QJsonArray{category}},
                {"markerSchema", schemas}};
    }

    QJsonObject threadNames() const
    {
        QJsonArray strings;
        for (const CounterIndex counter : m_graphs)
            strings.append(titleOf(counter));
        for (const CounterIndex counter : m_powers)
            strings.append("No data: " + titleOf(counter));
        for (const Marker& marker : m_markers)
            strings.append(QString::fromStdString(marker.text));
        for (const QString& text : m_spanTexts)
            strings.append(text);
        const std::string& host = m_job.session.catalogue().machine.hostName;
        const QString name = host.empty() ? QString("Countertop") : QString::fromStdString(host);
        return {{"name", name}, {"processName", name}, {"stringArray", strings}};
    }

    /// Calls `visit` with the end of each stretch and its energy. The first stretch only starts the clock.
    template <typename Visit>
    void forEachEnergy(CounterIndex counter, const Visit& visit) const
    {
        PieceReader reader(m_job, counter);
        Timestamp end = Timestamp::min();
        for (Tally piece = reader.next(); !piece.isEmpty(); piece = reader.next()) {
            // The profiler joins points with lines, so a gap has a zero at its start too.
            if (end != Timestamp::min() && piece.span.begin > end + 1us)
                visit(end + 1us, 0.0);
            // The format has no unknown. Without this, the next energy would be spread over the gap.
            if (piece.span.begin > end)
                visit(piece.span.begin, 0.0);
            end = piece.span.end;
            visit(end, piece.integral);
        }
    }

    template <typename Visit>
    void forEachRow(const Visit& visit) const
    {
        std::size_t name = 0;
        for (const CounterIndex counter : m_graphs) {
            PieceReader reader(m_job, counter);
            for (Tally piece = reader.next(); !piece.isEmpty(); piece = reader.next())
                visit(Row{Type::Value, name, piece.span, piece.knownMean()});
            ++name;
        }
        for (const CounterIndex counter : m_powers) {
            PieceReader reader(m_job, counter);
            for (Tally piece = reader.next(), next = reader.next(); !next.isEmpty();
                 piece = std::exchange(next, reader.next())) {
                if (next.span.begin > piece.span.end)
                    visit(Row{Type::Gap, name, {piece.span.end, next.span.begin}});
            }
            ++name;
        }
        for (const Marker& marker : m_markers)
            visit(Row{Type::Marker, name++, marker.range()});
        forEachSpan(m_job, [&](const Span& span, const SpanList& list) {
            visit(Row{Type::OfSpan, name + m_placeOfSpanText.at(countertop::titleOf(list.threads[span.thread])),
                      span.range, span.units, name + m_placeOfSpanText.at(list.names[span.name])});
        });
    }

    /// Tables are stored by column. Going over the samples once for each keeps them out of memory.
    template <typename ForEach, typename WriteCell>
    std::int64_t writeColumn(std::string_view name, const ForEach& forEach, const WriteCell& writeCell)
    {
        std::int64_t length = 0;
        m_out << "\"" << name << "\":[";
        forEach([&](const auto&... row) {
            m_out << (length++ == 0 ? "" : ",");
            writeCell(row...);
        });
        m_out << "],";
        return length;
    }

    void writePowerTrack(CounterIndex counter)
    {
        m_out << membersOf({{"name", titleOf(counter)},
                            {"category", "power"},
                            {"description", QString::fromStdString(nameAndDescriptionOf(m_job.counter(counter)))},
                            {"color", "orange"},
                            {"pid", "0"},
                            {"mainThreadIndex", 0}})
              << R"(,"samples":{)";
        const auto stretches = [&](const auto& visit) { forEachEnergy(counter, visit); };
        writeColumn("time", stretches, [&](Timestamp end, double /*joules*/) { m_out << inMilliseconds(end); });
        const std::int64_t length = writeColumn(
            "count", stretches, [&](Timestamp /*end*/, double joules) { m_out << joules / joulesInPicowattHour; });
        m_out << R"("length":)" << std::to_string(length) << "}";
    }

    std::int64_t writeMarkerTable()
    {
        const Untranslated forFiles;
        const auto rows = [&](const auto& visit) { forEachRow(visit); };
        writeColumn("name", rows, [&](const Row& row) { m_out << std::to_string(row.name); });
        writeColumn("startTime", rows, [&](const Row& row) { m_out << inMilliseconds(row.span.begin); });
        writeColumn("endTime", rows, [&](const Row& row) {
            m_out << (row.span.isEmpty() ? "null" : exactDigits(inMilliseconds(row.span.end)));
        });
        // An instant, or an interval.
        writeColumn("phase", rows, [&](const Row& row) { m_out << (row.span.isEmpty() ? "0" : "1"); });
        writeColumn("category", rows, [&](const Row& /*row*/) { m_out << "0"; });
        const std::int64_t length = writeColumn("data", rows, [&](const Row& row) {
            if (row.type == Type::Value)
                m_out << R"({"type":"c)" << std::to_string(row.name) << R"(","value":)" << row.value << ","
                      << membersOf({{"text", formatValue(row.value, m_job.counter(m_graphs[row.name]).plotted())}})
                      << "}";
            else if (row.type == Type::OfSpan)
                m_out << R"({"type":"Span","name":)" << std::to_string(row.spanName) << R"(,"units":)" << row.value
                      << "}";
            else
                m_out << (row.type == Type::Gap ? R"({"type":"Gap"})" : R"({"type":"Marker"})");
        });
        m_out << R"("length":)" << std::to_string(length);
        return length;
    }

    std::int64_t partlyCoveredValues() const
    {
        std::int64_t values = 0;
        for (const CounterIndex counter : m_job.window ? m_job.counters : Selection()) {
            PieceReader reader(m_job, counter);
            for (Tally piece = reader.next(); !piece.isEmpty(); piece = reader.next())
                values += isPartlyCovered(piece, piece.span) ? 1 : 0;
        }
        return values;
    }

    const ExportJob& m_job;
    ExportOutput m_out;
    std::vector<Marker> m_markers;
    QStringList m_spanTexts;
    std::unordered_map<std::string, std::size_t> m_placeOfSpanText;
    Selection m_powers;
    Selection m_graphs;
    Duration m_interval = 1s; ///< The profiler draws each track's last value for this long.
};

} // namespace

Exporter firefoxExporter()
{
    return {"firefox", "json", Phrase::tr("Firefox Profiler"),
            Phrase::tr("Power tracks, stacks, graphs and markers, for profiler.firefox.com."),
            [](const ExportJob& job, QIODevice& out) { return FirefoxWriter(job, out).write(); }};
}

} // namespace countertop
