#include "app/options/SamplingOptions.h"

#include "acquisition/sampling/Schedule.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "models/base/Error.h"

namespace countertop {

void SamplingOptions::addTo(CLI::App& parser)
{
    sources.addTo(parser);
    counters.addTo(parser, "the dashboard's");
    m_interval.addTo(parser, "--interval", "Time between reads, from 1ms to 60s. Default: 100ms");
    parser.add_option("--pid", m_pid, "Count the CPU events of this process and its children alone")
        ->type_name("N")
        ->transform(wholeNumber(1, std::numeric_limits<int>::max()));
}

Hardware SamplingOptions::hardware(EventScope byDefault) const
{
    // A wrong call is refused before any hardware is touched.
    interval();
    if (m_pid == 0)
        return sources.hardware({counters.wishes(), byDefault});
    if (!isRunning(ProcessId{m_pid}))
        throw Error(tr("There is no process %1; 'pgrep NAME' finds a process's id.").arg(m_pid));
    return sources.hardware({counters.wishes(), {EventScope::Type::Process, ProcessId{m_pid}}});
}

Selection SamplingOptions::start(Sampler& sampler) const
{
    passOnWishes(sampler, counters.wishes());
    counters.checkDerived(*sampler.catalogue());
    if (const auto derived = describeComputable(*sampler.catalogue(), counters.dashboard().derived); !derived.empty())
        sampler.declare(derived);
    const std::shared_ptr<const Catalogue> catalogue = sampler.catalogue();
    Selection selection = counters.select(*catalogue, counters.rule());
    if (selection.empty())
        throw Error(
            tr("None of the default counters can be read here; 'countertop list' says why, and what else there is."));
    if (const QStringList absent = counters.dashboard().plotsAbsentFrom(*catalogue); !absent.isEmpty())
        printMessage(tr("Left out of the dashboard, for lack of their counters: %1.").arg(absent.join(", ")));
    sampler.setInterval(interval());
    sampler.select(selection, *catalogue, counters.rule());
    return selection;
}

Duration SamplingOptions::interval() const
{
    const Duration interval = m_interval.value().value_or(defaultInterval);
    if (interval < shortestInterval || interval > longestInterval)
        throw UsageError(
            tr("%1 is out of range; choose from 1ms to 60s (a bare number is seconds).").arg(m_interval.asTyped()));
    return interval;
}

} // namespace countertop
