#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"

namespace countertop {
namespace {

constexpr std::string_view powermetricsSampleTitle = "*** Sampled system activity (";
constexpr auto applePackage = "Package Power";
constexpr auto appleCombined = "Combined Power (CPU + GPU + ANE)";

Role roleInPowermetrics(std::string_view name)
{
    // Each of the first three contains the next, so only the best that a log has may feed the headline.
    if (name == applePackage || name.starts_with("Intel energy model derived package power"))
        return Role::CpuPower;
    if (name.starts_with("Combined Power"))
        return Role::ApuPower;
    if (name == "CPU Power")
        return Role::CpuRailPower;
    if (name == "GPU Power")
        return Role::IntegratedGpuPower;
    return name == "GPU active residency" || name == "GPU HW active residency" ? Role::GpuLoad : Role::None;
}

/// The 3 of "cpu 3 active residency", if `name` goes on with `rest`.
std::string_view powermetricsCpuOf(std::string_view name, std::string_view rest)
{
    const std::size_t end = name.find(' ', 4);
    if ((!name.starts_with("cpu ") && !name.starts_with("CPU ")) || end == std::string_view::npos ||
        !name.substr(end + 1).starts_with(rest))
        return {};
    return isAllDigits(name.substr(4, end - 4)) ? name.substr(4, end - 4) : std::string_view();
}

class PowermetricsParser : public LineLogParser {
    Q_DECLARE_TR_FUNCTIONS(countertop::PowermetricsParser)

public:
    using LineLogParser::LineLogParser;

    void read(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.text);
        if (text.starts_with(powermetricsSampleTitle) || text.starts_with("*** Summary")) {
            endSample();
            // A summary repeats the samples before it.
            m_isInSample = text.starts_with(powermetricsSampleTitle) && beginSample(text);
            if (!m_isInSample)
                notes().addForLine(tr("Left out: a summary, or a sample that does not say how long it lasts."));
        } else if (readPreamble(text) || text.starts_with("***")) {
            return;
        } else if (!m_isInSample) {
            notes().skipLine(text);
        } else if (!readFigure(text)) {
            if (line.isEnded)
                notes().addForLine(tr("Left out: tables, and other lines that are not one figure with its unit."),
                                   text);
            else
                notes().skipCutLine();
        }
    }

    void finish() override
    {
        endSample();
        for (const char* whole : {applePackage, appleCombined}) {
            for (const char* part : {"CPU Power", "GPU Power", "ANE Power"})
                putInside(part, whole);
        }
        for (const char* part : {"DRAM Power", "Clusters Total Power"})
            putInside(part, applePackage);
        for (const char* whole : {"Clusters Total Power", "CPU Power"}) {
            for (const char* part : {"E-Cluster Power", "P-Cluster Power", "P0-Cluster Power", "P1-Cluster Power"})
                putInside(part, whole);
        }
    }

private:
    bool readPreamble(std::string_view text)
    {
        const std::string_view name = text.substr(0, text.find(':'));
        const std::string_view value = trimmed(text.substr(std::min(name.size() + 1, text.size())));
        if (name == "Machine model")
            builder().machine().model = value;
        else if (name == "OS version")
            builder().machine().system = "macOS " + std::string(value);
        else
            return name == "Boot arguments" || name == "Boot time" || name == "SMC version" || name == "EFI version";
        return true;
    }

    /// "*** Sampled system activity (Sun Feb 28 00:20:09 2021 -0800) (1004.84ms elapsed) ***"
    bool beginSample(std::string_view title)
    {
        title.remove_prefix(powermetricsSampleTitle.size());
        const std::optional<LogTime> date = parseLogTime(title.substr(0, title.find(')')));
        const std::optional<LogNumber> milliseconds = parseNumber(title.substr(title.rfind('(') + 1));
        const Duration length = checkedSeconds(milliseconds.value_or(LogNumber()).value / 1000).value_or(0s);
        if (length <= 0s || length > 24h || !milliseconds.value_or(LogNumber()).suffix.starts_with("ms elapsed"))
            return false;

        // Dates are whole seconds, so they tell only of pauses.
        const Duration pause = date && m_date ? date->value - m_date->value - length : 0s;
        m_elapsed += length + (std::chrono::abs(pause) > 2s ? pause : 0s);
        m_date = date;
        if (date)
            builder().setClock(m_elapsed, *date);
        builder().beginRow({m_elapsed}, wholeLog, length);
        forgetRepeats();
        return true;
    }

    void endSample()
    {
        // Fewer are of a sample that was cut short.
        if (m_coreLoads.size() >= m_coresBefore)
            setMeanLoad(m_coreLoads);
        m_coresBefore = m_coreLoads.size();
        m_coreLoads.clear();
    }

    /// "Name: 59 mW", which a histogram in brackets may follow.
    bool readFigure(std::string_view text)
    {
        const std::size_t colon = text.find(':');
        if (colon == std::string_view::npos)
            return false;
        std::string name(text.substr(0, colon));
        // Intel Macs print the same name under each CPU.
        if (const std::string_view cpu = powermetricsCpuOf(name, "duty cycles"); !cpu.empty())
            m_cpu = cpu;
        if (name.starts_with("CPU Average frequency"))
            name.insert(3, ' ' + m_cpu);

        const std::string_view figure = text.substr(colon + 1);
        const std::optional<LogNumber> number = parseNumber(figure.substr(0, figure.find('(')));
        if (!number || number->suffix.empty() || !parseLogUnit(number->suffix))
            return false;
        // "GPU Power" stands in two sections.
        if (numberRepeats(name) != name)
            return true;
        const std::string_view core = powermetricsCpuOf(name, "active residency");
        if (!core.empty())
            m_coreLoads.push_back(number->value);
        const auto describe = [&] {
            return core.empty() ? LogColumn{.heading = name,
                                            .unit = std::string(number->suffix),
                                            .role = roleInPowermetrics(name)}
                                : coreLoadColumn(name, core);
        };
        const ColumnId column = columnFor(name, describe);
        if (m_units.try_emplace(column, number->suffix).first->second != number->suffix)
            return false;
        set(column, number->value);
        return true;
    }

    bool m_isInSample = false;
    Duration m_elapsed{};
    std::optional<LogTime> m_date;
    std::string m_cpu;
    std::map<ColumnId, std::string> m_units;
    std::vector<double> m_coreLoads;
    std::size_t m_coresBefore = 0;
};

} // namespace

std::unique_ptr<LogParser> recognisePowermetrics(LogHead head, LogBuilder& builder)
{
    for (const LogLine& line : head) {
        if (trimmed(line.text).starts_with(powermetricsSampleTitle))
            return std::make_unique<PowermetricsParser>(builder);
        if (line.text.find("<key>elapsed_ns</key>") != std::string_view::npos)
            builder.notes().refuse(
                PowermetricsParser::tr("It is a property list of powermetrics; log with --format text."));
    }
    return nullptr;
}

} // namespace countertop
