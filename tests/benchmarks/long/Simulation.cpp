#include "LongSessions.h"
#include "acquisition/core/Headlines.h"
#include "models/dashboard/Dashboard.h"
#include "models/storage/SessionWriter.h"

#include <random>

namespace countertop::benchmark {
namespace {

constexpr Duration simulatedInterval = 100ms;
constexpr Anchor simulatedStart{Timestamp(1h), WallTime(1'767'225'600s)};

/// Values are whole steps, as hardware gives them.
struct SimulatedFamily {
    const char* name;
    Kind kind;
    Unit unit;
    double stepsPerUnit;
    double meanSteps;
    double noise; ///< As a share of the value.
};

constexpr std::array simulatedFamilies{
    SimulatedFamily{"power", Kind::Amount, Unit::Joule, 1e6, 3e6, 0.1},
    SimulatedFamily{"events", Kind::Amount, Unit::Count, 1, 2000, 0.3},
    SimulatedFamily{"heat", Kind::Level, Unit::Celsius, 1, 60, 0.02},
    SimulatedFamily{"voltage", Kind::Level, Unit::Volt, 1000, 1100, 0.01},
};

const SimulatedFamily& familyOfSimulated(std::size_t counter)
{
    return simulatedFamilies.at(counter % simulatedFamilies.size());
}

Catalogue catalogueOf(const Simulation& simulation)
{
    Catalogue catalogue;
    catalogue.machine.hostName = "simulated";
    catalogue.machine.simulated = true;
    for (int counter = 0; counter < simulation.counters; ++counter) {
        const SimulatedFamily& family = familyOfSimulated(counter);
        const std::string id = family.name + ('/' + std::to_string(counter / simulatedFamilies.size()));
        catalogue.add({CounterId(id), {id, {}}, {}, {family.name, {}}, family.kind, family.unit});
    }
    for (int core = 0; core < simulation.cores; ++core)
        catalogue.add(coreLoadCounter(core));
    return catalogue;
}

QJsonObject dashboardOf(const Simulation& simulation)
{
    Dashboard dashboard;
    for (const SimulatedFamily& family : simulatedFamilies) {
        Dashboard::ArrangedPlot& plot = dashboard.plots.emplace_back(Dashboard::ArrangedPlot{family.name});
        for (int line = 0; line < (simulation.cores > 0 ? 1 : 6); ++line)
            plot.patterns.push_back(family.name + ('/' + std::to_string(line)));
    }
    if (simulation.cores > 0)
        dashboard.plots.insert(dashboard.plots.begin(), {"cores", {"cpu/*/load"}});
    return dashboard.toJson();
}

/// Each counter is noise around a level that changes about twice a minute. Ticks come up to 0.2 ms late.
void simulate(const Simulation& simulation, const std::function<void(std::span<const Record>, Timestamp)>& take)
{
    std::mt19937_64 random(1);
    const auto centred = [&] {
        const std::uint64_t bits = random();
        return static_cast<double>((bits >> 32U) + (bits & 0xFFFF'FFFFU)) * 0x1p-32 - 1;
    };
    std::vector<double> levels(simulation.counters, 1);
    std::vector<Record> records;
    Timestamp begin = simulatedStart.time;
    const std::int64_t ticks = simulation.length / simulatedInterval;
    for (std::int64_t tick = 0; tick < ticks; ++tick) {
        const Timestamp end = simulatedStart.time + (tick + 1) * simulatedInterval + Duration(random() % 200'000);
        if (const std::size_t changing = random() % 300; changing < levels.size())
            levels[changing] = 1 + centred() / 2;
        for (std::uint32_t counter = 0; counter < levels.size(); ++counter) {
            const SimulatedFamily& family = familyOfSimulated(counter);
            const double steps = std::floor(family.meanSteps * levels[counter] * (1 + family.noise * centred()));
            records.push_back({CounterIndex{counter}, false, {{begin, end}, steps / family.stepsPerUnit}});
        }
        for (int core = 0; core < simulation.cores; ++core) {
            records.push_back({static_cast<CounterIndex>(simulation.counters + core),
                               false,
                               {{begin, end}, 10 * static_cast<double>(random() % 11)}});
        }
        begin = end;
        // Just after a block is full, so that next to nothing goes through the journal.
        if (tick % SeriesBuilder::samplesPerBlock == 0 || tick + 1 == ticks) {
            take(records, end);
            records.clear();
        }
    }
}

} // namespace

Session Simulation::inMemory() const
{
    Session session(catalogueOf(*this), simulatedStart, simulatedStart.time);
    simulate(*this, [&](std::span<const Record> records, Timestamp end) { session.append(records, end); });
    return session;
}

QString Simulation::fileIn(const QDir& folder) const
{
    QString path = folder.filePath(QString("simulated-%1min-%2-%3.ctop").arg(length / 1min).arg(counters).arg(cores));
    // A newer writer may write another file.
    if (QFileInfo(path).lastModified() > QFileInfo(QCoreApplication::applicationFilePath()).lastModified())
        return path;
    folder.mkpath(".");
    const QString unfinished = path + ".part";
    {
        const Catalogue catalogue = catalogueOf(*this);
        const auto writer = SessionWriter::startRecording(unfinished, Overwrite::Yes, catalogue, catalogue.all());
        writer->setStart(simulatedStart);
        writer->attach({{Dashboard::attachmentName, dashboardOf(*this)}});
        simulate(*this, [&](std::span<const Record> records, Timestamp end) { writer->append(records, end); });
        writer->finish();
    }
    QFile::remove(path);
    QFile::rename(unfinished, path);
    return path;
}

} // namespace countertop::benchmark
