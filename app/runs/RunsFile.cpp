#include "app/runs/RunsFile.h"

#include "app/console/Console.h"
#include "models/base/Error.h"

namespace countertop {
namespace {

constexpr std::size_t runsSavedSingly = 1000;

} // namespace

RunsFile::RunsFile(const OutputOptions& output, const Selection& listed, Duration interval)
    : m_path(output.path())
{
    if (output.isGiven())
        m_mirror.emplace(m_path, output.overwrite(), listed, interval);
}

void RunsFile::keepFinishedRuns(std::size_t runs, const std::function<Session()>& soFar)
{
    // Each update writes the whole list of runs.
    if (!m_mirror || (runs > runsSavedSingly && BootClock::now() < m_lastUpdate + 1s))
        return;
    try {
        m_mirror->update(soFar());
    } catch (const Error& error) {
        printMessage(error.message() + ' ' + tr("The runs go on, and it is tried again after the last."));
    }
    m_lastUpdate = BootClock::now();
}

bool RunsFile::finish(const Session& session)
{
    if (!m_mirror)
        return true;
    try {
        m_mirror->finish(session);
    } catch (const Error& error) {
        printMessage(error.message());
        return false;
    }
    printMessage(tr("Saved the finished runs to %1.").arg(m_path));
    return true;
}

} // namespace countertop
