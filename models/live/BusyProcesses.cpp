#include "models/live/BusyProcesses.h"

#include "models/session/ProcessHistory.h"

#include <algorithm>
#include <utility>

namespace countertop {
namespace {

constexpr auto firstProcessReading = 500ms;

void addToRow(std::optional<double>& sum, double more)
{
    sum = sum.value_or(0) + more;
}

} // namespace

struct BusyProcesses::Reading {
    std::optional<ProcessSlice> slice;
    std::map<ProcessId, std::string> rowOf;
    std::map<std::string, Row> rows; ///< Without watts.
};

/// It belongs to the queue's thread.
struct BusyProcesses::Reader {
    ProcessSourceMaker makeSource;
    std::unique_ptr<ProcessSource> source;

    Reading read(ProcessSet::Type grouping)
    {
        if (!source)
            source = makeSource();
        Reading reading{source->read(BootClock::now())};
        if (reading.slice) {
            addLiving(reading, grouping);
            addUses(reading, *reading.slice);
        }
        return reading;
    }

    void addLiving(Reading& reading, ProcessSet::Type grouping) const
    {
        const bool isByCgroup = grouping == ProcessSet::Type::Cgroup;
        for (const LivingProcess& process : source->living()) {
            const std::string name = isByCgroup ? source->cgroupOf(process.id) : process.name;
            if (name.empty())
                continue;
            reading.rowOf[process.id] = name;
            Row& row = reading.rows.try_emplace(name, Row{{grouping, name}, 0, 0.0, 0.0}).first->second;
            if (!source->isGpuUseInSight(process.id))
                row.gpu.reset();
            if (++row.processes == 1 && isByCgroup)
                row.memoryBytes = source->readCgroup(name).value_or(CgroupReading()).memoryBytes;
            if (const std::optional<double> bytes = isByCgroup ? std::nullopt : source->memoryOf(process.id))
                addToRow(row.memoryBytes, *bytes);
        }
    }

    static void addUses(Reading& reading, const ProcessSlice& slice)
    {
        std::map<std::pair<std::string, std::string>, double> gpuLoads;
        forEachPart(reading, slice, [&](const std::string& name, const ProcessUse& use, Duration time) {
            Row& row = reading.rows[name];
            const double percent = 100 * toSeconds(time) / toSeconds(slice.span.length());
            if (use.gpu.empty())
                addToRow(row.cpu, percent);
            else
                row.gpu = std::max(row.gpu.value_or(0), std::min(gpuLoads[{name, use.gpu}] += percent, 100.0));
        });
    }

    /// Ended children were in their parent's cgroup, but had names of their own.
    static void forEachPart(const Reading& reading, const ProcessSlice& slice,
                            const std::function<void(const std::string&, const ProcessUse&, Duration)>& visit)
    {
        for (const ProcessUse& use : slice.uses) {
            const auto name = reading.rowOf.find(use.id);
            if (name == reading.rowOf.end())
                continue;
            visit(name->second, use, use.own);
            if (use.children > 0s)
                visit(reading.rows.at(name->second).set.type == ProcessSet::Type::Cgroup ? name->second : std::string(),
                      use, use.children);
        }
    }
};

BusyProcesses::BusyProcesses(LiveSession& live)
    : m_live(live)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_timer.setInterval(period);
        read();
    });
}

void BusyProcesses::setOn(bool isOn)
{
    m_tasks.cancelAll();
    m_timer.stop();
    // Giving a GPU's library back may wait for its driver.
    m_tasks.start([ended = std::exchange(m_reader, nullptr)]() mutable { ended.reset(); });
    if (!isOn)
        return;
    m_reader = std::make_shared<Reader>(Reader{m_live.processSourceMaker(), nullptr});
    m_tasks.start([reader = m_reader, grouping = m_grouping](Progress& /*progress*/) { reader->read(grouping); });
    m_timer.start(firstProcessReading);
}

void BusyProcesses::groupBy(ProcessSet::Type type)
{
    m_grouping = type;
    m_rows.clear();
    m_span = {};
    emit changed();
    setOn(m_reader != nullptr);
}

QStringList BusyProcesses::meters() const
{
    QStringList ids;
    for (const SharedMeter& meter : m_meters)
        ids << QString::fromStdString(meter.counter().id.text());
    return ids;
}

void BusyProcesses::read()
{
    if (m_tasks.isBusy())
        return;
    m_tasks.start([reader = m_reader, grouping = m_grouping](Progress& /*progress*/) { return reader->read(grouping); },
                  [this](const Task<Reading>& task) {
                      if (task.error().isEmpty())
                          take(task.result());
                  });
}

void BusyProcesses::take(const Reading& reading)
{
    std::map<std::string, Row> rows = reading.rows;
    m_span = {};
    if (reading.slice) {
        m_span = reading.slice->span;
        m_live.fetch();
        studyMeters(*reading.slice);
        addWatts(reading, rows);
    }
    m_rows.clear();
    for (auto& [name, row] : rows)
        m_rows.push_back(std::move(row));
    emit changed();
}

void BusyProcesses::studyMeters(const ProcessSlice& slice)
{
    const Session& session = m_live.session();
    std::vector<SharedMeter> meters;
    for (std::optional<SharedMeter> meter :
         {SharedMeter::forCpus(session, slice.span), SharedMeter::forGpus(session, slice.span)}) {
        if (!meter)
            continue;
        SharedMeter& added = meters.emplace_back(*meter);
        const auto known = std::ranges::find_if(m_meters, [&](const SharedMeter& one) {
            return one.counter().id == added.counter().id && one.leavesOutGpus() == added.leavesOutGpus();
        });
        if (known != m_meters.end())
            added = *known;
        else if (session.processes())
            session.processes()->forEach(allTime, [&](const ProcessSlice& earlier) { added.study(earlier); });
        added.study(slice);
    }
    m_meters = std::move(meters);
}

void BusyProcesses::addWatts(const Reading& reading, std::map<std::string, Row>& rows) const
{
    const ProcessSlice slice = reading.slice.value_or(ProcessSlice());
    for (const SharedMeter& meter : m_meters) {
        // The meter's newest sample may still be under way.
        const std::optional<SharedMeter::Division> division = meter.divide(slice, meter.meteredIn(slice.span));
        if (!division)
            continue;
        for (auto& [name, row] : rows)
            addToRow(row.watts, 0);
        Reader::forEachPart(reading, slice, [&](const std::string& name, const ProcessUse& use, Duration time) {
            if (meter.feeds(use))
                addToRow(rows[name].watts,
                         division->joulesPerSecond * toSeconds(time) / toSeconds(slice.span.length()));
        });
    }
}

} // namespace countertop
