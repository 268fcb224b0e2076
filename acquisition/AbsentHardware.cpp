#include "acquisition/AbsentHardware.h"

#include "acquisition/netburst/NetburstLibrary.h"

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
};

} // namespace

std::vector<std::string> absentHardwareNames()
{
    std::vector<std::string> names(absentHardware.size());
    std::ranges::transform(absentHardware, names.begin(), &AbsentHardwareEntry::name);
    return names;
}

std::unique_ptr<EventLibrary> makeAbsentHardware(std::string_view name)
{
    for (const AbsentHardwareEntry& entry : absentHardware) {
        if (entry.name == name)
            return entry.make();
    }
    return nullptr;
}

} // namespace countertop
