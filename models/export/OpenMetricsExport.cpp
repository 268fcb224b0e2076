#include "models/export/OpenMetricsExport.h"

#include "models/export/ExportOutput.h"
#include "models/export/MetricPlan.h"
#include "models/export/Pieces.h"

#include <cmath>

namespace countertop {
namespace {

class OpenMetricsWriter {
public:
    OpenMetricsWriter(const ExportJob& job, QIODevice& device)
        : m_job(job)
        , m_out(device, job.progress)
    {
    }

    QStringList write()
    {
        for (const MetricFamily& family : planMetrics(m_job.session.catalogue(), m_job.counters)) {
            m_waitingHeader = family.header(MetricsDialect::OpenMetrics);
            for (const Metric& metric : family.metrics) {
                if (metric.figure != Metric::Figure::NegativeTotal ||
                    m_job.session.tally(metric.counter, m_job.range).min < 0)
                    writePoints(metric);
            }
        }
        m_out << "# EOF\n";
        m_out.flush();
        return notesOnPartlyCovered(m_partlyCovered);
    }

private:
    /// Prometheus keeps no finer time.
    using Stamp = std::chrono::sys_time<std::chrono::milliseconds>;

    Stamp stampOf(Timestamp time) const
    {
        return std::chrono::round<std::chrono::milliseconds>(m_job.session.start().wallTimeAt(time));
    }

    void writePoints(const Metric& metric)
    {
        const bool isLevel = metric.figure == Metric::Figure::Gauge;
        PieceReader reader(m_job, metric.counter);
        MetricTotals totals;
        Stamp last = Stamp::min();
        for (Tally next = reader.next(); !next.isEmpty();) {
            const Stamp end = stampOf(next.span.end);
            // A total also gets a point where it starts, and where it goes on after a gap.
            if (const Stamp begin = std::min(stampOf(next.span.begin), end - 1ms); !isLevel && begin > last)
                writePoint(metric, metric.valueOf(totals, {}), begin);
            Tally piece;
            for (; !next.isEmpty() && stampOf(next.span.end) == end; next = reader.next()) {
                piece.join(next);
                totals.add(next);
            }
            writePoint(metric, metric.valueOf(totals, piece), end);
            m_partlyCovered += isLevel && m_job.window && isPartlyCovered(piece, piece.span) ? 1 : 0;
            last = end;
            // A gauge would otherwise hold through the gap.
            const Timestamp resumes = next.isEmpty() ? m_job.range.end : next.span.begin;
            if (isLevel && resumes - piece.span.end >= m_job.window.value_or(0s) && stampOf(resumes) > end + 1ms)
                writePoint(metric, std::numeric_limits<double>::quiet_NaN(), end + 1ms);
        }
    }

    void writePoint(const Metric& metric, double value, Stamp time)
    {
        m_out << std::exchange(m_waitingHeader, {}) << metric.series << " "
              << (std::isnan(value) ? "NaN" : exactDigits(value)) << " "
              << static_cast<double>(time.time_since_epoch().count()) / 1000 << "\n";
    }

    const ExportJob& m_job;
    ExportOutput m_out;
    std::string m_waitingHeader; ///< A family without a point is left out.
    std::int64_t m_partlyCovered = 0;
};

} // namespace

Exporter openMetricsExporter()
{
    return {"openmetrics", "om", Phrase::tr("OpenMetrics"),
            Phrase::tr("Totals and gauges with their times, to backfill Prometheus."),
            [](const ExportJob& job, QIODevice& out) { return OpenMetricsWriter(job, out).write(); }};
}

} // namespace countertop
