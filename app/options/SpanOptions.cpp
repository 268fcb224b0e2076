#include "app/options/SpanOptions.h"

#include "models/base/Error.h"

#include <CLI/CLI.hpp>

namespace countertop {

void SpanOptions::addTo(CLI::App& parser)
{
    parser.add_flag("--no-spans", m_isOff, "Take no spans from countertop.h, countertop.py or NVTX");
    const auto add = [&](const char* name, std::optional<std::string>& pattern, const char* help) {
        return parser.add_option(name, pattern, help)->type_name("REGEX");
    };
    add("--mark-line", m_mark, "Leave a marker for each line of the command's output that matches");
    CLI::Option* begin = add("--begin-line", m_begin,
                             "Begin a span at each such line, named by the pattern's first group. It\nlasts until the "
                             "next, unless --end-line is given");
    add("--end-line", m_end, "End the span that its first group names, or else the latest")->needs(begin);
    add("--units-line", m_units, "Count the number in its first group, or else 1, as units of work");
}

SpanSources SpanOptions::sources(bool hasCommand) const
{
    const LinePatterns lines{checked("--mark-line", m_mark), checked("--begin-line", m_begin),
                             checked("--end-line", m_end), checked("--units-line", m_units)};
    if (!lines.isEmpty() && !hasCommand)
        throw UsageError(tr("Patterns for lines need a command; put one after --."));
    return {!m_isOff && hasCommand, lines};
}

std::optional<QRegularExpression> SpanOptions::checked(const char* option, const std::optional<std::string>& pattern)
{
    if (!pattern)
        return std::nullopt;
    QRegularExpression expression(QString::fromStdString(*pattern));
    if (!expression.isValid())
        throw UsageError(
            tr("%1 is no regular expression: %2, at character %3. Put \\ before a sign that is meant as it is.")
                .arg(option, expression.errorString(), QString::number(expression.patternErrorOffset())));
    for (const QString& group : expression.namedCaptureGroups()) {
        if (!QStringList{"", "name", "units", "time"}.contains(group))
            throw UsageError(tr("%1 has a group '%2'; call it name, units or time.").arg(option, group));
    }
    return expression;
}

} // namespace countertop
