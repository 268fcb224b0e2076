#include "models/check/Findings.h"

#include "models/analysis/MachineJson.h"
#include "models/analysis/MeterPace.h"
#include "models/base/Quantity.h"
#include "models/base/System.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"

#include <QCoreApplication>

namespace countertop {
namespace {

using Verdict = Finding::Verdict;

bool metersTheMachine(const Counter& counter)
{
    using enum Role;
    return counter.bareId() == "power/system" || counter.role == InputPower || counter.role == PlatformPower ||
           counter.role == SlowInputPower || counter.role == BatteryDraw;
}

bool metersCpus(const Counter& counter)
{
    using enum Role;
    return counter.bareId() == "power/cpu" || counter.role == CpuPower || counter.role == ApuPower ||
           counter.role == CpuRailPower;
}

bool isPowerOrEnergy(const Counter& counter)
{
    return (counter.unit == Unit::Watt || counter.unit == Unit::Joule) && !counter.limitOf && !counter.derivation;
}

bool followsCpuLoad(const Counter& counter)
{
    const std::string_view id = counter.bareId();
    return metersTheMachine(counter) || metersCpus(counter) || id == "cpu/load" || id == "perf/instructions" ||
           id == "perf/cycles";
}

class Judge {
    Q_DECLARE_TR_FUNCTIONS(countertop::Judge)

public:
    explicit Judge(const LoadTrial& trial)
        : m_trial(trial)
        , m_catalogue(trial.session.catalogue())
        , m_whole{trial.rest.begin, trial.allCores.end}
    {
    }

    std::vector<Finding> judgeAll()
    {
        for (const std::string& host : m_catalogue.hosts()) {
            for (const char* headline : {"power/system", "power/cpu"}) {
                if (!m_catalogue.find(idOnHost(host, headline)))
                    m_findings.push_back({idOnHost(host, headline), Verdict::Unknown, whyUnmeasured(host)});
            }
        }
        Selection counters = countersToCheck(m_catalogue);
        std::ranges::stable_partition(counters,
                                      [&](CounterIndex one) { return m_catalogue[one].role == Role::Headline; });
        for (const CounterIndex index : counters) {
            const Counter& counter = m_catalogue[index];
            const bool isTotal = counter.role == Role::Headline || counter.role == Role::DiscreteGpuPower;
            // The load is the yardstick, and is missing only from a copied tree.
            const bool isMissingLoad =
                counter.bareId() == "cpu/load" && m_trial.session.tally(index, m_whole).isEmpty();
            if ((followsCpuLoad(counter) || isTotal) && !isSpokenForByAHeadline(counter) && !isMissingLoad) {
                add(index, response(index));
                if (isPowerOrEnergy(counter))
                    judgePace(index);
            }
            if (isPowerOrEnergy(counter)) {
                judgeParts(index);
                judgeAgreement(index);
            }
        }
        return std::move(m_findings);
    }

private:
    using Outcome = std::pair<Verdict, QString>;

    void add(CounterIndex counter, const Outcome& outcome)
    {
        m_findings.push_back({m_catalogue[counter].id, outcome.first, outcome.second});
    }

    QString text(CounterIndex counter, std::optional<double> value) const
    {
        return formatValue(value, m_catalogue[counter].plotted());
    }

    /// Without the first third, in which clocks rise and slow meters catch up.
    std::optional<double> meanIn(CounterIndex counter, TimeRange phase) const
    {
        return m_trial.session.tally(counter, {phase.begin + phase.length() / 3, phase.end}).mean();
    }

    /// Under full load; none if any is unknown.
    std::optional<double> sumOf(const Selection& counters) const
    {
        double sum = 0;
        for (const CounterIndex counter : counters) {
            const std::optional<double> mean = meanIn(counter, m_trial.allCores);
            if (!mean || isTooSlow(counter))
                return std::nullopt;
            sum += *mean;
        }
        return counters.empty() ? std::nullopt : std::optional(sum);
    }

    std::optional<double> riseOf(CounterIndex counter) const
    {
        const std::optional<double> rest = meanIn(counter, m_trial.rest);
        const std::optional<double> loaded = sumOf({counter});
        return rest && loaded ? std::optional(*loaded - *rest) : std::nullopt;
    }

    bool isTooSlow(CounterIndex counter) const { return m_catalogue[counter].window > m_trial.allCores.length() / 2; }

    /// The meters of the same machine that `fits`.
    Selection metersBeside(const Counter& counter, const std::function<bool(const Counter&)>& fits) const
    {
        Selection meters = m_catalogue.all();
        std::erase_if(meters, [&](CounterIndex one) {
            const Counter& other = m_catalogue[one];
            return other.host != counter.host || other.id == counter.id || !isPowerOrEnergy(other) || !fits(other);
        });
        return meters;
    }

    QString idsOf(const Selection& counters) const
    {
        QStringList ids;
        for (const CounterIndex counter : counters)
            ids << QString::fromStdString(m_catalogue[counter].id.text());
        return ids.join(" + ");
    }

    /// Some rails, such as those of the I/O blocks, follow the load only in their sum.
    bool isSpokenForByAHeadline(const Counter& counter) const
    {
        const auto isItsHeadline = [&](const Counter& other) {
            return std::ranges::count(other.parts, counter.id) > 0 &&
                   (other.parts.size() == 1 || counter.role == Role::CpuRailPower);
        };
        return !metersBeside(counter, isItsHeadline).empty();
    }

    QString whyUnmeasured(const std::string& host) const
    {
        const auto closed = std::ranges::find_if(m_catalogue.sources, [&](const Source& source) {
            return source.host == host && source.topic == Topic::Power && source.problem &&
                   source.problem->yieldsToRoot;
        });
        const std::optional<Problem> problem = closed != m_catalogue.sources.end() ? closed->problem : std::nullopt;
        return tr("Nothing measures it here. %1")
            .arg(problem ? translated(*problem) : tr("'countertop list' says why for each source."));
    }

    /// Empty if that machine's CPUs were seen, or can be trusted, to have rested and then worked.
    QString whyUnloaded(const std::string& host) const
    {
        constexpr double leastRise = 30;
        const std::optional<CounterIndex> load = m_catalogue.find(idOnHost(host, "cpu/load"));
        const std::optional<double> rise = load ? riseOf(*load) : std::nullopt;
        if (m_catalogue.machineOf(host).simulated)
            return tr("The machine is simulated, so no load reaches it.");
        if (rise ? *rise >= leastRise : host.empty() && m_trial.loadsFirstMachine)
            return {};
        return tr("The CPU load did not rise enough to tell. Run the check on that machine itself, while it is "
                  "otherwise idle.");
    }

    Outcome response(CounterIndex index) const
    {
        const Counter& counter = m_catalogue[index];
        const Tally all = m_trial.session.tally(index, m_whole);
        const auto isBattery = [&](const Counter& one) {
            return one.role == Role::BatteryDraw &&
                   (one.id == counter.id || std::ranges::count(counter.parts, one.id) > 0);
        };
        if (all.isEmpty() && (isBattery(counter) || !metersBeside(counter, isBattery).empty()))
            return {Verdict::Unknown, tr("A battery shows nothing on mains. Unplug the machine, and check again.")};
        if (all.isEmpty())
            return {Verdict::Failed, tr("It gave no figure. %1").arg(remedy())};
        if (!followsCpuLoad(counter))
            return {Verdict::Unknown,
                    tr("It showed %1, but the check loads only the CPUs. Watch it under work of your own.")
                        .arg(text(index, all.mean()))};
        if (isTooSlow(index))
            return {Verdict::Unknown, tr("It is a mean over %1, too slow to follow this check. Give 'countertop check' "
                                         "a --duration of %2 or more.")
                                          .arg(formatLength(counter.window), formatLength(6 * counter.window))};

        const QString unloaded = whyUnloaded(counter.host);
        const bool standsStill = !differs(all.min, all.max);
        // Under any load, a processor draws something.
        if (standsStill && (unloaded.isEmpty() || (all.max == 0 && isPowerOrEnergy(counter))))
            return {Verdict::Failed, tr("It stood at %1 under load. %2").arg(text(index, all.max), remedy())};

        const std::optional<double> rest = meanIn(index, m_trial.rest);
        const std::optional<double> loaded = meanIn(index, m_trial.allCores);
        const QString figures =
            tr("%1 at rest, %2 with one core busy and %3 with all.")
                .arg(text(index, rest), text(index, meanIn(index, m_trial.oneCore)), text(index, loaded));
        if (!rest || !loaded)
            return {Verdict::Unknown, figures + ' ' + tr("It has too few samples to tell. Check for longer.")};
        // Much of a whole machine does not follow its CPUs.
        const bool hasRisen = *loaded > *rest * (metersTheMachine(counter) ? 1.03 : 1.1);
        if (!unloaded.isEmpty() && (!hasRisen || m_catalogue.isSimulated()))
            return {Verdict::Unknown, figures + ' ' + unloaded};
        if (!hasRisen)
            return {Verdict::Failed, tr("It does not rise with the load: %1 %2").arg(figures, remedy())};
        constexpr double leastBusyWatts = 0.25;
        if (counter.role == Role::Headline && isPowerOrEnergy(counter) && *loaded < leastBusyWatts)
            return {Verdict::Failed,
                    tr("That is too little for busy CPUs, so its unit is in doubt: %1 %2").arg(figures, remedy())};
        return {Verdict::Passed, tr("It rises with the load: %1").arg(figures)};
    }

    static QString remedy()
    {
        return systemCan(Ability::Capture)
                   ? tr("Do not rely on it, and report it with the folder from 'countertop check --capture'.")
                   : tr("Do not rely on it, and report it with these findings.");
    }

    /// A total is as slow as its slowest part.
    void judgePace(CounterIndex counter)
    {
        const Counter& total = m_catalogue[counter];
        const Selection parts =
            metersBeside(total, [&](const Counter& one) { return std::ranges::count(total.parts, one.id) > 0; });
        Duration pace = 10ms;
        for (const CounterIndex part : parts.empty() ? Selection{counter} : parts) {
            const std::optional<Duration> own = paceOf(m_trial.session.series(part), m_whole);
            if (!own)
                return;
            pace = std::max(pace, *own);
        }
        const Duration shortestMeasurable = std::max(10 * pace, m_catalogue[counter].window);
        add(counter, {Verdict::Passed, tr("It was seen to change every %1, which is enough for runs of %2 or more.")
                                           .arg(formatLength(pace), formatLength(shortestMeasurable))});
    }

    void judgeParts(CounterIndex index)
    {
        const Counter& whole = m_catalogue[index];
        const Selection parts = metersBeside(whole, [&](const Counter& other) {
            const bool isOfTheMachine =
                other.role == Role::Headline && !other.containedIn && whole.bareId() == "power/system";
            // A board's meter may leave the GPUs out.
            return other.containedIn == whole.id ||
                   (isOfTheMachine && (whole.scope.empty() || other.bareId() != "power/gpu"));
        });
        const std::optional<double> sum = sumOf(parts);
        const std::optional<double> total = sumOf({index});
        if (!sum || !total || *sum == 0)
            return;
        const QString figures =
            tr("Under load it shows %1, against %3 for %2.").arg(text(index, total), idsOf(parts), text(index, sum));
        add(index, *sum <= 1.1 * *total
                       ? Outcome(Verdict::Passed, tr("Its parts fit inside it. %1").arg(figures))
                       : Outcome(Verdict::Failed,
                                 tr("Its parts are more than the whole. %1 %2").arg(figures, remedyForTwo())));
    }

    static QString remedyForTwo()
    {
        return tr("One of them is wrong, slow, or wired to less than its name says. Check for longer, or against a "
                  "meter at the wall.");
    }

    void judgeAgreement(CounterIndex index)
    {
        const Counter& counter = m_catalogue[index];
        const auto isOtherThanParts = [&](const Counter& other) {
            return other.role != Role::Headline && std::ranges::count(counter.parts, other.id) == 0;
        };
        if (counter.bareId() == "power/system") {
            for (const CounterIndex other : metersBeside(
                     counter, [&](const Counter& one) { return metersTheMachine(one) && isOtherThanParts(one); }))
                compare(index, {other});
            compareRises(index);
        } else if (counter.bareId() == "power/cpu") {
            for (const Role role : {Role::ApuPower, Role::CpuRailPower}) {
                // Rails leave parts of the chip out.
                compare(index, metersBeside(counter, [&](const Counter& one) {
                            return one.role == role && one.scope.empty() && isOtherThanParts(one);
                        }));
            }
        } else if (counter.role == Role::DiscreteGpuPower && counter.unit == Unit::Joule) {
            const QString twin = QString::fromStdString(counter.id.text()).replace("/energy", "/power");
            compare(index,
                    metersBeside(counter, [&](const Counter& one) { return one.id.text() == twin.toStdString(); }));
        }
    }

    void compare(CounterIndex index, const Selection& others)
    {
        const std::optional<double> own = sumOf({index});
        const std::optional<double> theirs = sumOf(others);
        if (!own || !theirs)
            return;
        const QString figures = tr("%1 against %2.").arg(text(index, own), text(index, theirs));
        // Two meters seldom sit at the same place, and converters lie between them.
        add(index, std::abs(*own - *theirs) <= 0.25 * std::max(*own, *theirs)
                       ? Outcome(Verdict::Passed, tr("It agrees with %1: %2").arg(idsOf(others), figures))
                       : Outcome(Verdict::Failed,
                                 tr("It disagrees with %1: %2 %3").arg(idsOf(others), figures, remedyForTwo())));
    }

    /// The machine's meter, such as a battery, should see what the CPUs' own does, and the losses and fans beside it.
    void compareRises(CounterIndex system)
    {
        const std::string& host = m_catalogue[system].host;
        const std::optional<CounterIndex> cpus = m_catalogue.find(idOnHost(host, "power/cpu"));
        const std::optional<double> own = riseOf(system);
        const std::optional<double> theirs = cpus ? riseOf(*cpus) : std::nullopt;
        if (!cpus || !own || !theirs || *theirs < 1 || !whyUnloaded(host).isEmpty())
            return;
        const QString figures =
            tr("The load added %1 to it, and %2 to %3.").arg(text(system, own), text(system, theirs), idsOf({*cpus}));
        add(system, *own >= 0.7 * *theirs && *own <= 2.5 * *theirs
                        ? Outcome(Verdict::Passed, tr("It rises as the CPUs' power does. %1").arg(figures))
                        : Outcome(Verdict::Failed,
                                  tr("It does not rise as the CPUs' power does. %1 %2").arg(figures, remedyForTwo())));
    }

    const LoadTrial& m_trial;
    const Catalogue& m_catalogue;
    TimeRange m_whole;
    std::vector<Finding> m_findings;
};

} // namespace

Selection countersToCheck(const Catalogue& catalogue)
{
    Selection counters = catalogue.all();
    std::erase_if(counters, [&](CounterIndex one) {
        return !followsCpuLoad(catalogue[one]) && !isPowerOrEnergy(catalogue[one]);
    });
    return counters;
}

std::vector<Finding> findingsOf(const LoadTrial& trial)
{
    return Judge(trial).judgeAll();
}

QString summaryOf(std::span<const Finding> findings)
{
    const auto count = [&](Verdict verdict) { return std::ranges::count(findings, verdict, &Finding::verdict); };
    return Judge::tr("%1 passed, %2 failed, %3 unknown.")
        .arg(count(Verdict::Passed))
        .arg(count(Verdict::Failed))
        .arg(count(Verdict::Unknown));
}

QString findingsAsText(const Catalogue& catalogue, std::span<const Finding> findings)
{
    const std::array verdicts{Judge::tr("FAILED"), Judge::tr("unknown"), Judge::tr("passed")};
    QString text = describeEach(catalogue);
    CounterId last;
    for (const Finding& finding : findings) {
        if (std::exchange(last, finding.counter) != finding.counter)
            text += '\n' + printable(QString::fromStdString(finding.counter.text())) + '\n';
        text += "  " + verdicts.at(static_cast<std::size_t>(finding.verdict)).leftJustified(7) + "  " +
                printable(finding.text) + '\n';
    }
    return text + '\n' + summaryOf(findings) + '\n';
}

} // namespace countertop
