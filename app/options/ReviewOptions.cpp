#include "app/options/ReviewOptions.h"

#include "app/console/Console.h"
#include "models/base/Error.h"
#include "models/base/TimeText.h"
#include "models/session/Annotations.h"

namespace countertop {

void printCaveats(const SavedSession& saved)
{
    for (const QString& caveat : caveats(saved))
        printMessage(caveat);
}

void ReviewOptions::addTo(CLI::App& parser)
{
    parser.add_option("FILE", m_path, "A session (.ctop), a saved stream or another tool's log")
        ->type_name("")
        ->required();
    m_from.addTo(parser, "--from", "Begin this long after the session's start");
    m_to.addTo(parser, "--to", "End this long after the session's start");
    m_namedRange = parser.add_option("--range")
                       ->description("The range of this name; NAME#2 is the second of several")
                       ->type_name("NAME")
                       ->excludes("--from", "--to");
    m_counters.addTo(parser, "all");
    m_anonymity.addTo(parser);
    m_logs.addTo(parser);
}

void ReviewOptions::open(const Review& review) const
{
    if (const auto to = m_to.value(); m_from.value().value_or(0s) >= to.value_or(Duration::max()))
        throw UsageError(tr("%1 leaves nothing to look at; it has to be later than --from.").arg(m_to.asTyped()));

    SavedSession saved = std::move(m_logs.open({path()}).front().saved);
    const Selection counters = m_counters.applyTo(saved.session);
    const TimeRange range = rangeIn(saved.session);
    m_anonymity.applyTo(saved.session);
    review(saved.session, counters, range);
    printCaveats(saved);
}

OpenCandidates ReviewOptions::openCandidates(std::vector<std::string> morePaths) const
{
    if (m_from.value() || m_to.value())
        throw UsageError(
            tr("A ranking takes no --from or --to; name the stretch as a range, or 'countertop cut' it out."));
    CandidateChoice choice;
    if (m_namedRange->count() > 0)
        choice.ranges << QString::fromStdString(m_namedRange->as<std::string>());
    morePaths.insert(morePaths.begin(), m_path);
    return {morePaths, m_logs, m_counters, choice, m_anonymity};
}

TimeRange ReviewOptions::rangeIn(const Session& session) const
{
    if (m_namedRange->count() > 0)
        return findNamedRange(session, QString::fromStdString(m_namedRange->as<std::string>()));
    const TimeRange all = session.range();
    const Duration from = m_from.value().value_or(0s);
    if (from > 0s && from >= all.length()) {
        throw UsageError(tr("%1 lies past the end of the session, which lasts %2; choose an earlier time.")
                             .arg(m_from.asTyped(), formatLength(all.length())));
    }
    return all.overlap({all.begin + from, all.begin + m_to.value().value_or(all.length())});
}

} // namespace countertop
