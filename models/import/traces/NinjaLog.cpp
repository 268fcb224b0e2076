#include "models/import/traces/NinjaLog.h"

#include "models/base/Error.h"
#include "models/spans/SpanPairer.h"

#include <QCoreApplication>

#include <algorithm>
#include <istream>
#include <span>

namespace countertop {
namespace {

constexpr int oldestNinjaLog = 5;
constexpr int newestNinjaLog = 7;
// The steps of one build agree on its date to within this.
constexpr Duration dateTolerance = 1s;

struct Step {
    Duration begin{}; ///< Since its build began.
    Duration end{};
    WallTime buildDate; ///< By its own file's time, which is older if the step left the file as it was.
    std::string output;
};

struct Build {
    WallTime date;
    std::vector<Step> steps;

    WallTime end() const { return date + std::ranges::max(steps, {}, &Step::end).end; }
};

class NinjaReader {
    Q_DECLARE_TR_FUNCTIONS(countertop::NinjaReader)

public:
    NinjaReader(std::istream& text, QString path)
        : m_path(std::move(path))
    {
        for (std::string line; std::getline(text, line);)
            readLine(QByteArray::fromStdString(line).trimmed(), text.eof());
        endRun();
        std::ranges::stable_sort(m_builds, {}, &Build::date);
    }

    Trace last() const
    {
        // Ninja may have shuffled the log, which leaves a build in pieces.
        auto first = m_builds.end() - (m_builds.empty() ? 0 : 1);
        while (first != m_builds.begin() && m_builds.back().date - first[-1].date < dateTolerance / 2)
            --first;
        const QString note =
            tr("The log's other builds are left out. Open it with a recording to get those of that time.");
        return traceOfBuilds({first, m_builds.end()}, first != m_builds.begin() ? QStringList(note) : QStringList());
    }

    std::optional<Trace> during(WallTime begin, WallTime end) const
    {
        std::vector<Build> builds;
        std::ranges::copy_if(m_builds, std::back_inserter(builds),
                             [&](const Build& one) { return one.date < end && begin < one.end(); });
        return builds.empty() ? std::nullopt : std::optional(traceOfBuilds(builds));
    }

private:
    void readLine(const QByteArray& line, bool lacksItsEnd)
    {
        if (const QByteArray heading = "# ninja log v"; line.startsWith(heading)) {
            m_version = line.mid(heading.size()).toInt();
            if (m_version < oldestNinjaLog || m_version > newestNinjaLog)
                throw Error(tr("%1 has version %2, and only 5 to 7 are read; build with Ninja 1.9 to 1.13.")
                                .arg(m_path, QString::number(m_version)));
            return;
        }
        const QByteArrayList fields = line.split('\t');
        std::array<qint64, 3> numbers{};
        bool isSound = fields.size() == 5 && (!lacksItsEnd || fields.last().size() >= 8);
        for (qsizetype field = 0; isSound && field < 3; ++field)
            numbers.at(field) = fields[field].toLongLong(&isSound);
        const auto [begin, end, fileTime] = numbers;
        if (!isSound || begin < 0 || end < begin || end > std::numeric_limits<std::int32_t>::max() || fileTime < 0 ||
            fileTime > 1LL << 62) {
            m_unreadable += line.isEmpty() || line.startsWith('#') ? 0 : 1;
            return;
        }
        if (++m_lines > mostTracedSpans)
            throw Error(tr("%1 has more than 20 million steps; shorten it with 'ninja -t recompact'.").arg(m_path));
        // A command with several outputs has a line for each.
        if (const std::tuple command(begin, end, fields.last()); std::exchange(m_lastCommand, command) != command) {
            add({begin * 1ms, end * 1ms,
                 WallTime(Duration(fileTime)) - (m_version == oldestNinjaLog ? end : begin) * 1ms,
                 fields[3].toStdString()});
        }
    }

    /// Builds follow each other with nothing between them. Within one, steps are logged as they end.
    void add(Step step)
    {
        // The steps so far may have left no file, or only files from before the last build.
        const bool isDated =
            !m_run.empty() && m_runDate > (m_builds.empty() ? WallTime() : std::max(m_builds.back().date, WallTime()));
        const bool isOfLaterBuild = isDated && step.buildDate > m_runDate + m_run.back().end + dateTolerance;
        if (!m_run.empty() && (step.end < m_run.back().end || isOfLaterBuild))
            endRun();
        m_runDate = m_run.empty() ? step.buildDate : std::max(m_runDate, step.buildDate);
        m_run.push_back(std::move(step));
    }

    void endRun()
    {
        if (m_run.empty())
            return;
        std::vector<WallTime> dates(m_run.size());
        std::ranges::transform(m_run, dates.begin(), &Step::buildDate);
        std::ranges::sort(dates);
        // A file's time can only make its build seem earlier.
        const auto agreeing =
            std::ranges::subrange(std::ranges::lower_bound(dates, dates.back() - dateTolerance), dates.end());
        m_builds.push_back({agreeing[agreeing.size() / 2], std::exchange(m_run, {})});
    }

    Trace traceOfBuilds(std::span<const Build> builds, const QStringList& notes = {}) const
    {
        std::vector<std::pair<TimeRange, std::string_view>> steps;
        for (const Build& build : builds) {
            const Timestamp began(build.date.time_since_epoch());
            for (const Step& step : build.steps)
                steps.emplace_back(TimeRange{began + step.begin, began + step.end}, step.output);
        }
        std::ranges::stable_sort(steps, {}, [](const auto& step) { return step.first.begin; });
        SpanPairer spans;
        LanePool jobs;
        for (const auto& [range, output] : steps) {
            const int job = jobs.take(range.begin);
            jobs.release(job, std::max(range.end, range.begin + 1ns));
            spans.add({range}, output, "job " + std::to_string(job));
        }
        spans.count(SpanFaults::Unreadable, m_unreadable);
        return {spans.take(), {}, WallTime(), notes};
    }

    QString m_path;
    int m_version = oldestNinjaLog;
    std::vector<Build> m_builds;
    std::vector<Step> m_run;
    WallTime m_runDate;
    std::tuple<qint64, qint64, QByteArray> m_lastCommand;
    std::size_t m_lines = 0;
    std::int64_t m_unreadable = 0;
};

} // namespace

Trace readNinjaLog(std::istream& text, const QString& path)
{
    const auto reader = std::make_shared<const NinjaReader>(text, path);
    Trace trace = reader->last();
    trace.during = std::bind_front(&NinjaReader::during, reader);
    return trace;
}

} // namespace countertop
