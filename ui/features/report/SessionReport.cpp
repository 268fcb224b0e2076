#include "ui/features/report/SessionReport.h"

#include "models/analysis/ProcessShares.h"
#include "models/analysis/Report.h"
#include "models/base/Quantity.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/compare/Differences.h"
#include "models/compare/RunResults.h"
#include "models/compare/SpanFigures.h"
#include "models/dashboard/Dashboard.h"
#include "models/session/Annotations.h"
#include "models/session/Reading.h"
#include "models/session/SessionLength.h"
#include "models/view/Tile.h"
#include "ui/features/report/ComparisonReport.h"

namespace countertop {
namespace {

class SessionSections {
    Q_DECLARE_TR_FUNCTIONS(countertop::SessionSections)

public:
    SessionSections(HtmlPage& page, const Session& session, const ReportSubject& subject)
        : m_page(page)
        , m_session(session)
        , m_subject(subject)
        , m_keyCounters(planTiles(session.catalogue(), subject.counters))
    {
        for (const Marker& marker : session.markers()) {
            if (marker.isRange() && !marker.range().overlap(subject.range).isEmpty())
                m_ranges.push_back(marker);
        }
        std::ranges::copy_if(session.markers(subject.range), std::back_inserter(m_moments),
                             std::not_fn(&Marker::isRange));
    }

    void addTiles() const
    {
        std::vector<HtmlPage::Tile> tiles;
        for (const CounterIndex counter : m_keyCounters) {
            const Figure figure = figureOver(counter, m_subject.range);
            const Tally tally = m_session.tally(counter, m_subject.range);
            QString detail = figure.isTotal
                                 ? tr("in all, at a mean of %1").arg(formatReading(m_session, counter, tally))
                                 : tr("mean");
            if (!figure.gapWarning().isEmpty())
                detail += " · " + tr("%1 covered").arg(formatPercent(100 * figure.coverage()));
            tiles.push_back({figure.name, figure.format(figure.mean()), detail});
        }
        m_page.addTiles(tiles);
    }

    void addRuns() const
    {
        // The session outlives the results, so this pointer owns nothing.
        const RunResults results({std::shared_ptr<void>(), &m_session}, m_subject.counters, MinorFigures::Omit);
        if (results.summaries().empty() || m_subject.range != m_session.range())
            return;
        if (const std::optional<Verdicts>& verdicts = results.verdicts()) {
            const QStringList& letters = verdicts->comparisons().front().letters();
            m_page.addHeading(verdicts->ranking() ? tr("Ranking")
                                                  : tr("%1 compared with %2").arg(letters[1], letters[0]));
            addFindings(m_page, verdicts->sheet());
            if (const std::optional<Ranking>& ranking = verdicts->ranking())
                addCharts(m_page, *ranking);
            else if (const auto functions = verdicts->comparisons().front().functions())
                addFlameGraph(m_page, std::make_shared<const FlameGraph>(functions));
        }
        m_page.addHeading(tr("Runs"));
        for (const RunSummary& summary : results.summaries()) {
            m_page.addHeading(summary.sheet().answer, 3);
            m_page.addSheetTable(summary.sheet());
        }
        for (const QString& warning : results.warnings())
            m_page.addParagraph(warning, "warning");
        m_page.addHeading(tr("The whole session"));
    }

    void addStatistics() const
    {
        Report report(m_session, m_subject.counters, m_subject.range);
        report.setBattery(m_subject.battery);
        m_page.addHeading(tr("Statistics"));
        m_page.addTable(tableOf(report));
        m_page.addParagraph(tr("Statistics are weighted by time, and leave gaps out."), "footnote");
        for (const QString& note : report.footnotes().split('\n'))
            m_page.addParagraph(note, "footnote");
        if (!report.frames().isEmpty()) {
            m_page.addHeading(tr("Frames"));
            m_page.addTable({report.frames().table()});
        }
    }

    void addSpans() const
    {
        constexpr std::size_t mostNames = 200;
        const SpanShares shares = spanSharesIn(m_session, m_subject.range);
        if (shares.isEmpty())
            return;
        m_page.addHeading(tr("Spans"));
        if (!shares.rows().empty())
            m_page.addTable({shares.table(mostNames)});
        m_page.addParagraph(shares.notes().join(' '), "footnote");
    }

    void addFunctions() const
    {
        constexpr std::size_t mostFunctions = 30;
        const auto shares = std::make_shared<const FunctionShares>(FunctionShares::of(m_session, m_subject.range));
        if (shares->isEmpty())
            return;
        const StackWeight weight = shares->usualWeight();
        m_page.addHeading(tr("Functions"));
        addFlameGraph(m_page, std::make_shared<const FlameGraph>(shares, weight, FlameGraph::Direction::TopDown));
        m_page.addTable({shares->table(mostFunctions), shares->hasModules() ? 2 : 1});
        m_page.addParagraph(shares->doubts(weight).join(' '), "footnote");
    }

    void addProcesses() const
    {
        const ProcessShares shares(m_session, m_subject.range);
        if (shares.isEmpty())
            return;
        m_page.addHeading(tr("Who did it"));
        m_page.addTable({shares.table()});
        m_page.addParagraph(shares.notes().join(' '), "footnote");
    }

    void addRanges() const
    {
        constexpr std::size_t mostFullTables = 50;
        if (m_ranges.empty())
            return;
        QStringList heading{tr("Range"), tr("From"), tr("Length")};
        for (const CounterIndex counter : m_keyCounters)
            heading << figureOver(counter, {}).name;
        HtmlPage::Table table{{heading}};
        for (const Marker& range : listed(m_ranges)) {
            QStringList cells{QString::fromStdString(range.text), clockAt(range.time), formatLength(range.length)};
            for (const CounterIndex counter : m_keyCounters) {
                const Figure figure = figureOver(counter, range.range());
                const bool hasGaps = figure.overRuns && !figure.gapWarning().isEmpty();
                cells << figure.format(figure.mean()) +
                             (hasGaps ? " (" + tr("%1 covered").arg(formatPercent(100 * figure.coverage())) + ')' : "");
            }
            table.rows.push_back(cells);
        }
        m_page.addHeading(tr("Named ranges"));
        m_page.addTable(table);
        noteUnlisted(m_ranges);
        for (const Marker& range : std::span(m_ranges).first(m_ranges.size() > mostFullTables ? 0 : m_ranges.size())) {
            m_page.addFoldedTable(tr("Statistics of %1").arg(QString::fromStdString(range.text)),
                                  tableOf(Report(m_session, m_subject.counters, range.range())));
        }
    }

    void addMarkers() const
    {
        if (m_moments.empty())
            return;
        HtmlPage::Table table{{{tr("Time"), tr("Marker")}}, 2};
        for (const Marker& marker : listed(m_moments))
            table.rows.push_back({clockAt(marker.time), QString::fromStdString(marker.text)});
        m_page.addHeading(tr("Markers"));
        m_page.addTable(table);
        noteUnlisted(m_moments);
    }

private:
    static constexpr std::size_t mostListed = 1000;

    static std::span<const Marker> listed(std::span<const Marker> all)
    {
        return all.first(std::min(all.size(), mostListed));
    }

    void noteUnlisted(std::span<const Marker> all) const
    {
        if (all.size() > mostListed)
            m_page.addParagraph(tr("These are the first %1 of %2.").arg(mostListed).arg(all.size()), "footnote");
    }

    /// A reader who lacks the program gets the names beside the ids.
    HtmlPage::Table tableOf(const Report& report) const
    {
        HtmlPage::Table table{report.cells(), 2};
        table.rows.front().insert(1, tr("Name"));
        for (std::size_t row = 0; row < report.rows().size(); ++row)
            table.rows[row + 1].insert(1, translated(report.rows()[row].counter.name));
        return table;
    }

    Figure figureOver(CounterIndex counter, TimeRange range) const
    {
        return Figure::of({{}, {std::shared_ptr<void>(), &m_session}, {range}}, counter);
    }

    QString clockAt(Timestamp time) const { return formatClock(time - m_session.start().time, 10ms); }

    HtmlPage& m_page;
    const Session& m_session;
    const ReportSubject& m_subject;
    Selection m_keyCounters;
    std::vector<Marker> m_ranges;
    std::vector<Marker> m_moments;
};

} // namespace

HtmlPage::Drawing drawForReport(const Session& session, const std::vector<Plot>& plots, TimeRange range,
                                SeriesColours colours)
{
    colours.choose(Dashboard::looksOf(session).colours);
    return HtmlPage::Drawing::of(session, plots, range, std::move(colours));
}

HtmlPage sessionReport(const Session& session, const ReportSubject& subject)
{
    const QString length = formatLength(subject.range.length());
    const QString from = formatLength(subject.range.begin - session.start().time);
    std::vector<HtmlPage::Line> facts{{describeCircumstances(session)}};
    if (hasTimes(session)) {
        facts.push_back({subject.range == session.range()
                             ? SessionSections::tr("%1 long").arg(length)
                             : SessionSections::tr("%1 of it, from %2 on").arg(length, from)});
    }
    HtmlPage page(subject.title, facts, session.catalogue().isSimulated());
    const SessionSections sections(page, session, subject);
    page.addParagraph(notesOf(session), "notes");
    sections.addRuns();
    sections.addTiles();
    page.addDrawing(subject.plots);
    sections.addSpans();
    sections.addFunctions();
    sections.addStatistics();
    sections.addProcesses();
    sections.addRanges();
    sections.addMarkers();
    return page;
}

} // namespace countertop
