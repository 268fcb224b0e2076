#include "acquisition/sources/power/raspberry/FirmwareFinder.h"

#include "acquisition/platform/linux/FileDescriptor.h"
#include "acquisition/sources/power/hwmon/BoardMeters.h"
#include "acquisition/text/KernelText.h"
#include "acquisition/text/Text.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <charconv>
#include <map>

namespace countertop {
namespace {

constexpr auto mailboxDevice = "dev/vcio";

Source raspberrySource(std::optional<Problem> problem = {})
{
    return {"raspberry", Phrase::tr("Raspberry Pi firmware"), Topic::Power, std::move(problem)};
}

/// The answer to one of vcgencmd's commands; empty if there is none.
std::string askFirmware(const SysRoot& root, std::string_view command)
{
    struct Property {
        std::uint32_t bytes = sizeof(Property);
        std::uint32_t request = 0;
        std::uint32_t tag = 0x30080;
        std::uint32_t room = 1024;
        std::uint32_t length = 0;
        std::uint32_t error = 0;
        std::array<char, 1024> text{};
        std::uint32_t endTag = 0;
    } property;
    std::ranges::copy(command, property.text.begin());
    const FileDescriptor mailbox(::open(root.pathOf(mailboxDevice).c_str(), O_RDONLY | O_CLOEXEC));
    if (::ioctl(mailbox.number(), _IOWR(100, 0, char*), &property) < 0 || property.error != 0)
        return {};
    return {property.text.begin(), std::ranges::find(property.text, '\0')};
}

using FirmwareFigures = std::map<std::string, double>;

/// From pairs of lines such as "VDD_CORE_A current(7)=2.5A" and "VDD_CORE_V volt(15)=0.8V".
FirmwareFigures wattsByRail(std::string_view answer)
{
    FirmwareFigures readings;
    while (!answer.empty()) {
        std::string_view line = takeLine(answer);
        const std::string name(takeWord(line));
        const std::string_view figure = line.substr(line.find('=') + 1);
        if (double value = 0; std::from_chars(figure.data(), figure.data() + figure.size(), value).ec == std::errc())
            readings[name] = value;
    }
    FirmwareFigures watts;
    for (const auto& [name, amperes] : readings) {
        const std::string rail = name.substr(0, name.rfind('_'));
        if (const auto volts = readings.find(rail + "_V"); name.ends_with("_A") && volts != readings.end())
            watts[rail] = amperes * volts->second;
    }
    return watts;
}

constexpr std::array throttleReasons{"under-voltage", "clock-cap", "throttled", "soft-heat-limit"};

/// From "throttled=0x50005", whose lowest bits are these reasons.
FirmwareFigures statesByReason(std::string_view answer)
{
    FirmwareFigures states;
    const std::optional<std::int64_t> bits = facts::parseInteger(trimmed(lineAfter(answer, "throttled=").value_or("")));
    for (std::size_t bit = 0; bits && bit < throttleReasons.size(); ++bit)
        states[throttleReasons.at(bit)] = (*bits >> bit & 1) != 0 ? 100 : 0;
    return states;
}

/// The counters that one command answers for.
class FirmwareCollector final : public Collector {
public:
    using Parse = FirmwareFigures (*)(std::string_view);

    FirmwareCollector(SysRoot root, const char* command, Parse parse, Duration period)
        : m_root(std::move(root))
        , m_command(command)
        , m_parse(parse)
        , m_period(period)
    {
    }

    FirmwareFigures read() const { return m_parse(askFirmware(m_root, m_command)); }

    void offer(std::string name, Counter counter)
    {
        m_names.push_back(std::move(name));
        m_counters.push_back(std::move(counter));
    }

    Discovery discover() override { return {{}, m_counters}; }
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return m_period; }

    void sample(Timestamp now, SampleSink& out) override
    {
        const FirmwareFigures figures = read();
        for (std::size_t counter = 0; counter < m_names.size(); ++counter) {
            const auto figure = figures.find(m_names[counter]);
            out.level(counter, now, figure != figures.end() ? std::optional(figure->second) : std::nullopt);
        }
    }

private:
    SysRoot m_root;
    const char* m_command;
    Parse m_parse;
    Duration m_period;
    std::vector<std::string> m_names;
    std::vector<Counter> m_counters;
};

std::unique_ptr<Collector> powerChipCollector(const SysRoot& root)
{
    auto collector = std::make_unique<FirmwareCollector>(root, "pmic_read_adc", &wattsByRail, 100ms);
    std::vector<Rail> rails;
    for (const auto& [name, watts] : collector->read())
        rails.push_back({"pmic", name});
    const BoardMeters board(rails);
    for (const Rail& rail : rails) {
        Counter counter{.id = CounterId("pmic/" + idPart(rail.label)),
                        .name = Phrase::tr("%1 rail").arg(rail.label),
                        .description = Phrase::tr("Voltage times current of one output of the board's power chip."),
                        .group = Phrase::tr("Power sensors"),
                        .unit = Unit::Watt};
        board.describe(rail.chip, rail.label, counter);
        collector->offer(rail.label, std::move(counter));
    }
    return collector;
}

std::unique_ptr<Collector> throttleCollector(const SysRoot& root)
{
    auto collector = std::make_unique<FirmwareCollector>(root, "get_throttled", &statesByReason, 500ms);
    const std::array names{Phrase::tr("Under-voltage now"), Phrase::tr("Clock capped"), Phrase::tr("Throttled"),
                           Phrase::tr("Soft heat limit")};
    const std::size_t known = collector->read().size();
    for (std::size_t reason = 0; reason < known; ++reason) {
        collector->offer(throttleReasons.at(reason),
                         {.id = CounterId(std::string("throttle/firmware/") + throttleReasons.at(reason)),
                          .name = names.at(reason),
                          .description = Phrase::tr("Whether the firmware is slowing the board down in this way."),
                          .group = Phrase::tr("Throttling"),
                          .unit = Unit::Percent,
                          .role = Role::Throttle});
    }
    return collector;
}

} // namespace

Discovery RaspberryFirmwareFinder::discover()
{
    // Other machines are not told that it is missing.
    if (!root().exists(mailboxDevice))
        return {};
    if (const std::optional<Problem> refusal = root().refusalOf(mailboxDevice))
        return {raspberrySource(
            Problem{refusal->reason, Phrase::tr("Run \"sudo usermod -aG video $USER\", and log in again."), true})};
    Discovery found{raspberrySource()};
    found.parts.push_back(powerChipCollector(root()));
    found.parts.push_back(throttleCollector(root()));
    return found;
}

std::optional<Discovery> RaspberryFirmwareFinder::fallback() const
{
    return root().exists(mailboxDevice) ? std::optional(Discovery{raspberrySource(noAnswerFrom('/' + location()))})
                                        : std::nullopt;
}

std::string RaspberryFirmwareFinder::location() const
{
    return mailboxDevice;
}

} // namespace countertop
