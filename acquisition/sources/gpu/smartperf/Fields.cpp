#include "acquisition/sources/gpu/smartperf/Fields.h"

#include "acquisition/text/KernelText.h"

#include <charconv>
#include <cmath>

namespace countertop::smartperf {
namespace {

using FieldTable = std::vector<std::pair<std::string, Field>>;

constexpr Scale daemonCount{1, 0, 1.85e19};
// The parts of a CPU's use are added in single precision.
constexpr Scale daemonPercent{1, 0, 100.01};
// A file that the daemon cannot read becomes 0.
constexpr Scale daemonHertz{1, 1, 1e11};
constexpr Scale daemonKibibytes{1.0 / 1024, 0};

Field makeField(std::string_view key, Phrase name, Phrase description, Phrase group, Unit unit, Scale scale)
{
    return {{.id = idOf(key),
             .name = std::move(name),
             .description = std::move(description),
             .group = std::move(group),
             .unit = unit,
             .source = "smartperf",
             .isPreselected = true},
            scale};
}

Field unticked(Field field)
{
    field.counter.isPreselected = false;
    return field;
}

class FieldList {
public:
    Phrase group;
    FieldTable table;

    Counter& add(std::string_view key, Phrase name, Phrase description, Unit unit, Scale scale)
    {
        return table.emplace_back(key, makeField(key, std::move(name), std::move(description), group, unit, scale))
            .second.counter;
    }

    void addAmount(std::string_view key, Phrase name, Phrase description, Unit unit = Unit::Count)
    {
        add(key, std::move(name), std::move(description), unit, daemonCount).kind = Kind::Amount;
    }

    void addLoad(std::string_view key, Phrase name, Phrase description, Role role)
    {
        add(key, std::move(name), std::move(description), Unit::Percent, daemonPercent).role = role;
    }
};

void addGpuCounters(FieldList& list)
{
    list.group = Phrase::tr("GPU work");
    list.addAmount("gpuActive", Phrase::tr("GPU active"),
                   Phrase::tr("Probably the GPU's active cycles. The daemon names no unit, so it is a plain count."));
    list.addAmount("drawCalls", Phrase::tr("Draw calls"), Phrase::tr("The draw calls that the GPU took."));
    list.addAmount("primitives", Phrase::tr("Primitives"), Phrase::tr("The primitives that the GPU took."));
    list.addAmount("vertexCounts", Phrase::tr("Vertices"), Phrase::tr("The vertices that the GPU took."));
    list.addAmount("totalInstruments", Phrase::tr("GPU instructions"),
                   Phrase::tr("Presumably the GPU's instructions; the daemon does not say."));
    list.group = Phrase::tr("GPU");
    list.addLoad("gpuLoadPercentage", Phrase::tr("GPU load (counters)"),
                 Phrase::tr("The GPU's load, from the vendor's counter plug-in."), Role::GpuLoad);
    list.addLoad("vertexLoadPercentage", Phrase::tr("Vertex load"), Phrase::tr("The GPU's load from vertex work."),
                 Role::GpuPartLoad);
    list.addLoad("fragmentLoadPercentage", Phrase::tr("Fragment load"),
                 Phrase::tr("The GPU's load from fragment work."), Role::GpuPartLoad);
    list.addLoad("computeLoadPercentage", Phrase::tr("Compute load"), Phrase::tr("The GPU's load from compute work."),
                 Role::GpuPartLoad);
    list.addLoad("textureLoadPercentage", Phrase::tr("Texture load"), Phrase::tr("The load of the GPU's texturing."),
                 Role::GpuPartLoad);
    list.group = Phrase::tr("GPU memory traffic");
    list.addAmount("memoryReadBandwidth", Phrase::tr("GPU memory reads"),
                   Phrase::tr("What the GPU read, in bytes or a multiple. The daemon names no unit, so it is a plain "
                              "count."));
    list.addAmount("memoryWriteBandwidth", Phrase::tr("GPU memory writes"),
                   Phrase::tr("What the GPU wrote, in bytes or a multiple. The daemon names no unit, so it is a plain "
                              "count."));
    list.addLoad("memoryBandwidthPercentage", Phrase::tr("GPU memory bandwidth used"),
                 Phrase::tr("The share of the memory's bandwidth that the GPU used. Only gpu_counter.csv has it; the "
                            "daemon does not print it."),
                 Role::None);
}

void addBattery(FieldList& list)
{
    list.group = Phrase::tr("Battery");
    list.add(powerKey, Phrase::tr("Battery power"),
             Phrase::tr("The battery's current times its voltage, without a sign."), Unit::Watt, {})
        .caveat = Phrase::tr("It flows out of the battery or into it, and is the device's draw only with no cable "
                             "plugged in.");
    list.add("currentNow", Phrase::tr("Battery current"),
             Phrase::tr("The battery's current, taken to be in mA. Its sign is the vendor's. Over 50 A is a gap."),
             Unit::Ampere, {1e3, -50, 50});
    list.add("voltageNow", Phrase::tr("Battery voltage"), Phrase::tr("The battery's voltage."), Unit::Volt,
             {1e6, 1, 60});
}

FieldTable makeFieldTable()
{
    FieldList list;
    addGpuCounters(list);
    addBattery(list);
    list.group = Phrase::tr("GPU");
    list.addLoad("gpuLoad", Phrase::tr("GPU load (driver)"), Phrase::tr("The GPU's load, as the system has it."),
                 Role::GpuLoad);
    list.group = Phrase::tr("Clocks");
    list.add("gpuFrequency", Phrase::tr("GPU clock"), Phrase::tr("The GPU's clock."), Unit::Hertz, daemonHertz);
    list.add("ddrFrequency", Phrase::tr("Memory clock"), Phrase::tr("Main memory's clock."), Unit::Hertz, daemonHertz);
    list.group = Phrase::tr("Frames");
    list.add("fps", Phrase::tr("Frame rate"), Phrase::tr("The frames that the watched application shows a second."),
             Unit::Hertz, {1, 0, 1e4});
    list.add("refreshrate", Phrase::tr("Refresh rate"), Phrase::tr("The display's refresh rate."), Unit::Hertz,
             daemonHertz);
    list.add(longestFrameKey, Phrase::tr("Longest frame"),
             Phrase::tr("The longest of each round's frame times, which the daemon calls fpsJitters."), Unit::Second,
             {1e9, 1e-9});
    list.group = Phrase::tr("Network");
    list.addAmount("networkDown", Phrase::tr("Received"), Phrase::tr("What the device received."), Unit::Byte);
    list.addAmount("networkUp", Phrase::tr("Sent"), Phrase::tr("What the device sent."), Unit::Byte);
    return std::move(list.table);
}

const FieldTable& fieldTable()
{
    static const FieldTable table = makeFieldTable();
    return table;
}

Phrase asNamed(std::string_view key)
{
    return {"%1", {std::string(key)}};
}

std::optional<Field> cpuField(std::string_view key)
{
    const std::size_t digitsEnd = std::min(key.find_first_not_of("0123456789", 3), key.size());
    const std::optional<int> cpu = numberAfter(key.substr(0, digitsEnd), "cpu");
    const std::string number = std::to_string(cpu.value_or(0));
    std::optional<Field> field;
    if (cpu && key.substr(digitsEnd) == "Frequency") {
        field = makeField(key, Phrase::tr("CPU %1").arg(number), Phrase::tr("The clock of CPU %1.").arg(number),
                          Phrase::tr("CPU clocks"), Unit::Hertz, {1e-3, 1, 1e11});
        field->counter.role = Role::CoreClock;
    } else if (cpu && key.substr(digitsEnd) == "Usage") {
        field = makeField(key, Phrase::tr("CPU %1").arg(number),
                          Phrase::tr("The share of time that CPU %1 was busy or waited for I/O.").arg(number),
                          Phrase::tr("CPU cores"), Unit::Percent, daemonPercent);
        field->counter.role = Role::CoreLoad;
    } else if (key.ends_with("Usage") && (cpu || key.starts_with("Totalcpu") || key.starts_with("Proc"))) {
        field = unticked(makeField(key, asNamed(key), Phrase::tr("A share of CPU time, under the daemon's name."),
                                   Phrase::tr("CPU time"), Unit::Percent, daemonPercent));
    }
    return field;
}

constexpr std::array<std::string_view, 11> daemonThermalZones{
    "Battery",     "cluster0",    "gpu",         "gpu-thermal", "npu_thermal", "shell_back",
    "shell_frame", "shell_front", "soc-thermal", "soc_thermal", "system_h"};
constexpr std::array<std::string_view, 12> daemonMemoryKeys{
    "memAvailable", "pss",  "memTotal",     "memFree",      "heapAlloc",   "heapFree",
    "heapSize",     "swap", "privateClean", "privateDirty", "sharedClean", "sharedDirty"};

} // namespace

std::optional<double> parseFigure(std::string_view text)
{
    const std::string_view digits = trimmed(text);
    double figure = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), figure);
    const bool isWhole = error == std::errc() && stop == digits.data() + digits.size();
    return isWhole && std::abs(figure) <= 1e20 ? std::optional(figure) : std::nullopt;
}

std::optional<double> Field::valueOf(std::string_view text) const
{
    const std::optional<double> figure = parseFigure(text);
    if (!figure || (counter.unit == Unit::Celsius && *figure == 0))
        return std::nullopt;
    // Not Scale::apply(): these have fractions, and 2³² - 1 is a count like any other.
    const double value =
        scale.stepsPerUnit < 1 ? *figure * std::round(1 / scale.stepsPerUnit) : *figure / scale.stepsPerUnit;
    return value >= scale.lowest && value <= scale.highest ? std::optional(value) : std::nullopt;
}

CounterId idOf(std::string_view key)
{
    return CounterId("smartperf/" + std::string(key));
}

std::optional<Field> knownField(std::string_view key)
{
    const FieldTable& table = fieldTable();
    const auto listed = std::ranges::find_if(table, [&](const auto& entry) { return entry.first == key; });
    if (listed != table.end())
        return listed->second;
    if (std::ranges::count(daemonThermalZones, key) > 0) {
        return makeField(key, asNamed(key), Phrase::tr("The temperature of this thermal zone."),
                         Phrase::tr("Temperatures"), Unit::Celsius, {1, -100, 200});
    }
    if (std::ranges::count(daemonMemoryKeys, key) > 0 || key.ends_with("Pss")) {
        const Field field = makeField(key, asNamed(key),
                                      key.starts_with("mem") ? Phrase::tr("Memory of the device.")
                                                             : Phrase::tr("Memory of the watched application."),
                                      Phrase::tr("Memory"), Unit::Byte, daemonKibibytes);
        return key == "memAvailable" || key == "pss" ? field : unticked(field);
    }
    return cpuField(key);
}

Field plainField(std::string_view key)
{
    return unticked(makeField(key, asNamed(key), Phrase::tr("A number of SP_daemon's, in a unit that is not known."),
                              Phrase::tr("Other"), Unit::Count, {}));
}

std::vector<std::string> usualKeys()
{
    std::vector<std::string> keys;
    std::ranges::transform(fieldTable(), std::back_inserter(keys), &FieldTable::value_type::first);
    keys.insert(keys.end(), {"TotalcpuUsage", "cpu0Usage", "cpu0Frequency"});
    keys.insert(keys.end(), daemonThermalZones.begin(), daemonThermalZones.end());
    keys.insert(keys.end(), daemonMemoryKeys.begin(), daemonMemoryKeys.end());
    return keys;
}

} // namespace countertop::smartperf
