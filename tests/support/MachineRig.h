#pragma once

#include "acquisition/Collectors.h"
#include "acquisition/core/Headlines.h"
#include "acquisition/sampling/Distributor.h"
#include "acquisition/sampling/Inventory.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Traces.h"

namespace countertop::test {

/// Discovers a whole tree as the sampler does, and reads all its counters at times that the test chooses.
class MachineRig {
public:
    explicit MachineRig(const FakeRoot& root)
        : MachineRig(linuxHardware(root.path()))
    {
    }

    /// One finder alone.
    explicit MachineRig(std::unique_ptr<Collector> finder)
        : MachineRig(Hardware{{}, [&] {
                                  Collectors one;
                                  one.push_back(std::move(finder));
                                  return one;
                              }})
    {
    }

    explicit MachineRig(const Hardware& hardware)
        : m_inventory(takeInventory(hardware))
    {
        m_catalogue.machine = m_inventory.machine;
        for (const auto& [collector, counters] : m_inventory.collectors) {
            for (const Counter& one : counters)
                m_catalogue.add(one);
            m_sinks.emplace_back(counters.size());
        }
        m_headlines = planHeadlines(m_catalogue, m_catalogue.all());
        selectAll(true);
    }

    void selectAll(bool isWanted)
    {
        for (std::size_t i = 0; i < m_sinks.size(); ++i) {
            const Wanted wanted(m_inventory.collectors[i].counters.size(), isWanted);
            m_inventory.collectors[i].collector->select(wanted);
            m_sinks[i].select(wanted);
        }
    }

    Values readAt(Timestamp time)
    {
        Values values;
        for (const Record& one : recordsAt(time, {})) {
            const Counter& read = m_catalogue[one.counter];
            if (one.sample.value != outOfSight)
                values[QString::fromStdString(read.id.text())] = plottedValue(read.kind, one.sample);
        }
        return values;
    }

    /// Counted from when the rig was made, since GPUs go by the real clock as well.
    Values read(Duration time) { return readAt(m_start + time); }

    /// The levels, as two reads a second apart give them.
    Values levels()
    {
        read(0s);
        return read(1s);
    }

    /// Records every counter and headline for `length`. `prepare` sets the machine's state before each read.
    Traces record(Duration length, const std::function<void(Duration)>& prepare = {}, Duration interval = 100ms)
    {
        const auto catalogue = std::make_shared<Catalogue>(m_catalogue);
        for (const Headline& headline : m_headlines)
            catalogue->add(headline.counter);
        Distributor distributor;
        distributor.setCatalogue(catalogue, m_headlines);
        distributor.select(catalogue->all());
        const auto queue = std::make_shared<SampleQueue>();
        distributor.attach(queue, m_start, Timestamp::max());
        for (Duration time{}; time <= length; time += interval) {
            if (prepare)
                prepare(time);
            const bool isOutOfTurn = time == 0s || time + interval > length;
            distributor.publish(recordsAt(m_start + time, isOutOfTurn ? std::nullopt : std::optional(interval)),
                                m_start + time);
        }

        Batch batch;
        queue->take(batch);
        Traces traces;
        for (const Record& one : batch.records) {
            const Counter& read = (*catalogue)[one.counter];
            Trace& trace = traces[QString::fromStdString(read.id.text())];
            trace.kind = read.kind;
            if (one.extendsPrevious && !trace.samples.empty())
                trace.samples.back() = join(read.kind, trace.samples.back(), one.sample);
            else
                trace.samples.push_back(one.sample);
        }
        return traces;
    }

    QString descriptionOf(const std::string& headline) const
    {
        const auto found =
            std::ranges::find(m_headlines, CounterId(headline), [](const Headline& one) { return one.counter.id; });
        return found == m_headlines.end() ? QString() : QString::fromStdString(found->counter.description.english());
    }

    QStringList ids(const QString& prefix = {}) const
    {
        QStringList all;
        for (const CounterIndex index : m_catalogue.all()) {
            if (const QString id = QString::fromStdString(m_catalogue[index].id.text()); id.startsWith(prefix))
                all << id;
        }
        return all;
    }

    const Counter& counter(const std::string& id) const
    {
        return m_catalogue[m_catalogue.find(CounterId(id)).value_or(CounterIndex{1U << 30U})];
    }
    const Machine& machine() const { return m_catalogue.machine; }

    /// Empty if there is no such headline.
    QStringList partsOf(const std::string& headline) const
    {
        QStringList parts;
        for (const Headline& one : m_headlines) {
            for (const CounterId& part :
                 one.counter.id.text() == headline ? one.counter.parts : std::vector<CounterId>())
                parts << QString::fromStdString(part.text());
        }
        return parts;
    }

    /// The reason and the remedy; empty if the source is available or unknown.
    QString problemOf(const std::string& id) const
    {
        const auto source = std::ranges::find(m_inventory.sources, id, &Source::id);
        return source == m_inventory.sources.end() ? QString() : inEnglish(source->problem);
    }

private:
    std::vector<Record> recordsAt(Timestamp time, std::optional<Duration> interval)
    {
        std::vector<Record> records;
        for (std::size_t i = 0; i < m_sinks.size(); ++i) {
            const auto& [collector, counters] = m_inventory.collectors[i];
            m_sinks[i].clear();
            m_sinks[i].setInterval(interval);
            collector->sample(time, m_sinks[i]);
            for (const auto& [index, sample, isEstimate] : m_sinks[i].entries())
                records.push_back({m_catalogue.find(counters[index].id).value_or(CounterIndex{}),
                                   m_sinks[i].joinsPrevious(), sample});
        }
        return records;
    }

    Inventory m_inventory;
    Catalogue m_catalogue;
    std::vector<Headline> m_headlines;
    std::vector<SampleSink> m_sinks;
    Timestamp m_start = BootClock::now();
};

} // namespace countertop::test
