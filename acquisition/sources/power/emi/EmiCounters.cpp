#include "acquisition/sources/power/emi/EmiCounters.h"

#include "acquisition/core/UniqueNames.h"
#include "acquisition/text/IdParts.h"
#include "acquisition/text/Integers.h"

#include <algorithm>
#include <array>
#include <set>

namespace countertop {
namespace {

constexpr std::string_view wholeMachineRail = "sys";

/// Microsoft's names for the rails of a board's components. Each may be followed by "_" and more.
constexpr std::array<std::string_view, 6> componentRails{"cpu", "gpu", "storage", "wifi", "mbb", "display"};

std::string inLowerCase(std::string text)
{
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

std::optional<Counter> describeRaplChannel(std::string_view name)
{
    const std::optional<std::uint32_t> number = takeLabelledNumber(name, "rapl_package");
    if (!number)
        return std::nullopt;
    // The ids are those that the same zones have on Linux.
    const std::string package = std::to_string(*number);
    const CounterId packageId("rapl/package-" + package);
    const auto zone = [&](const std::string& suffix, Phrase title, Phrase description, Role role, bool isInside) {
        return Counter{.id = CounterId(packageId.text() + suffix),
                       .name = std::move(title),
                       .description = std::move(description),
                       .group = Phrase::tr("RAPL energy"),
                       .role = role,
                       .containedIn = isInside ? std::optional(packageId) : std::nullopt};
    };

    if (name == "_pkg") {
        return zone("", Phrase::tr("Package %1").arg(package),
                    Phrase::tr("A whole processor: cores, caches and any integrated GPU, but not memory."),
                    Role::CpuPower, false);
    }
    if (name == "_pp0") {
        return zone("/core", Phrase::tr("Package %1 cores").arg(package), Phrase::tr("All cores of the package."),
                    Role::None, true);
    }
    if (name == "_pp1") {
        return zone("/uncore", Phrase::tr("Package %1 graphics").arg(package),
                    Phrase::tr("The integrated GPU, which is part of the package."), Role::IntegratedGpuPower, true);
    }
    if (name == "_dram") {
        return zone("/dram", Phrase::tr("Package %1 memory").arg(package),
                    Phrase::tr("The memory attached to the package. It is not part of the package's figure."),
                    Role::DramPower, false);
    }
    if (const auto core = takeLabelledNumber(name, "_core"); core && name == "_core") {
        return zone("/core-" + std::to_string(*core),
                    Phrase::tr("Package %1 core %2").arg(package).arg(std::to_string(*core)),
                    Phrase::tr("One physical core, which is part of the package."), Role::None, true);
    }
    return std::nullopt;
}

CounterId railId(std::string_view name)
{
    const std::string part = idPart(name);
    return CounterId("emi/" + (part.empty() ? "channel" : part));
}

/// The nearest rail whose name this one's extends, as GPU_TOP does GPU's.
std::optional<std::string> railAround(std::string name, const std::set<std::string>& allNames)
{
    for (std::size_t cut = name.rfind('_'); cut != std::string::npos; cut = name.rfind('_')) {
        name.resize(cut);
        if (allNames.contains(name))
            return name;
    }
    return std::nullopt;
}

Counter describeRail(const std::string& givenName, const std::set<std::string>& allNames, bool hasUnreadMeter)
{
    const std::string name = inLowerCase(givenName);
    Counter rail{.id = railId(name),
                 .name = name.empty() ? Phrase::tr("Unnamed rail") : Phrase::tr("%1 rail").arg(givenName),
                 .description = Phrase::tr("An energy meter of unknown extent. It is part of no total."),
                 .group = Phrase::tr("Power rails")};
    const std::string component = name.substr(0, name.find('_'));

    if (name == wholeMachineRail) {
        rail.description = Phrase::tr("The whole machine. It may include what charges the battery.");
        rail.role = Role::InputPower;
    } else if (name == "psu_usb" || name == "usbc_total") {
        rail.description = Phrase::tr("What comes in over USB. It is part of no total.");
    } else if (std::ranges::count(componentRails, component) > 0) {
        rail.description = Phrase::tr("A rail that feeds the component of this name.");
        const std::optional<std::string> outer = railAround(name, allNames);
        rail.containedIn = railId(outer.value_or(std::string(wholeMachineRail)));
        // A meter that could not be read may hold a further part of the component.
        if (outer || (name != component && hasUnreadMeter))
            return rail;
        if (component == "cpu")
            rail.role = Role::CpuRailPower;
        else if (component == "gpu")
            rail.role = Role::DiscreteGpuPower;
    }
    return rail;
}

/// Takes away the roles whose totals would be incomplete, always 0 W, or count a joule twice.
void withdrawUnsoundRoles(std::vector<EmiCounter>& all, const EmiSurroundings& surroundings)
{
    const auto roleOf = [](const EmiCounter& one) { return one.counter.role; };
    const auto packages = static_cast<std::size_t>(std::ranges::count(all, Role::CpuPower, roleOf));

    std::set<Role> sound;
    for (const EmiCounter& one : all) {
        if (!one.isUnmetered)
            sound.insert(one.counter.role);
    }
    if (packages < surroundings.packageCount) {
        sound.erase(Role::CpuPower);
        sound.erase(Role::DramPower);
    }
    // Nothing says which GPU such a rail feeds: the one inside the package, or one that has a meter of its own.
    if (packages > 0 || surroundings.hasOtherGpuMeter)
        sound.erase(Role::DiscreteGpuPower);

    for (EmiCounter& one : all) {
        if (!sound.contains(one.counter.role))
            one.counter.role = Role::None;
    }
}

} // namespace

std::vector<EmiCounter> describeEmiChannels(std::span<const FoundChannel> channels, EmiSurroundings surroundings)
{
    std::set<std::string> names;
    for (const FoundChannel& channel : channels)
        names.insert(inLowerCase(channel.name));

    std::vector<EmiCounter> all;
    std::set<CounterId> ids;
    UniqueNames uniqueNames("-");
    for (const FoundChannel& channel : channels) {
        const std::optional<Counter> zone = describeRaplChannel(inLowerCase(channel.name));
        Counter counter = zone ? *zone : describeRail(channel.name, names, surroundings.hasUnreadMeter);
        counter.kind = Kind::Amount;
        counter.unit = Unit::Joule;
        const bool alwaysDraws =
            counter.role == Role::CpuPower || counter.role == Role::DramPower || counter.role == Role::InputPower;

        if (const CounterId id(uniqueNames.numbered(counter.id.text())); id != counter.id) {
            counter.id = id;
            counter.role = Role::None;
            counter.containedIn.reset();
            counter.description = Phrase::tr("A further meter of this name. It is part of no total.");
        }
        if (channel.readsZero)
            counter.description = Phrase::tr("It has counted nothing so far, so there is probably no meter behind it.");
        ids.insert(counter.id);
        all.push_back({std::move(counter), alwaysDraws, channel.readsZero});
    }

    for (EmiCounter& one : all) {
        // Names that differ can give one id, as CPU and CPU_ do.
        if (std::optional<CounterId>& outer = one.counter.containedIn;
            outer && (!ids.contains(*outer) || *outer == one.counter.id))
            outer.reset();
    }
    withdrawUnsoundRoles(all, surroundings);
    return all;
}

} // namespace countertop
