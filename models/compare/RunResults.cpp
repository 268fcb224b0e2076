#include "models/compare/RunResults.h"

#include "models/analysis/MachineJson.h"
#include "models/analysis/ProcessShares.h"
#include "models/analysis/Report.h"
#include "models/base/Error.h"
#include "models/base/Markdown.h"
#include "models/base/TextTable.h"
#include "models/compare/Differences.h"
#include "models/compare/RunsCsv.h"
#include "models/compare/ShortRuns.h"

#include <QJsonArray>

namespace countertop {

RunResults::RunResults(std::shared_ptr<const Session> session, Selection counters, MinorFigures minor,
                       const QString& by)
    : m_session(std::move(session))
    , m_counters(std::move(counters))
    , m_log(RunLog::of(*m_session))
{
    const bool hasRivals = m_log.commands.size() > 1;
    const std::vector<Candidate> candidates = m_log.candidates(m_session);
    std::vector<NamedWarnings> warnings;
    for (const Candidate& candidate : candidates) {
        const RunSummary& summary = m_summaries.emplace_back(candidate, hasRivals, m_counters, minor);
        warnings.push_back({letterOf(candidate.command),
                            summary.sheet().warnings + RunLog::liveWarningsOf(*m_session, candidate.command)});
    }
    m_warnings = joinWarnings(warnings);
    try {
        if (candidates.size() > 1)
            m_verdicts.emplace(candidates, idsOf(m_session->catalogue(), m_counters), minor, by);
    } catch (const Error& error) {
        m_warnings.prepend(error.message());
    }
}

void RunResults::noteLiveWarnings(const std::shared_ptr<Session>& session, const Selection& counters,
                                  const Catalogue& before, QStringList ofAll)
{
    const RunLog log = RunLog::of(*session);
    for (const QString& difference : differencesBetween(before, session->catalogue()))
        ofAll << tr("Something changed during the runs. %1").arg(difference);
    std::vector<QStringList> warnings(log.commands.size());
    for (qsizetype command = 0; command < log.commands.size(); ++command)
        warnings[command] = shortRunWarnings(log.candidate(session, command), counters) + ofAll;
    RunLog::attachLiveWarnings(*session, warnings);
}

void RunResults::judge(std::span<const Budget> budgets)
{
    if (m_verdicts)
        m_verdicts->judge(budgets);
    else if (!budgets.empty())
        throw Error(tr("The budgets cannot be checked, since nothing could be compared."));
}

QString RunResults::text() const
{
    QString text = describeEach(m_session->catalogue());
    if (isFew() || !m_verdicts) {
        for (const RunSummary& summary : m_summaries)
            text += '\n' + printable(summary.sheet().answer) + '\n' + summary.sheet().tableAsText();
    }
    if (isFew() && m_verdicts && m_verdicts->ranking()) {
        for (const Comparison& comparison : m_verdicts->comparisons())
            text += '\n' + comparison.sheet().text();
    }
    return m_verdicts ? text + '\n' + m_verdicts->text() : text;
}

QString RunResults::markdown() const
{
    if (m_verdicts)
        return m_verdicts->markdown();
    QStringList parts;
    for (const RunSummary& summary : m_summaries)
        parts << markdownText(summary.sheet().answer) + "\n\n" + summary.sheet().tableAsMarkdown();
    return parts.join('\n') + markdownWarnings(m_warnings);
}

QString RunResults::csv() const
{
    return runsAsCsv(m_log.candidates(m_session), idsOf(m_session->catalogue(), m_counters));
}

QJsonObject RunResults::json() const
{
    // Each looks for idle power among the readings of all runs.
    constexpr std::size_t mostRunsWithProcesses = 100;
    QJsonArray runs;
    for (const auto& [command, range, usage] : m_log.runs) {
        QJsonObject report = Report(*m_session, m_counters, range).json();
        if (m_log.runs.size() <= mostRunsWithProcesses)
            report = ProcessShares(*m_session, range).addedTo(report);
        report["command"] = m_log.commands[command].label;
        runs.append(report);
    }
    QJsonArray commands;
    for (const RunSummary& summary : m_summaries)
        commands.append(summary.json());

    QJsonObject json = machinesJson(m_session->catalogue());
    const QJsonObject first = commands.isEmpty() ? QJsonObject() : commands.first().toObject();
    for (auto member = first.begin(); member != first.end(); ++member)
        json[member.key()] = member.value();
    json["runs"] = runs;
    json["commands"] = commands;
    json["comparisons"] = m_verdicts ? m_verdicts->json() : QJsonArray();
    if (m_verdicts && m_verdicts->ranking())
        json["ranking"] = m_verdicts->ranking()->json();
    json["warnings"] = QJsonArray::fromStringList(m_warnings);
    return json;
}

} // namespace countertop
