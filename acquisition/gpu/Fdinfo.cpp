#include "acquisition/gpu/Fdinfo.h"

#include "acquisition/linux/KernelText.h"

#include <algorithm>

namespace countertop {
namespace {

void addBytes(std::optional<std::uint64_t>& sum, std::string_view value)
{
    const std::optional<std::uint64_t> number = takeCount(value);
    const std::string_view unit = takeWord(value);
    if (number)
        sum = sum.value_or(0) + (*number << (unit == "KiB" ? 10U : 0U) << (unit == "MiB" ? 20U : 0U));
}

} // namespace

bool Fdinfo::parse(std::string_view text)
{
    driver = pciAddress = {};
    clientId = residentBytes = std::nullopt;
    engines.clear();
    std::optional<std::uint64_t> olderMemoryBytes;

    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t colon = std::min(line.find(':'), line.size());
        const std::string_view key = line.substr(0, colon);
        std::string_view value = trimmed(line.substr(std::min(colon + 1, line.size())));
        const auto engineAfter = [&](std::string_view prefix) -> Engine* {
            if (!key.starts_with(prefix))
                return nullptr;
            const auto known = std::ranges::find(engines, key.substr(prefix.size()), &Engine::name);
            return known != engines.end() ? &*known : &engines.emplace_back(Engine{key.substr(prefix.size())});
        };

        if (key == "drm-driver")
            driver = value;
        else if (key == "drm-pdev")
            pciAddress = value;
        else if (key == "drm-client-id")
            clientId = parseCount(value);
        else if (key.starts_with("drm-resident-"))
            addBytes(residentBytes, value);
        else if (key.starts_with("drm-memory-"))
            addBytes(olderMemoryBytes, value);
        else if (Engine* counted = engineAfter("drm-engine-capacity-"))
            counted->capacity = std::max<std::uint64_t>(takeCount(value).value_or(1), 1);
        else if (Engine* timed = engineAfter("drm-engine-"))
            timed->busyNanoseconds = takeCount(value);
        else if (Engine* cycled = engineAfter("drm-cycles-"))
            cycled->busyCycles = takeCount(value);
        else if (Engine* clocked = engineAfter("drm-total-cycles-"))
            clocked->totalCycles = takeCount(value);
    }
    std::erase_if(engines, [](const Engine& engine) { return !engine.tellsLoad(); });
    // The older keys are aliases, and some drivers print both.
    residentBytes = residentBytes ? residentBytes : olderMemoryBytes;
    return !driver.empty() && clientId;
}

} // namespace countertop
