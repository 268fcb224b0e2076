#include "models/import/traces/ChromeTrace.h"

#include "models/base/Error.h"
#include "models/import/traces/TraceEvents.h"
#include "models/spans/SpanPairer.h"

#include <QCoreApplication>

#include <algorithm>

namespace countertop {
namespace {

constexpr std::size_t mostTraceMarkers = 1000;
// No machine has been up for thirty years.
constexpr Duration earliestUnixTime = std::chrono::years(30);

class ChromeTraceReader {
    Q_DECLARE_TR_FUNCTIONS(countertop::ChromeTraceReader)

public:
    explicit ChromeTraceReader(QString path)
        : m_path(std::move(path))
    {
    }

    void add(const TraceEvent& event)
    {
        const char phase = event.phase.size() == 1 ? event.phase.front() : '?';
        if (phase == 'M')
            addName(event);
        else if (phase == 'C')
            ++m_counterValues;
        else if ((phase == 'i' || phase == 'I') && event.time && m_markers.size() <= mostTraceMarkers)
            m_markers.push_back({Timestamp(*event.time), event.name.substr(0, longestSpanName)});
        // PyTorch wraps the whole trace in a span on a thread of its own, which would take a share of all joules.
        else if (std::string_view("XBEbe").find(phase) != std::string_view::npos && event.category != "Trace")
            addEdge(event, phase);
    }

    Trace finish(const TraceHeader& header)
    {
        // Clang writes what lies inside first.
        if (header.isOfClang)
            std::ranges::reverse(m_whole);
        const std::vector<std::string> lanes = laneNames();
        for (const Edge& span : m_whole) {
            if (!header.isOfClang || !span.name->starts_with("Total "))
                m_spans.add({{span.time, span.time + span.length}, span.units}, *span.name, lanes[span.thread]);
        }
        pairEdges(lanes, header.isOfClang);

        Trace trace{m_spans.take(), {}, header.zero};
        trace.spans.faults.add(m_faults.list().faults);
        if (m_latest.time_since_epoch() > earliestUnixTime)
            trace.zero = WallTime();
        if (!header.fault.isEmpty())
            trace.notes << header.fault;
        if (m_counterValues > 0)
            trace.notes << tr("The trace's counters are left out.");
        if (m_markers.size() > mostTraceMarkers)
            trace.notes << tr("The trace's instants are left out, since they are over 1,000.");
        else
            trace.markers = m_markers;
        return trace;
    }

private:
    using ThreadId = std::pair<std::string, std::string>;
    struct Edge {
        Timestamp time;
        Duration length{};
        const std::string* name = nullptr;
        double units = 0;
        std::uint32_t thread = 0;
        std::uint32_t task = 0; ///< 0 for one that nests on its thread.
        bool isEnd = false;
    };

    void addName(const TraceEvent& event)
    {
        const std::string name =
            QByteArray::fromStdString(event.givenName.substr(0, longestSpanName)).trimmed().toStdString();
        if (event.name == "thread_name")
            m_threadNames[{event.process, event.thread}] = name;
        if (event.name == "process_name")
            m_processNames[event.process] = name;
    }

    void addEdge(const TraceEvent& event, char phase)
    {
        if (!event.time || (phase == 'X' && event.length.value_or(-1ns) < 0s)) {
            m_faults.count(SpanFaults::Unreadable);
            return;
        }
        if (m_whole.size() + m_edges.size() / 2 >= mostTracedSpans)
            throw Error(tr("%1 has more than 20 million spans; trace a shorter time.").arg(m_path));
        // PyTorch repeats an annotation on the GPU's stream, where it is no further call.
        const std::string name = event.category == "gpu_user_annotation" ? event.name + " (GPU)" : event.name;
        Edge edge{Timestamp(*event.time), phase == 'X' ? event.length.value_or(0s) : 0s, &m_names.admit(name, m_faults),
                  event.units, m_threads.try_emplace({event.process, event.thread}, m_threads.size()).first->second};
        if (phase == 'b' || phase == 'e')
            edge.task = m_tasks.try_emplace(event.process + '\n' + event.category + '\n' + event.id, m_tasks.size() + 1)
                            .first->second;
        edge.isEnd = phase == 'E' || phase == 'e';
        m_latest = std::max(m_latest, edge.time + edge.length);
        (phase == 'X' ? m_whole : m_edges).push_back(edge);
    }

    std::vector<std::string> laneNames()
    {
        std::vector<std::string> lanes(m_threads.size());
        std::map<std::string, int> timesUsed;
        for (const auto& [id, place] : m_threads) {
            const bool isNumber = id.second.find_first_not_of("-0123456789") == std::string::npos;
            std::string name = m_threadNames[id];
            if (name.empty())
                name = (isNumber ? "thread " : "") + id.second.substr(0, longestSpanName);
            if (const std::string& process = m_processNames[id.first];
                !process.empty() && name.find(process) == std::string::npos)
                name.append(" (").append(process).append(")");
            const int times = ++timesUsed[name];
            lanes[place] = times == 1 ? name : name + " #" + std::to_string(times);
        }
        return lanes;
    }

    /// Clang's asynchronous spans are no such thing, and nest on their thread.
    void pairEdges(const std::vector<std::string>& lanes, bool isOfClang)
    {
        std::ranges::stable_sort(m_edges, {}, &Edge::time);
        for (const Edge& edge : m_edges) {
            const SpanPairer::Key key{edge.task != 0 ? 1U : 0U, edge.task != 0 ? edge.task : edge.thread};
            const std::uint32_t task = isOfClang ? 0 : edge.task;
            if (edge.isEnd)
                m_spans.end(key, edge.time, edge.units);
            else
                m_spans.begin(key, edge.time, *edge.name, task != 0 ? "task" : lanes[edge.thread], task, edge.units);
        }
        m_spans.finish([this](std::uint64_t /*process*/) { return m_latest; });
    }

    QString m_path;
    SpanNames m_names;
    SpanListBuilder m_faults;
    SpanPairer m_spans;
    std::vector<Edge> m_whole;
    std::vector<Edge> m_edges;
    std::vector<Marker> m_markers;
    std::map<ThreadId, std::uint32_t> m_threads;
    std::map<std::string, std::uint32_t> m_tasks;
    std::map<ThreadId, std::string> m_threadNames;
    std::map<std::string, std::string> m_processNames;
    std::int64_t m_counterValues = 0;
    Timestamp m_latest = Timestamp::min();
};

} // namespace

Trace readChromeTrace(std::istream& json, const QString& path)
{
    ChromeTraceReader reader(path);
    const TraceHeader header = readTraceEvents(json, std::bind_front(&ChromeTraceReader::add, &reader));
    return reader.finish(header);
}

} // namespace countertop
