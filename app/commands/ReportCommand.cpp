#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/ReviewOptions.h"
#include "models/analysis/FunctionShares.h"
#include "models/analysis/ProcessShares.h"
#include "models/analysis/RangeReports.h"
#include "models/base/Error.h"
#include "models/compare/SpanFigures.h"
#include "models/dashboard/CounterOrder.h"
#include "ui/features/report/SessionReport.h"

namespace countertop {
namespace {

constexpr auto reportFooter =
    R"(Statistics are weighted by time, and leave gaps out; "Covered" says how much of the range
they rest on. Each named range gets a table of its own.

Examples:
  countertop report build.ctop -o build.html
  countertop report build.ctop --from 5s --to 1min --counters 'power/*')";

struct ReportRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::ReportRequest)

public:
    ReviewOptions review;
    OutputOptions output;
    bool asJson = false;
    std::optional<std::string> capacity;

    std::optional<BatteryCapacity> battery() const
    {
        const QString text = QString::fromStdString(capacity.value_or(""));
        const std::optional<BatteryCapacity> parsed = BatteryCapacity::parse(text);
        if (capacity && !parsed)
            throw UsageError(tr("'%1' is no capacity; write it like 220mAh or 50Wh.").arg(text));
        return parsed;
    }

    void writePage(const Session& session, const Selection& counters, TimeRange range) const
    {
        const Selection shown = review.namesCounters() ? counters : initiallyShown(session);
        const ReportSubject subject{
            review.title(), review.namesCounters() ? counters : inDashboardOrder(session.catalogue(), counters), range,
            drawForReport(session, planPlots(session, shown, MissingPlots::Omit), range), battery()};
        sessionReport(session, subject).save(output.pathOtherThan(review.path()), output.overwrite());
    }

    int run() const
    {
        if (output.isGiven())
            HtmlPage::checkName(output.path());
        review.open([this, held = battery()](const Session& session, const Selection& counters, TimeRange range) {
            if (output.isGiven())
                writePage(session, counters, range);
            if (output.isGiven() && !asJson)
                return;
            Report report(session, counters, range);
            report.setBattery(held);
            const RangeReports ranges(session, counters, range);
            const ProcessShares processes(session, range);
            const SpanShares spans = spanSharesIn(session, range);
            const FunctionShares functions = FunctionShares::of(session, range);
            if (asJson) {
                QJsonObject json = functions.addedTo(spans.addedTo(processes.addedTo(report.json())));
                json["ranges"] = ranges.json();
                printResult(json);
            } else {
                printResult(report.text() + spans.text() + functions.text() + processes.text() + ranges.text());
            }
            if (!ranges.caveat().isEmpty())
                printMessage(ranges.caveat());
        });
        return Success;
    }
};

} // namespace

Command addReportCommand(CLI::App& program)
{
    const auto request = std::make_shared<ReportRequest>();
    CLI::App* parser = program.add_subcommand("report", "Print a session's means, percentiles and totals");
    request->review.addTo(*parser);
    parser->add_flag("--json", request->asJson, "Print JSON, in base units and with all digits");
    parser->add_option("--battery", request->capacity, "Estimate how long this would last, such as 220mAh or 50Wh")
        ->type_name("CAPACITY");
    const CLI::Option* page = request->output.addTo(*parser, "Write a page with plots and tables instead (.html)");
    parser->footer(reportFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }, false, page};
}

} // namespace countertop
