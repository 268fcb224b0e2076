#include "acquisition/sources/gpu/drm/AmdGpuMetrics.h"

namespace countertop {
namespace {

std::optional<double> fromMilliwatts(std::optional<std::uint64_t> milliwatts)
{
    return milliwatts ? std::optional(static_cast<double>(*milliwatts) / 1e3) : std::nullopt;
}

std::optional<double> socketWattsOf(std::optional<std::uint64_t> figure, AmdApuUnits::SocketPower unit)
{
    // No APU runs on so little, so such a figure is in whole watts or means nothing.
    constexpr std::uint64_t leastMilliwatts = 400;
    using enum AmdApuUnits::SocketPower;
    if (figure && (unit == Watts || (unit == BySize && *figure < leastMilliwatts)))
        return *figure > 0 ? std::optional(static_cast<double>(*figure)) : std::nullopt;
    return figure >= leastMilliwatts ? fromMilliwatts(figure) : std::nullopt;
}

} // namespace

std::optional<std::uint64_t> metricsField(std::string_view bytes, std::size_t offset, std::size_t width)
{
    if (offset + width > bytes.size())
        return std::nullopt;
    std::uint64_t value = 0;
    for (std::size_t i = width; i-- > 0;)
        value = value << 8U | static_cast<unsigned char>(bytes[offset + i]);
    return value == ~std::uint64_t{0} >> (64 - 8 * width) ? std::nullopt : std::optional(value);
}

AmdGpuMetrics AmdGpuMetrics::parse(std::string_view bytes, const AmdApuUnits& units)
{
    // The offsets are those of the structures in the kernel's kgd_pp_interface.h.
    bytes = bytes.substr(0, static_cast<std::size_t>(metricsField(bytes, 0, 2).value_or(0)));
    const std::uint64_t format = metricsField(bytes, 2, 1).value_or(0);
    const std::uint64_t revision = metricsField(bytes, 3, 1).value_or(0);

    AmdGpuMetrics metrics{.isApu = format == 2 || format == 3};
    if (format == 1 && revision == 3) {
        metrics.throttleBits = metricsField(bytes, 112, 8);
    } else if (format == 2 && revision >= 1 && revision <= 4) {
        metrics.socketWatts = socketWattsOf(metricsField(bytes, 40, 2), units.socketPower);
        metrics.graphicsWatts = fromMilliwatts(metricsField(bytes, 46, 2));
        metrics.throttleBits = revision >= 2 ? metricsField(bytes, 120, 8) : std::nullopt;
    } else if (format == 3 && revision == 0) {
        metrics.socketWatts = fromMilliwatts(metricsField(bytes, 120, 4));
        metrics.graphicsWatts = fromMilliwatts(metricsField(bytes, 124, 4));
        metrics.graphicsIsGpuAlone = true;
    }
    return metrics;
}

} // namespace countertop
