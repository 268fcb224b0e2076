#pragma once

#include "acquisition/core/Collector.h"
#include "tests/support/Times.h"

#include <QMap>

namespace countertop::test {

inline QString inEnglish(const std::optional<Problem>& problem)
{
    return problem ? QString::fromStdString(problem->reason.english() + ' ' + problem->remedy.english()) : QString();
}

/// Drives one collector, with all its counters selected, at times that the test chooses.
class CollectorRig {
public:
    explicit CollectorRig(std::unique_ptr<Collector> collector)
        : m_collector(std::move(collector))
        , m_found(m_collector->discover())
        , m_sink(m_found.counters.size())
    {
        selectAll(true);
    }

    void selectAll(bool isWanted)
    {
        const Wanted wanted(m_found.counters.size(), isWanted);
        m_collector->select(wanted);
        m_sink.select(wanted);
    }

    void setInterval(Duration interval) { m_sink.setInterval(interval); }

    /// The plotted value of each counter that gave a sample, by id.
    QMap<QString, double> read(Duration time)
    {
        m_sink.clear();
        m_collector->sample(at(time), m_sink);
        QMap<QString, double> values;
        for (const auto& [index, sample, isEstimate] : m_sink.entries()) {
            const Counter& read = m_found.counters[index];
            values[QString::fromStdString(read.id.text())] = plottedValue(read.kind, sample);
        }
        return values;
    }

    std::span<const SampleSink::Entry> lastSamples() const { return m_sink.entries(); }

    QStringList ids() const
    {
        QStringList all;
        for (const Counter& one : m_found.counters)
            all << QString::fromStdString(one.id.text());
        return all;
    }

    const Counter& counter(const QString& id) const { return m_found.counters.at(ids().indexOf(id)); }

    /// The reason and the remedy; empty if the source is available.
    QString problem() const { return inEnglish(m_found.source.problem); }

private:
    std::unique_ptr<Collector> m_collector;
    Discovery m_found;
    SampleSink m_sink;
};

using Values = QMap<QString, double>;

} // namespace countertop::test
