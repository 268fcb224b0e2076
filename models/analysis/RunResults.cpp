#include "models/analysis/RunResults.h"

#include "models/analysis/ComparisonText.h"
#include "models/analysis/Differences.h"
#include "models/analysis/MachineJson.h"
#include "models/analysis/ProcessShares.h"
#include "models/analysis/Report.h"
#include "models/analysis/ShortRuns.h"
#include "models/base/Error.h"
#include "models/base/Markdown.h"
#include "models/base/TextTable.h"

#include <QJsonArray>

namespace countertop {

RunResults::RunResults(std::shared_ptr<const Session> session, Selection counters, MinorFigures minor)
    : m_session(std::move(session))
    , m_counters(std::move(counters))
    , m_log(RunLog::of(*m_session))
{
    for (qsizetype command = 0; command < m_log.commands.size(); ++command) {
        const Candidate candidate = m_log.candidate(m_session, command);
        if (candidate.runs.empty())
            continue;
        warn(command, m_summaries.emplace_back(candidate, m_log.commands.size() > 1, m_counters, minor).warnings());
        warn(command, RunLog::liveWarningsOf(*m_session, command));
    }
    try {
        m_comparisons = compareCommands(m_session, m_log, m_counters, minor);
    } catch (const Error& error) {
        m_warnings << error.message();
    }
    m_outcomes.resize(m_comparisons.size());
}

void RunResults::warn(qsizetype command, const QStringList& lines)
{
    for (const QString& line : lines)
        m_warnings << (m_log.commands.size() > 1 ? letterOf(command) + ": " + line : line);
}

void RunResults::noteLiveWarnings(const std::shared_ptr<Session>& session, const Selection& counters,
                                  const Catalogue& before)
{
    const RunLog log = RunLog::of(*session);
    QStringList changes;
    for (const QString& difference : differencesBetween(before, session->catalogue()))
        changes << tr("Something changed during the runs. %1").arg(difference);
    std::vector<QStringList> warnings(log.commands.size());
    for (qsizetype command = 0; command < log.commands.size(); ++command)
        warnings[command] = shortRunWarnings(log.candidate(session, command), counters) + changes;
    RunLog::attachLiveWarnings(*session, warnings);
}

void RunResults::judge(std::span<const Budget> budgets)
{
    if (!budgets.empty() && m_comparisons.empty())
        throw Error(tr("The budgets cannot be checked, since nothing could be compared."));
    for (std::size_t i = 0; i < m_comparisons.size(); ++i)
        m_outcomes[i] = judgeAll(budgets, m_comparisons[i]);
}

std::vector<Budget::Outcome> RunResults::outcomes() const
{
    std::vector<Budget::Outcome> all;
    for (const std::vector<Budget::Outcome>& some : m_outcomes)
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

QString RunResults::text() const
{
    QString text = describeEach(m_session->catalogue());
    for (const RunSummary& summary : m_summaries)
        text += '\n' + printable(summary.title()) + '\n' + formatTable(summary.table(), 1);
    for (std::size_t i = 0; i < m_comparisons.size(); ++i)
        text += '\n' + comparisonFindings(m_comparisons[i], m_outcomes[i]);
    return text;
}

QString RunResults::markdown() const
{
    QStringList parts;
    for (std::size_t i = 0; i < m_comparisons.size(); ++i)
        parts << comparisonMarkdown(m_comparisons[i], m_outcomes[i]);
    if (m_comparisons.empty()) {
        for (const RunSummary& summary : m_summaries)
            parts << markdownText(summary.title()) + "\n\n" + markdownTable(summary.table());
    }
    // A comparison has those of its two commands.
    return parts.join('\n') + (m_comparisons.empty() ? markdownWarnings(m_warnings) : QString());
}

QJsonObject RunResults::json() const
{
    // Each looks for idle power among the readings of all runs.
    constexpr std::size_t mostRunsWithProcesses = 100;
    QJsonArray runs;
    for (const auto& [command, range] : m_log.runs) {
        QJsonObject report = Report(*m_session, m_counters, range).json();
        if (m_log.runs.size() <= mostRunsWithProcesses)
            report = ProcessShares(*m_session, range).addedTo(report);
        report["command"] = m_log.commands[command];
        runs.append(report);
    }
    QJsonArray commands;
    for (const RunSummary& summary : m_summaries)
        commands.append(summary.json());
    QJsonArray comparisons;
    for (std::size_t i = 0; i < m_comparisons.size(); ++i)
        comparisons.append(comparisonJson(m_comparisons[i], m_outcomes[i]));

    QJsonObject json = machinesJson(m_session->catalogue());
    const QJsonObject first = commands.isEmpty() ? QJsonObject() : commands.first().toObject();
    for (auto member = first.begin(); member != first.end(); ++member)
        json[member.key()] = member.value();
    json["runs"] = runs;
    json["commands"] = commands;
    json["comparisons"] = comparisons;
    json["warnings"] = QJsonArray::fromStringList(m_warnings);
    return json;
}

} // namespace countertop
