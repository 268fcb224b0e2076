#include "acquisition/sources/gpu/drm/Fdinfo.h"

#include "acquisition/text/KernelText.h"

#include <algorithm>

namespace countertop {
namespace {

void addRegion(std::vector<Fdinfo::Region>& regions, std::string_view name, std::string_view value)
{
    const std::optional<std::uint64_t> number = takeCount(value);
    const std::string_view unit = takeWord(value);
    if (number)
        regions.push_back({name, *number << (unit == "KiB" ? 10U : 0U) << (unit == "MiB" ? 20U : 0U)});
}

Fdinfo::Engine* engineAfter(std::vector<Fdinfo::Engine>& engines, std::string_view key, std::string_view prefix)
{
    if (!key.starts_with(prefix))
        return nullptr;
    const auto known = std::ranges::find(engines, key.substr(prefix.size()), &Fdinfo::Engine::name);
    return known != engines.end() ? &*known : &engines.emplace_back(Fdinfo::Engine{key.substr(prefix.size())});
}

} // namespace

bool Fdinfo::parse(std::string_view text)
{
    driver = pciAddress = {};
    clientId = hertz = std::nullopt;
    engines.clear();
    resident.clear();
    // The older keys are aliases, and some drivers print both.
    const std::string_view memoryKey =
        text.find("drm-resident-") != std::string_view::npos ? "drm-resident-" : "drm-memory-";

    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t colon = std::min(line.find(':'), line.size());
        const std::string_view key = line.substr(0, colon);
        std::string_view value = trimmed(line.substr(std::min(colon + 1, line.size())));

        if (key == "drm-driver")
            driver = value;
        else if (key == "drm-pdev")
            pciAddress = value;
        else if (key == "drm-client-id")
            clientId = parseCount(value);
        else if (key.starts_with(memoryKey))
            addRegion(resident, key.substr(memoryKey.size()), value);
        else if (key.starts_with("drm-curfreq-"))
            hertz = takeCount(value);
        else if (Engine* counted = engineAfter(engines, key, "drm-engine-capacity-"))
            counted->capacity = std::max<std::uint64_t>(takeCount(value).value_or(1), 1);
        else if (Engine* timed = engineAfter(engines, key, "drm-engine-"))
            timed->busyNanoseconds = takeCount(value);
        else if (Engine* cycled = engineAfter(engines, key, "drm-cycles-"))
            cycled->busyCycles = takeCount(value);
        else if (Engine* clocked = engineAfter(engines, key, "drm-total-cycles-"))
            clocked->totalCycles = takeCount(value);
    }
    std::erase_if(engines, [](const Engine& engine) { return !engine.tellsLoad(); });
    return !driver.empty() && clientId;
}

} // namespace countertop
