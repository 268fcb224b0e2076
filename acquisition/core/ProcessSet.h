#pragma once

#include "acquisition/core/Counter.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace countertop {

/// Processes that have counters of their own, for as long as those are wished for.
struct ProcessSet {
    enum class Type : bool { Process, Cgroup };

    Type type = Type::Process;
    /// A process's name or its number. Of a cgroup, its path from the root, or just its own name.
    std::string name;

    /// As a user gives it, so perhaps with the folders before it. Nothing if that leaves no name.
    static std::optional<ProcessSet> named(Type type, std::string_view given);
    /// The set that such an id is about, as in "process/firefox/cpu". Nothing if its name is a glob.
    static std::optional<ProcessSet> of(std::string_view bareId);

    /// What means something in an id or a pattern is written as in a URL: "cgroup/user%401000.service/cpu".
    CounterId id(std::string_view figure) const;
    /// Those of its CPU and GPU load, memory and power. A machine may lack some.
    std::vector<CounterId> ids() const;
    /// `title` gets the name as its first fact.
    Counter counter(std::string_view figure, const Phrase& title, Phrase description, Unit unit,
                    Role role = Role::None) const;

    bool operator==(const ProcessSet&) const = default;
};

/// What follows it in a figure's name is the address of one GPU among several.
inline constexpr std::string_view figureOfOneGpu = "gpu-";

} // namespace countertop
