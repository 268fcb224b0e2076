#include "models/export/SmartPerfExport.h"

#include "acquisition/sources/gpu/smartperf/Fields.h"
#include "models/base/Error.h"
#include "models/export/ExportOutput.h"
#include "models/export/Pieces.h"

#include <QCoreApplication>

namespace countertop {
namespace {

class GpuCounterWriter {
    Q_DECLARE_TR_FUNCTIONS(countertop::GpuCounterWriter)

public:
    GpuCounterWriter(const ExportJob& job, QIODevice& device)
        : m_job(&job)
        , m_out(device, job.progress)
        , m_grid(job.window ? std::optional(WindowGrid(job.range, *job.window)) : std::nullopt)
    {
        for (const CounterIndex counter : job.counters)
            takeOn(counter);
        if (!m_host)
            throw UsageError(tr("The smartperf format holds SmartPerf's thirteen GPU counters, and none of them is "
                                "here; use --format csv."));
    }

    QStringList write()
    {
        m_out << "startTime,duration";
        for (const std::string_view heading : smartperf::gpuColumns)
            m_out << "," << heading;
        m_out << "\r\n";
        for (Timestamp time = m_job->range.begin; time < m_job->range.end;)
            time = readPiece(time);
        writeRow();
        m_out.flush();

        QStringList notes;
        if (m_leftOut > 0)
            notes << tr("Counters that the format has no column for: %1.").arg(m_leftOut);
        if (m_job->session.catalogue().machineOf(m_host.value_or("")).simulated)
            notes << tr("The data is simulated, which the format has no place to say.");
        return notes;
    }

private:
    struct Column {
        std::optional<PieceReader> reader;
        Kind kind = Kind::Level;
        Tally row;
        Tally piece;
        double carried = 0; ///< What rounding has taken from an amount so far.
    };

    /// Of one machine: the first that has any.
    void takeOn(CounterIndex index)
    {
        const Counter& counter = m_job->counter(index);
        const auto* heading = std::ranges::find_if(smartperf::gpuColumns, [&](std::string_view one) {
            return smartperf::idOf(one).text() == counter.bareId();
        });
        if (heading == smartperf::gpuColumns.end() || m_host.value_or(counter.host) != counter.host) {
            m_leftOut += counter.role != Role::Headline ? 1 : 0;
            return;
        }
        m_host = counter.host;
        Column& column = m_columns.at(heading - smartperf::gpuColumns.begin());
        column.reader.emplace(*m_job, index);
        column.kind = counter.kind;
    }

    /// Reads up to the next edge of a sample or a window. A row never has a gap inside, which would lower its rates.
    Timestamp readPiece(Timestamp begin)
    {
        TimeRange piece{begin, m_job->range.end};
        bool isCovered = false;
        for (const Column& column : m_columns) {
            const Timestamp edge = column.reader ? column.reader->edgeAfter(begin) : Timestamp::max();
            piece.end = std::min(piece.end, edge);
        }
        const TimeRange window = m_grid ? m_grid->windowAt(begin) : piece;
        const Timestamp nextEdge = std::exchange(piece.end, std::min(piece.end, window.end));

        bool continuesRow = begin != window.begin;
        for (Column& column : m_columns) {
            column.piece = column.reader ? column.reader->take(piece) : Tally();
            isCovered = isCovered || !column.piece.isEmpty();
            continuesRow = continuesRow && column.piece.isEmpty() == column.row.isEmpty();
        }
        if (!continuesRow)
            writeRow();
        for (Column& column : m_columns)
            column.row.join(column.piece);
        return isCovered ? piece.end : nextEdge;
    }

    void writeRow()
    {
        Tally all;
        for (const Column& column : m_columns)
            all.join(column.row);
        if (all.isEmpty())
            return;
        const std::int64_t start = millisecondsAt(all.span.begin);
        const std::int64_t duration = millisecondsAt(all.span.end) - start;
        std::string line = std::to_string(start) + ',' + std::to_string(duration) + ',';
        for (Column& column : m_columns) {
            const Tally cell = std::exchange(column.row, {});
            column.carried += column.kind == Kind::Amount ? cell.integral : 0;
            if (!cell.isEmpty() && duration > 0) {
                const double whole = std::round(column.kind == Kind::Amount ? column.carried : cell.knownMean());
                column.carried -= column.kind == Kind::Amount ? std::max(0.0, whole) : 0;
                line += QByteArray::number(std::max(0.0, whole), 'f', 0).toStdString();
            }
            line += ',';
        }
        if (duration > 0)
            m_out << line << "\n";
    }

    std::int64_t millisecondsAt(Timestamp time) const
    {
        const WallTime wallTime = m_job->session.start().wallTimeAt(time);
        return std::chrono::round<std::chrono::milliseconds>(wallTime.time_since_epoch()).count();
    }

    const ExportJob* m_job;
    ExportOutput m_out;
    std::optional<WindowGrid> m_grid;
    std::array<Column, smartperf::gpuColumns.size()> m_columns;
    std::optional<std::string> m_host;
    int m_leftOut = 0;
};

} // namespace

Exporter smartPerfExporter()
{
    return {"smartperf", "csv", Phrase::tr("SmartPerf GPU counters"),
            Phrase::tr("The gpu_counter.csv of OpenHarmony's SP_daemon, for the tools that read it."),
            [](const ExportJob& job, QIODevice& out) { return GpuCounterWriter(job, out).write(); }};
}

} // namespace countertop
