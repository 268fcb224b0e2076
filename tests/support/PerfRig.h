#pragma once

#include "acquisition/sampling/Inventory.h"
#include "acquisition/sources/cpu/perf/PerfFinder.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/FakeRoot.h"

namespace countertop::test {

/// Discovers perf events, and reads those that a test selects.
class PerfRig {
public:
    PerfRig(const SysRoot& root, const Wishes& wishes)
        : m_inventory(takeInventory({{}, [&] {
                                         Collectors one;
                                         one.push_back(std::make_unique<PerfFinder>(root, wishes));
                                         return one;
                                     }}))
    {
        for (const Inventory::Found& found : m_inventory.collectors)
            m_sinks.emplace_back(found.counters.size());
    }

    /// The files of a tree, with whatever answers the system calls.
    explicit PerfRig(const FakeRoot& root, const Wishes& wishes = {})
        : PerfRig(SysRoot(root.path(), true), wishes)
    {
    }

    /// By their ids without "perf/". It starts their clocks, as the sampler does.
    void select(const QStringList& events)
    {
        for (std::size_t i = 0; i < m_sinks.size(); ++i) {
            Wanted wanted;
            for (const Counter& one : m_inventory.collectors[i].counters)
                wanted.push_back(events.contains(eventOf(one)));
            m_inventory.collectors[i].collector->select(wanted);
            m_sinks[i].select(wanted);
        }
        read();
    }

    /// What each has counted since the read before.
    Values read(Duration later = 1ms)
    {
        m_now += later;
        m_estimates.clear();
        Values amounts;
        for (std::size_t i = 0; i < m_sinks.size(); ++i) {
            const auto& [collector, counters] = m_inventory.collectors[i];
            m_sinks[i].clear();
            collector->sample(m_now, m_sinks[i]);
            for (const auto& [index, sample, isEstimate] : m_sinks[i].entries()) {
                amounts[eventOf(counters[index])] = sample.value;
                if (isEstimate)
                    m_estimates << eventOf(counters[index]);
            }
        }
        return amounts;
    }

    /// Of the latest read.
    const QStringList& estimates() const { return m_estimates; }

    QMap<QString, Counter> counters() const
    {
        QMap<QString, Counter> all;
        for (const Inventory::Found& found : m_inventory.collectors) {
            for (const Counter& one : found.counters)
                all[eventOf(one)] = one;
        }
        return all;
    }

    QStringList wished() const
    {
        QStringList events;
        for (const Counter& one : counters()) {
            if (one.isWished)
                events << eventOf(one);
        }
        return events;
    }

    /// The reason and the remedy of the first refusal; empty if there is none.
    QString refusal() const { return refusals().empty() ? QString() : inEnglish(refusals().front().problem); }
    const std::vector<Refusal>& refusals() const { return m_inventory.refusals; }

    std::optional<Problem> problemOf(const std::string& id) const
    {
        const auto source = std::ranges::find(m_inventory.sources, id, &Source::id);
        return source == m_inventory.sources.end() ? std::nullopt : source->problem;
    }

private:
    static QString eventOf(const Counter& counter) { return QString::fromStdString(counter.id.text()).section('/', 1); }

    Inventory m_inventory;
    std::vector<SampleSink> m_sinks;
    QStringList m_estimates;
    Timestamp m_now = BootClock::now();
};

inline void setOnlineCpus(const FakeRoot& root, int count)
{
    QByteArray stat;
    for (int cpu = 0; cpu < count; ++cpu)
        stat += "cpu" + QByteArray::number(cpu) + " 0 0 0 0\n";
    root.write("proc/stat", stat);
}

/// Files are given as "name=text" words, and a text may hold further equals signs.
inline void addPmuFolder(const FakeRoot& root, const QString& name, const QString& files)
{
    for (const QString& file : files.split(' '))
        root.write("sys/bus/event_source/devices/" + name + '/' + file.section('=', 0, 0),
                   file.section('=', 1).toUtf8() + '\n');
}

} // namespace countertop::test
