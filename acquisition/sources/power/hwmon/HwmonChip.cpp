#include "acquisition/sources/power/hwmon/HwmonChip.h"

#include "acquisition/text/KernelText.h"

#include <set>

namespace countertop {
namespace {

constexpr Scale thousandths{1e3};

struct ChannelType {
    std::string_view prefix;
    Unit unit;
    Scale scale;
    Phrase group;
    Phrase labelledName; ///< Of the chip's name and the label.
    Phrase plainName;    ///< Of the chip's name and the channel's number.
    Phrase description;  ///< Of the chip's name, its driver and the file.
};

std::vector<ChannelType> channelTypes()
{
    // A fan that is too slow to measure reads all ones on some chips.
    constexpr Scale revolutions{1, 0, 65'534};
    const Phrase power = Phrase::tr("Power sensors");
    const Phrase watts = Phrase::tr("Power that %1 reports (driver %2, file %3).");
    return {
        {"power", Unit::Watt, microwatts, power, Phrase::tr("%1 %2 power"), Phrase::tr("%1 power %2"), watts},
        {"energy", Unit::Joule, {1e6}, power, Phrase::tr("%1 %2 power"), Phrase::tr("%1 meter %2"), watts},
        {"temp", Unit::Celsius, milliDegrees, Phrase::tr("Temperatures"), Phrase::tr("%1 %2"),
         Phrase::tr("%1 temperature %2"), Phrase::tr("A temperature that %1 reports (driver %2, file %3).")},
        {"freq",
         Unit::Hertz,
         {1, 0},
         Phrase::tr("Clocks"),
         Phrase::tr("%1 %2"),
         Phrase::tr("%1 clock %2"),
         Phrase::tr("A clock that %1 reports (driver %2, file %3).")},
        {"fan", Unit::Rpm, revolutions, Phrase::tr("Fans"), Phrase::tr("%1 %2"), Phrase::tr("%1 fan %2"),
         Phrase::tr("A fan's speed that %1 reports (driver %2, file %3).")},
        {"in", Unit::Volt, thousandths, Phrase::tr("Voltages"), Phrase::tr("%1 %2"), Phrase::tr("%1 voltage %2"),
         Phrase::tr("A voltage that %1 reports (driver %2, file %3).")},
        {"curr", Unit::Ampere, thousandths, Phrase::tr("Currents"), Phrase::tr("%1 %2"), Phrase::tr("%1 current %2"),
         Phrase::tr("A current that %1 reports (driver %2, file %3).")},
    };
}

class ChipReader {
public:
    ChipReader(Collectors& sensors, const SysRoot& root, const HwmonChip& chip)
        : m_sensors(sensors)
        , m_root(root)
        , m_chip(chip)
        , m_files(root.list(chip.folder))
        , m_mayRead(!chip.gate || chip.gate())
        , m_period(m_mayRead ? hwmonPeriod(root, chip.folder) : sensorPeriod)
    {
    }

    void addChannels(const ChannelType& type)
    {
        std::set<int> numbers;
        for (const std::string& file : m_files) {
            if (const auto number = numberAfter(file.substr(0, file.find('_')), type.prefix))
                numbers.insert(*number);
        }
        for (const int number : numbers)
            addChannel(type, {std::string(type.prefix), number, {}, type.scale});
    }

private:
    bool has(const std::string& file) const { return std::ranges::count(m_files, file) > 0; }

    void addChannel(const ChannelType& type, HwmonChannel channel)
    {
        const std::string name = channel.name();
        // The driver's own average misses less than our looks at an instant would.
        const std::string input = name + (type.unit == Unit::Watt && has(name + "_average") ? "_average" : "_input");
        if (!has(input))
            return;
        if (m_mayRead && has(name + "_label"))
            channel.label = m_root.text(m_chip.folder / (name + "_label"));

        Counter counter{.id = CounterId(m_chip.idPrefix + '/' + name),
                        .name = channel.label.empty()
                                    ? type.plainName.arg(m_chip.name).arg(std::to_string(channel.number))
                                    : type.labelledName.arg(m_chip.name).arg(channel.label),
                        .description = type.description.arg(m_chip.name).arg(m_chip.driver).arg(input),
                        .group = m_chip.group.value_or(type.group),
                        .kind = type.unit == Unit::Joule ? Kind::Amount : Kind::Level,
                        .unit = type.unit,
                        .device = m_chip.device};
        if (m_chip.refine && !m_chip.refine(channel, counter))
            return;

        const std::filesystem::path file = m_chip.folder / input;
        if (const std::optional<Problem> refusal = m_root.refusalOf(file)) {
            if (!std::exchange(m_wasRefused, true))
                m_sensors.push_back(unavailableSource(
                    {m_chip.idPrefix, Phrase::tr("Sensors of %1").arg(m_chip.name), Topic::Other, refusal}));
            return;
        }
        if (counter.kind == Kind::Amount)
            addEnergy(counter, file, channel.scale);
        else
            addLevel(counter, name, file, channel.scale);
        addLimits(channel, counter);
        if (input.ends_with("_average") && has(name + "_input"))
            addInstantPower(counter, name, channel.scale);
    }

    void addLevel(const Counter& counter, const std::string& channel, const std::filesystem::path& file, Scale scale)
    {
        const auto read = [figure = gated(gated(numberIn(m_root, file, scale), faultGate(channel)), m_chip.gate),
                           isAsleep = sleepOf(counter)] { return isAsleep && isAsleep() ? 0 : figure(); };
        const Duration period = counter.unit == Unit::Celsius ? std::max(m_period, temperaturePeriod) : m_period;
        m_sensors.push_back(levelSensor(counter, file, read, period));
    }

    void addEnergy(const Counter& counter, const std::filesystem::path& file, Scale scale)
    {
        const auto read = [source = std::make_shared<KernelFile>(m_root.file(file)), scale, isOpen = m_chip.gate,
                           isAsleep = sleepOf(counter)](Timestamp now, SampleSink& out) {
            const bool addsNothing = isAsleep && isAsleep();
            out.level(0, now, addsNothing ? std::optional(0.0) : std::nullopt);
            out.total(0, now, !addsNothing && (!isOpen || isOpen()) ? source->readCount() : std::nullopt,
                      {.stepsPerUnit = scale.stepsPerUnit, .fastestRate = microwatts.highest});
        };
        m_sensors.push_back(customSensor(counter, file, read, m_period));
    }

    Gate sleepOf(const Counter& counter) const
    {
        return counter.role == Role::DiscreteGpuPower ? m_chip.isAsleep : Gate();
    }

    /// It has no role: the average tells of the same joules.
    void addInstantPower(const Counter& average, const std::string& channel, Scale scale)
    {
        const std::string input = channel + "_input";
        addLevel(
            {.id = CounterId(average.id.text() + "-instant"),
             .name = Phrase::tr("%1, instant").arg(average.name.english()),
             .description = Phrase::tr("The hwmon file %1 of %2: a look at one instant, beside the driver's average.")
                                .arg(input)
                                .arg(m_chip.name),
             .group = average.group,
             .unit = Unit::Watt,
             .device = average.device},
            channel, m_chip.folder / input, scale);
    }

    Gate faultGate(const std::string& channel) const
    {
        if (!has(channel + "_fault"))
            return {};
        return [fault = stateIn(m_root, m_chip.folder / (channel + "_fault"))] { return fault() != 100; };
    }

    void addLimits(const HwmonChannel& channel, const Counter& counter)
    {
        const auto add = [&](const std::string& file, const char* suffix, const Phrase& name, Scale scale) {
            if (!has(file))
                return false;
            const Phrase description =
                Phrase::tr("A limit, not a reading: the hwmon file %1 of %2.").arg(file).arg(m_chip.name);
            m_sensors.push_back(levelSensor(limitFor(counter, suffix, name.arg(counter.name.english()), description),
                                            m_chip.folder / file,
                                            gated(numberIn(m_root, m_chip.folder / file, scale), m_chip.gate)));
            return true;
        };

        // An energy meter's cap is on the power channel of the same number.
        const std::string power = "power" + std::to_string(channel.number);
        if (counter.unit == Unit::Celsius)
            add(channel.name() + "_crit", "critical", Phrase::tr("%1, critical"), milliDegreesLimit);
        else if (counter.plotted().unit == Unit::Watt &&
                 !add(power + "_max", "cap", Phrase::tr("%1 cap"), microwattsLimit))
            add(power + "_cap", "cap", Phrase::tr("%1 cap"), microwattsLimit);
    }

    Collectors& m_sensors;
    const SysRoot& m_root;
    const HwmonChip& m_chip;
    std::vector<std::string> m_files;
    bool m_mayRead;
    Duration m_period;
    bool m_wasRefused = false;
};

} // namespace

void addHwmonSensors(Collectors& sensors, const SysRoot& root, const HwmonChip& chip)
{
    ChipReader reader(sensors, root, chip);
    for (const ChannelType& type : channelTypes())
        reader.addChannels(type);
}

Duration hwmonPeriod(const SysRoot& root, const std::filesystem::path& folder)
{
    constexpr std::uint64_t longestMilliseconds = 5000;
    const std::uint64_t stated = parseCount(root.text(folder / "update_interval")).value_or(0);
    return std::max<Duration>(sensorPeriod, std::chrono::milliseconds(std::min(stated, longestMilliseconds)));
}

} // namespace countertop
