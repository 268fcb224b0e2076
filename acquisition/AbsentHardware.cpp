#include "acquisition/AbsentHardware.h"

#include "acquisition/sources/cpu/netburst/NetburstLibrary.h"
#include "acquisition/sources/gpu/adreno/AdrenoLibrary.h"
#include "acquisition/sources/gpu/adreno/Countables.h"
#include "acquisition/sources/gpu/malivideo/VideoLibrary.h"
#include "acquisition/sources/gpu/smartperf/FieldLibrary.h"

#include <algorithm>
#include <array>

namespace countertop {
namespace {

struct AbsentHardwareEntry {
    std::string_view name;
    std::unique_ptr<EventLibrary> (*make)();
};

template <typename Library>
std::unique_ptr<EventLibrary> makeAbsentLibrary()
{
    return std::make_unique<Library>();
}

constexpr std::array absentHardware{
    AbsentHardwareEntry{"netburst", &makeAbsentLibrary<NetburstLibrary>},
    AbsentHardwareEntry{"mali-v500", &makeAbsentLibrary<malivideo::VideoLibrary>},
    AbsentHardwareEntry{"smartperf", &makeAbsentLibrary<smartperf::FieldLibrary>},
};

} // namespace

std::vector<std::string> absentHardwareNames()
{
    std::vector<std::string> names(absentHardware.size());
    std::ranges::transform(absentHardware, names.begin(), &AbsentHardwareEntry::name);
    std::ranges::move(adreno::cataloguedGenerations(), std::back_inserter(names));
    return names;
}

std::string absentHardwareChoices()
{
    std::string choices;
    for (const AbsentHardwareEntry& entry : absentHardware)
        choices.append(entry.name).append(", ");
    return choices + "a630 (any Adreno model)";
}

std::optional<Problem> whyNoLibraryOf(std::string_view name)
{
    const std::optional<adreno::Chip> chip = adreno::chipNamed(name);
    return chip && !chip->hasCatalogue() ? std::optional(adreno::noCatalogueFor(*chip)) : std::nullopt;
}

std::unique_ptr<EventLibrary> makeAbsentHardware(std::string_view name)
{
    for (const AbsentHardwareEntry& entry : absentHardware) {
        if (entry.name == name)
            return entry.make();
    }
    const std::optional<adreno::Chip> chip = adreno::chipNamed(name);
    return chip && chip->hasCatalogue() ? std::make_unique<AdrenoLibrary>(*chip) : nullptr;
}

} // namespace countertop
