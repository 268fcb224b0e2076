#include "app/options/LogOptions.h"

#include "app/console/Console.h"
#include "models/base/LogUnit.h"
#include "models/base/TextDecoder.h"

#include <QDeadlineTimer>

namespace countertop {
namespace {

/// A heading may hold "=" itself.
std::pair<std::string, std::string> headingAndChoice(const std::string& flag, const std::string& text)
{
    const std::size_t sign = text.rfind('=');
    if (sign == std::string::npos || sign == 0)
        throw UsageError(
            LogOptions::tr("%1 %2 names no column; write it like --unit 'Power=mW' or --kind 'Energy=total'.")
                .arg(QString::fromStdString(flag), QString::fromStdString(text)));
    return {text.substr(0, sign), text.substr(sign + 1)};
}

struct ImportProgressLine {
    QDeadlineTimer next{300ms};
    bool isShown = false;

    ImportProgressLine() = default;
    ImportProgressLine(const ImportProgressLine&) = delete;
    ImportProgressLine& operator=(const ImportProgressLine&) = delete;
    ~ImportProgressLine()
    {
        if (isShown)
            printProgress({});
    }
};

} // namespace

void LogOptions::addTo(CLI::App& parser)
{
    m_parser = &parser;
    const auto add = [&](const std::string& name, const std::string& type, const std::string& help) {
        return parser.add_option(name)->description(help)->type_name(type)->group("For logs of other tools");
    };
    if (parser.get_option_no_throw("--interval") == nullptr)
        add("--interval", "T", "Time between the rows of a log that has no time");
    add("--encoding", "NAME", "Such as windows-1251 or utf-16le, where a log's letters come out wrong");
    add("--time-column", "NAME", "The heading of a table's time");
    add("--date-order", "ORDER", "dmy or mdy, where the dates leave that open")
        ->check(CLI::IsMember({"dmy", "mdy"}).description(""));
    add("--decimal", "MARK", "point or comma, where numbers such as 1,234 leave that open")
        ->check(CLI::IsMember({"point", "comma"}).description(""));
    add("--volts", "V", "The voltage during a .ppk2 file, which gives it watts");
    add("--unit", "NAME=UNIT", "A column's unit, such as 'Power=mW'; repeatable")->take_all();
    add("--kind", "NAME=KIND",
        "level, amount, total (a running one), state, limit, ignored,\nor length (of its row); repeatable")
        ->take_all();
}

ImportOptions LogOptions::value() const
{
    const auto given = [this](const std::string& name) { return m_parser->get_option(name)->results(); };
    ImportOptions options;
    for (const std::string& text : given("--interval")) {
        options.interval = parseDuration(text);
        if (options.interval.value_or(0s) <= 0s)
            throw UsageError(tr("--interval %1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.")
                                 .arg(QString::fromStdString(text)));
    }
    for (const std::string& text : given("--encoding")) {
        options.encoding = QByteArray::fromStdString(text);
        if (!isKnownEncoding(options.encoding))
            throw UsageError(
                tr("'%1' is no encoding that Countertop knows; give one such as utf-8, utf-16le or windows-1252.")
                    .arg(QString::fromStdString(text)));
    }
    for (const std::string& text : given("--time-column"))
        options.timeColumn = text;
    for (const std::string& text : given("--date-order"))
        options.dateOrder = text == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    for (const std::string& text : given("--decimal"))
        options.decimalMark = text == "point" ? DecimalMark::Point : DecimalMark::Comma;
    for (const std::string& text : given("--volts")) {
        options.volts = QString::fromStdString(text).toDouble();
        if (!(options.volts > 0 && options.volts < 1000))
            throw UsageError(tr("--volts %1 is no voltage; write it like 3.3.").arg(QString::fromStdString(text)));
    }
    for (const std::string& text : given("--unit")) {
        const auto [heading, unit] = headingAndChoice("--unit", text);
        if (!parseLogUnit(unit))
            throw UsageError(tr("'%1' is no unit that Countertop knows; give one such as mW, J, MHz, MiB, B/s, ms, V, "
                                "°C, % or count.")
                                 .arg(QString::fromStdString(unit)));
        options.columns[heading].unit = unit;
    }
    for (const std::string& text : given("--kind")) {
        const auto [heading, kind] = headingAndChoice("--kind", text);
        options.columns[heading].meaning = meaningNames.find(kind);
        if (!options.columns[heading].meaning)
            throw UsageError(
                tr("'%1' is no kind of column; choose from level, amount, total, state, limit, length and ignored.")
                    .arg(QString::fromStdString(kind)));
    }
    return options;
}

std::vector<Imported> LogOptions::open(const QStringList& paths) const
{
    ImportOptions options = value();
    options.progress = importProgressLine();
    return importFiles(paths, options);
}

std::function<bool(double)> importProgressLine()
{
    return [line = std::make_shared<ImportProgressLine>()](double share) {
        if (line->next.hasExpired()) {
            printProgress(LogOptions::tr("Importing: %1 %").arg(static_cast<int>(100 * share)));
            line->next.setRemainingTime(100ms);
            line->isShown = true;
        }
        return true;
    };
}

} // namespace countertop
