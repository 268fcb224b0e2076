#include "acquisition/sources/cpu/perf/Libpfm.h"

#include "acquisition/core/Platform.h"

#include <perfmon/pfmlib_perf_event.h>

#include <algorithm>
#include <mutex>

namespace countertop {
namespace {

/// Loaded when it is first needed: its tables are as large as all the rest of the agent.
struct LibpfmCalls {
    decltype(&pfm_get_pmu_info) pmuInfo = nullptr;
    decltype(&pfm_get_event_info) eventInfo = nullptr;
    decltype(&pfm_get_event_attr_info) optionInfo = nullptr;
    decltype(&pfm_get_event_next) nextEvent = nullptr;
    decltype(&pfm_find_event) findEvent = nullptr;
    decltype(&pfm_get_os_event_encoding) encode = nullptr;
    bool hasStarted = false;
};

LibpfmCalls startLibpfm()
{
    void* const library = openLibrary("libpfm.so.4");
    const auto find = [library]<typename Function>(Function& function, const char* name) {
        function = library != nullptr ? reinterpret_cast<Function>(findSymbol(library, name)) : nullptr;
        return function != nullptr;
    };
    LibpfmCalls calls;
    decltype(&pfm_initialize) initialise = nullptr;
    calls.hasStarted = find(calls.pmuInfo, "pfm_get_pmu_info") && find(calls.eventInfo, "pfm_get_event_info") &&
                       find(calls.optionInfo, "pfm_get_event_attr_info") &&
                       find(calls.nextEvent, "pfm_get_event_next") && find(calls.findEvent, "pfm_find_event") &&
                       find(calls.encode, "pfm_get_os_event_encoding") && find(initialise, "pfm_initialize") &&
                       initialise() == PFM_SUCCESS;
    return calls;
}

const LibpfmCalls& libpfm()
{
    static const LibpfmCalls calls = startLibpfm();
    return calls;
}

/// It holds nothing if the library is not there.
std::unique_lock<std::mutex> enterLibpfm()
{
    static std::mutex mutex;
    return libpfm().hasStarted ? std::unique_lock(mutex) : std::unique_lock<std::mutex>();
}

std::string libpfmText(const char* text)
{
    return text != nullptr ? text : "";
}

std::optional<pfm_pmu_info_t> presentLibpfmPmu(pfm_pmu_t id)
{
    pfm_pmu_info_t pmu{};
    pmu.size = sizeof pmu;
    // The library's copy of the generic events would bypass what is known of them here.
    if (libpfm().pmuInfo(id, &pmu) != PFM_SUCCESS || pmu.is_present == 0 || pmu.type == PFM_PMU_TYPE_OS_GENERIC)
        return std::nullopt;
    return pmu;
}

std::optional<pfm_event_info_t> libpfmEventInfo(int index)
{
    pfm_event_info_t event{};
    event.size = sizeof event;
    if (index < 0 || libpfm().eventInfo(index, PFM_OS_PERF_EVENT, &event) != PFM_SUCCESS)
        return std::nullopt;
    return event;
}

std::optional<LibpfmEvent> libpfmEventAt(int index)
{
    const auto event = libpfmEventInfo(index);
    const auto pmu = event ? presentLibpfmPmu(event->pmu) : std::nullopt;
    if (!event || !pmu)
        return std::nullopt;
    const std::string prefix = libpfm().findEvent(event->name) == index ? "" : libpfmText(pmu->name) + "::";
    return LibpfmEvent{prefix + libpfmText(event->name), libpfmText(event->desc), libpfmText(pmu->desc)};
}

} // namespace

std::vector<LibpfmEvent> libpfmEvents()
{
    const auto lock = enterLibpfm();
    if (!lock)
        return {};
    std::vector<LibpfmEvent> all;
    for (int id = PFM_PMU_NONE; id < PFM_PMU_MAX; ++id) {
        const auto pmu = presentLibpfmPmu(static_cast<pfm_pmu_t>(id));
        for (int index = pmu ? pmu->first_event : -1; index >= 0; index = libpfm().nextEvent(index)) {
            if (auto event = libpfmEventAt(index))
                all.push_back(std::move(*event));
        }
    }
    return all;
}

std::optional<LibpfmEvent> findLibpfmEvent(const std::string& name)
{
    const auto lock = enterLibpfm();
    if (!lock)
        return {};
    // The library would take a comma for the end of the name.
    return name.find(',') == std::string::npos ? libpfmEventAt(libpfm().findEvent(name.c_str())) : std::nullopt;
}

std::vector<LibpfmOption> libpfmOptionsOf(const std::string& name)
{
    const auto lock = enterLibpfm();
    if (!lock)
        return {};
    const auto event = libpfmEventInfo(libpfm().findEvent(name.c_str()));
    std::vector<LibpfmOption> options;
    for (int index = 0; event && index < event->nattrs; ++index) {
        pfm_event_attr_info_t option{};
        option.size = sizeof option;
        if (libpfm().optionInfo(event->idx, index, PFM_OS_PERF_EVENT, &option) != PFM_SUCCESS ||
            option.ctrl != PFM_ATTR_CTRL_PMU)
            continue;
        LibpfmOption& added = options.emplace_back(LibpfmOption{libpfmText(option.name), libpfmText(option.desc)});
        if (option.type != PFM_ATTR_UMASK)
            added.type = option.type == PFM_ATTR_MOD_BOOL ? LibpfmOption::Type::Flag : LibpfmOption::Type::Number;
    }
    std::erase_if(options, [](const LibpfmOption& option) { return option.name == "u" || option.name == "k"; });
    return options;
}

std::optional<PerfEventCode> encodeWithLibpfm(const std::string& text)
{
    const auto lock = enterLibpfm();
    if (!lock)
        return {};
    perf_event_attr attributes{};
    attributes.size = sizeof attributes;
    pfm_perf_encode_arg_t request{};
    request.size = sizeof request;
    request.attr = &attributes;
    if (libpfm().encode(text.c_str(), PFM_PLM0 | PFM_PLM3, PFM_OS_PERF_EVENT, &request) != PFM_SUCCESS)
        return std::nullopt;
    return PerfEventCode{attributes.type, attributes.config, attributes.config1, attributes.config2};
}

} // namespace countertop
