#include "acquisition/sources/gpu/wddm/GpuInstance.h"

#include "acquisition/text/Integers.h"

namespace countertop {

std::optional<GpuInstance> parseGpuInstance(std::string_view name)
{
    const bool isOfAProcess = takeLabelledNumber(name, "pid_").has_value();
    const auto high = takeLabelledNumber(name, isOfAProcess ? "_luid_0x" : "luid_0x", 16);
    const auto low = takeLabelledNumber(name, "_0x", 16);
    const auto chip = takeLabelledNumber(name, "_phys_");
    if (!high || !low || !chip)
        return std::nullopt;
    const Luid adapter{std::uint64_t{*high} << 32U | *low};
    if (!isOfAProcess)
        return GpuInstance{adapter, *chip};

    constexpr std::string_view typeLabel = "_engtype_";
    const auto engine = takeLabelledNumber(name, "_eng_");
    if (!engine || !name.starts_with(typeLabel))
        return std::nullopt;
    name.remove_prefix(typeLabel.size());
    // Instances of one name are numbered after a '#'.
    name = name.substr(0, name.find('#'));
    return GpuInstance{adapter, *chip, *engine, name.empty() ? "Other" : name};
}

} // namespace countertop
