#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/sources/cpu/cpustate/CpuClockFinder.h"
#include "acquisition/sources/cpu/cpustate/CpuIdleFinder.h"
#include "acquisition/sources/cpu/cpustate/CpuThrottleFinder.h"
#include "acquisition/sources/cpu/perf/PerfEventLibrary.h"
#include "acquisition/sources/gpu/adreno/MsmSamples.h"
#include "acquisition/sources/gpu/drm/AmdGpuMetrics.h"
#include "acquisition/sources/gpu/drm/AmdMetricsFields.h"
#include "acquisition/sources/gpu/drm/Fdinfo.h"
#include "acquisition/sources/gpu/drm/GpuFinder.h"
#include "acquisition/sources/gpu/malivideo/EventsXml.h"
#include "acquisition/sources/gpu/malivideo/Protocol.h"
#include "acquisition/sources/gpu/wddm/GpuInstance.h"
#include "acquisition/sources/power/emi/EmiCounters.h"
#include "acquisition/sources/power/emi/EmiProtocol.h"
#include "acquisition/sources/power/hwmon/HwmonFinder.h"
#include "acquisition/sources/power/hwmon/IioRailFinder.h"
#include "acquisition/sources/power/odpm/OdpmFinder.h"
#include "acquisition/sources/power/rapl/RaplCollector.h"
#include "acquisition/sources/power/supply/BatteryProtocol.h"
#include "acquisition/sources/power/supply/SupplyFinder.h"
#include "acquisition/sources/power/thermal/ThermalFinder.h"
#include "acquisition/sources/system/proc/CpuLoadCollector.h"
#include "acquisition/sources/system/proc/DiskCollector.h"
#include "acquisition/sources/system/proc/KernelEventsCollector.h"
#include "acquisition/sources/system/proc/MemoryCollector.h"
#include "acquisition/sources/system/proc/NetworkCollector.h"
#include "acquisition/sources/system/proc/PressureCollector.h"
#include "acquisition/sources/system/processes/LinuxProcesses.h"
#include "acquisition/text/KernelText.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/MachineRig.h"
#include "tests/support/WindowsReplies.h"

#include <QRegularExpression>

#include <cstring>
#include <set>

// What kernels, drivers and firmware answer.

namespace countertop::fuzz {
namespace {

/// In a buffer of just that size, so that a sanitizer sees the first byte beyond.
std::vector<std::uint8_t> exactBytes(const QByteArray& bytes)
{
    return {bytes.begin(), bytes.end()};
}

void checkEmiMetadata(const EmiMetadata& metadata)
{
    const std::vector<std::uint8_t> measurement(metadata.measurementSize());
    std::vector<FoundChannel> found;
    for (const EmiChannel& channel : metadata.channels) {
        decodeEmiReading(measurement, channel.slot);
        expect(QString::fromStdString(channel.name).toStdString() == channel.name ||
                   channel.name.starts_with("\xEF\xBB\xBF"),
               "a name is UTF-8");
        found.push_back({channel.name, channel.slot % 3 == 2});
    }
    const std::vector<EmiCounter> counters = describeEmiChannels(found, {.packageCount = found.size() % 3});
    expect(counters.size() == found.size(), "each channel has a counter");
    for (const EmiCounter& one : counters)
        expect(!one.counter.id.text().empty() && one.counter.containedIn != one.counter.id, "a channel has an id");
}

void readAdrenoSamples(const QByteArray& input)
{
    adreno::MsmSamples samples;
    samples.restart(1, 1ms);
    Timestamp now(1h);
    for (const QByteArray& part : splitInput(input)) {
        const std::span<std::byte> room = samples.room();
        const std::size_t size = std::min<std::size_t>(room.size(), part.size());
        std::memcpy(room.data(), part.constData(), size);
        samples.received(size);
        now += 100ms;
        while (const std::optional<adreno::MsmSamples::Run> run = samples.next({now - 100ms, now}))
            expect(run->first.time <= run->last.time, "a run of samples goes forward");
    }
}

/// Those that read files, and reach no device or socket.
Collectors fileCollectors(const SysRoot& root)
{
    Collectors all;
    const auto add = [&]<typename... Types>(std::type_identity<Types>...) {
        (all.push_back(std::make_unique<Types>(root)), ...);
    };
    using std::type_identity;
    add(type_identity<RaplCollector>(), type_identity<GpuFinder>(), type_identity<CpuLoadCollector>(),
        type_identity<KernelEventsCollector>(), type_identity<SupplyFinder>(), type_identity<OdpmFinder>(),
        type_identity<HwmonFinder>(), type_identity<IioRailFinder>(), type_identity<ThermalFinder>(),
        type_identity<CpuClockFinder>(), type_identity<CpuIdleFinder>(), type_identity<CpuThrottleFinder>(),
        type_identity<MemoryCollector>(), type_identity<PressureCollector>(), type_identity<DiskCollector>(),
        type_identity<NetworkCollector>());
    return all;
}

/// A part is a path, and on the next lines the file's text or ">" and what it links to. Returns those whose path
/// came before: they are for the next reading.
QList<QByteArray> writeKernelFiles(const test::FakeRoot& root, const QList<QByteArray>& parts)
{
    static const QRegularExpression staysInside(R"(\A(/?\w[\w:.-]*+){1,12}\z)");
    QList<QByteArray> later;
    std::set<QString> written;
    for (const QByteArray& part : parts) {
        const QString name = part.left(part.indexOf('\n'));
        const QByteArray text = part.mid(part.indexOf('\n') + 1);
        if (name.startsWith('/') || !staysInside.match(name).hasMatch())
            continue;
        if (!written.insert(name).second) {
            later << part;
        } else if (const QString target = text.mid(1); text.startsWith('>')) {
            if (!target.startsWith('/') && staysInside.match(target).hasMatch())
                root.link(name, target);
        } else if (QFile file(root.folder() + '/' + name);
                   QFileInfo(file).dir().mkpath(".") && file.open(QIODevice::WriteOnly)) {
            file.write(text + '\n');
        }
    }
    return later;
}

void readMaliEvents(const QByteArray& input)
{
    try {
        const std::vector<malivideo::Entry> entries =
            malivideo::readEventsXml(scratchFile("events.xml", input).toStdString());
        for (const malivideo::Entry& entry : entries)
            expect(!malivideo::counterFor(entry).id.text().empty(), "an entry has an id");
        expect(!malivideo::startMessages(entries, 10ms, 100ms).empty(), "entries can be asked for");
    } catch (const SettingError& error) {
        expect(!error.problem().reason.english().empty(), "a refusal says why");
    }
}

} // namespace

void readWindowsReplies(const QByteArray& input)
{
    const std::vector<std::uint8_t> bytes = exactBytes(input);
    for (const unsigned version : {1, 2}) {
        const std::variant<EmiMetadata, EmiFault> decoded = decodeEmiMetadata(version, bytes);
        if (const EmiMetadata* metadata = std::get_if<EmiMetadata>(&decoded))
            checkEmiMetadata(*metadata);
    }
    const BatteryReport battery = decodeBatteryReport(exactBytes(input.left(36)), exactBytes(input.mid(36, 16)));
    for (const std::optional<double> figure : {battery.dischargeWatts, battery.chargeWatts, battery.percent,
                                               battery.joules, battery.joulesWhenFull, battery.volts})
        expect(std::isfinite(figure.value_or(0)) && figure.value_or(0) >= 0, "a battery's figures are sound");
    parseGpuInstance(viewOf(input));
}

QList<QByteArray> windowsReplySeeds()
{
    const test::Replies battery = test::WindowsBattery{.milliwatts = -9000}.replies();
    return {test::emiVersion1("SYS")[test::getEmiMetadata],
            test::emiVersion2({"RAPL_Package0_PKG", "RAPL_Package0_PP0", "RAPL_Package0_DRAM"})[test::getEmiMetadata],
            test::emiVersion2({"CPU_CLUSTER_0", "GPU", "PSU_USB", "RAPL_Package0_Core1_CORE"})[test::getEmiMetadata],
            battery[test::queryBatteryInformation] + battery[test::queryBatteryStatus],
            "pid_7_luid_0x00000000_0x0000BC30_phys_0_eng_0_engtype_3D"};
}

void readGpuMetrics(const QByteArray& input)
{
    const std::vector<char> bytes(input.begin(), input.end());
    const std::string_view table(bytes.data(), bytes.size());
    const AmdGpuMetrics metrics = AmdGpuMetrics::parse(table);
    expect(metrics.socketWatts.value_or(0) >= 0 && metrics.graphicsWatts.value_or(0) >= 0, "no power is negative");
    std::set<std::string> ids;
    for (const AmdMetricsField& field :
         amdMetricsFields(table, metricsField(table, table.size() / 2, 4), AmdApuUnits::of("1002:163F"))) {
        expect(ids.insert(field.id).second, "a field is listed once");
        expect(std::isfinite(field.valueIn(table).value_or(0)), "a field is finite");
        expect(!field.valueIn(table.substr(0, field.offset)), "a field that is cut off has no value");
    }
    readAdrenoSamples(input);
}

QList<QByteArray> gpuMetricsSeeds()
{
    QList<QByteArray> seeds{test::littleEndian<quint64>({1000, 0, 5, 20'200, 1, 9, 39'400, 2, 14})};
    for (const char format : {'\1', '\2', '\3'}) {
        for (const char revision : {'\0', '\1', '\3', '\4'})
            seeds << test::littleEndian<quint16>({264}) + format + revision + QByteArray(260, 3);
    }
    return seeds;
}

void readKernelFiles(const QByteArray& input)
{
    if (!input.startsWith("sys/") && !input.startsWith("proc/")) {
        Fdinfo().parse(viewOf(input));
        parseProcessStat(viewOf(input));
        parseCpuList(viewOf(input));
        readMaliEvents(input);
        return;
    }
    const test::FakeRoot folder;
    const QList<QByteArray> later = writeKernelFiles(folder, splitInput(input));
    const SysRoot root(folder.path());
    test::MachineRig machine(Hardware{describeLinuxMachine(root), [&] { return fileCollectors(root); }});
    LinuxProcesses processes(root, {.keptOfCommandLine = std::identity()});
    for (const Duration time : {0s, 1s}) {
        if (time > 0s)
            writeKernelFiles(folder, later);
        for (const double value : machine.read(time))
            expect(std::isfinite(value), "a reading is finite");
        for (const ProcessUse& use : processes.read(Timestamp(1h + time)).value_or(ProcessSlice()).uses)
            expect(use.own >= 0s && use.children >= 0s, "no process gives time back");
    }
    const PerfEventLibrary library(root);
    for (const Counter& event : input.contains("event_source") ? library.events() : std::vector<Counter>())
        library.explain(event.id);
}

} // namespace countertop::fuzz
