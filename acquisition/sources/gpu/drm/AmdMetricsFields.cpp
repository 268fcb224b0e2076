#include "acquisition/sources/gpu/drm/AmdMetricsFields.h"

#include "acquisition/sources/gpu/drm/AmdGpuMetrics.h"

// The offsets are those of the structures in the kernel's kgd_pp_interface.h. An APU's video activity is left out,
// because its unit differs between chips with one version of the table.

namespace countertop {
namespace {

constexpr std::size_t metricsHeaderSize = 4;

// A place for a sensor that is not fitted reads 0 degrees.
constexpr Scale metricsDegrees{1, 1, 200};
constexpr Scale metricsCentidegrees{100, 0.01, 200};
constexpr Scale metricsCentipercent{100, 0, 100};
constexpr Scale metricsMilliwatts{1e3, 0, 1e4};

std::vector<AmdMetricsField> cardMetricsFields()
{
    using enum Unit;
    return {
        {"edge-temperature", Phrase::tr("%1 edge (table)"), Celsius, metricsDegrees, 4},
        {"hotspot-temperature", Phrase::tr("%1 hot spot (table)"), Celsius, metricsDegrees, 6},
        {"memory-temperature", Phrase::tr("%1 memory (table)"), Celsius, metricsDegrees, 8},
        {"graphics-regulator-temperature", Phrase::tr("%1 graphics regulator"), Celsius, metricsDegrees, 10},
        {"soc-regulator-temperature", Phrase::tr("%1 SoC regulator"), Celsius, metricsDegrees, 12},
        {"memory-regulator-temperature", Phrase::tr("%1 memory regulator"), Celsius, metricsDegrees, 14},
        {"graphics-activity", Phrase::tr("%1 graphics activity"), Percent, wholePercent, 16},
        {"memory-activity", Phrase::tr("%1 memory activity"), Percent, wholePercent, 18},
        {"socket-power", Phrase::tr("%1 board (table)"), Watt, {1, 0, 1e4}, 22},
        {"mean-graphics-clock", Phrase::tr("%1 mean graphics clock"), Hertz, megahertz, 40},
        {"mean-soc-clock", Phrase::tr("%1 mean SoC clock"), Hertz, megahertz, 42},
        {"mean-memory-clock", Phrase::tr("%1 mean memory clock"), Hertz, megahertz, 44},
        {"graphics-clock", Phrase::tr("%1 graphics clock (table)"), Hertz, megahertz, 54},
        {"soc-clock", Phrase::tr("%1 SoC clock"), Hertz, megahertz, 56},
        {"memory-clock", Phrase::tr("%1 memory clock (table)"), Hertz, megahertz, 58},
    };
}

std::vector<AmdMetricsField> olderApuMetricsFields(const AmdApuUnits& units)
{
    using enum Unit;
    return {
        {"graphics-temperature", Phrase::tr("%1 graphics temperature"), Celsius, metricsCentidegrees, 4},
        {"soc-temperature", Phrase::tr("%1 SoC temperature"), Celsius, metricsCentidegrees, 6},
        {"graphics-activity",
         Phrase::tr("%1 graphics activity"),
         Percent,
         metricsCentipercent,
         28,
         2,
         {},
         units.isActivityBySize},
        {"cpu-power", Phrase::tr("CPU rail beside %1"), Watt, metricsMilliwatts, 42},
        {"soc-power", Phrase::tr("SoC rail beside %1"), Watt, metricsMilliwatts, 44},
        {"mean-graphics-clock", Phrase::tr("%1 mean graphics clock"), Hertz, megahertz, 64},
        {"mean-soc-clock", Phrase::tr("%1 mean SoC clock"), Hertz, megahertz, 66},
        {"mean-memory-clock", Phrase::tr("%1 mean memory clock"), Hertz, megahertz, 68},
        {"mean-fabric-clock", Phrase::tr("%1 mean fabric clock"), Hertz, megahertz, 70},
        {"graphics-clock", Phrase::tr("%1 graphics clock (table)"), Hertz, megahertz, 76},
        {"soc-clock", Phrase::tr("%1 SoC clock"), Hertz, megahertz, 78},
        {"memory-clock", Phrase::tr("%1 memory clock (table)"), Hertz, megahertz, 80},
        {"fabric-clock", Phrase::tr("%1 fabric clock"), Hertz, megahertz, 82},
    };
}

std::vector<AmdMetricsField> newerApuMetricsFields(std::optional<std::uint64_t> smuFirmware)
{
    using enum Unit;
    // The driver makes this distinction for gpu_busy_percent, but copies the figure into the table as it is.
    constexpr std::uint64_t lastWithCentipercent = 0x5D4600;
    const Scale activity = smuFirmware && *smuFirmware <= lastWithCentipercent ? metricsCentipercent : wholePercent;
    return {
        {"graphics-temperature", Phrase::tr("%1 graphics temperature"), Celsius, metricsCentidegrees, 4},
        {"soc-temperature", Phrase::tr("%1 SoC temperature"), Celsius, metricsCentidegrees, 6},
        {"graphics-activity", Phrase::tr("%1 graphics activity"), Percent, activity, 42},
        {"socket-power", Phrase::tr("APU with %1 and any discrete AMD GPU"), Watt, metricsMilliwatts, 112, 4},
        {"all-core-power", Phrase::tr("CPU cores beside %1"), Watt, metricsMilliwatts, 132, 4},
        {"mean-graphics-clock", Phrase::tr("%1 mean graphics clock"), Hertz, megahertz, 174},
        {"mean-soc-clock", Phrase::tr("%1 mean SoC clock"), Hertz, megahertz, 176},
        {"mean-fabric-clock", Phrase::tr("%1 mean fabric clock"), Hertz, megahertz, 182},
        {"mean-memory-clock", Phrase::tr("%1 mean memory clock"), Hertz, megahertz, 186},
    };
}

} // namespace

std::optional<double> AmdMetricsField::valueIn(std::string_view table) const
{
    const std::optional<std::uint64_t> steps =
        table.starts_with(header)
            ? metricsField(table.substr(0, static_cast<std::size_t>(metricsField(table, 0, 2).value_or(0))), offset,
                           width)
            : std::nullopt;
    return steps ? (isWholeUpTo100 && *steps <= 100 ? wholePercent : scale).apply(static_cast<std::int64_t>(*steps))
                 : std::nullopt;
}

std::vector<AmdMetricsField> amdMetricsFields(std::string_view table, std::optional<std::uint64_t> smuFirmware,
                                              const AmdApuUnits& units)
{
    const std::uint64_t format = metricsField(table, 2, 1).value_or(0);
    const std::uint64_t revision = metricsField(table, 3, 1).value_or(UINT8_MAX);
    std::vector<AmdMetricsField> fields;
    if (format == 1 && revision >= 1 && revision <= 3)
        fields = cardMetricsFields();
    else if (format == 2 && revision >= 1 && revision <= 4)
        fields = olderApuMetricsFields(units);
    else if (format == 3 && revision == 0)
        fields = newerApuMetricsFields(smuFirmware);

    for (AmdMetricsField& field : fields)
        field.header = table.substr(0, metricsHeaderSize);
    std::erase_if(fields, [&](const AmdMetricsField& field) { return !field.valueIn(table); });
    return fields;
}

} // namespace countertop
