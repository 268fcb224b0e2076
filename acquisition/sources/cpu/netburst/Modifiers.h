#pragma once

#include "acquisition/core/EventLibrary.h"
#include "acquisition/sources/cpu/netburst/Tables.h"

namespace countertop::netburst {

enum class Modifier : std::uint8_t {
    Tag0,
    Tag1,
    Tag2,
    Tag3,
    User,
    Kernel,
    Thread0User,
    Thread0Kernel,
    Thread1User,
    Thread1Kernel,
    Cpu,
    Process,
    Compare,
    Threshold,
    Complement,
    Edge,
    Msr,
    Counter,
    Preset,
    Cascade,
    ExtendedCascade,
    ShowOverflow,
    ForceOverflow,
    SetOverflow,
    ClearOverflow,
    InterruptThread0,
    InterruptThread1,
};

/// How a modifier is spelled in an id and shown in an editor.
struct ModifierRule : Named {
    Modifier modifier{};
    EventField field;
    bool needsMsr = false;
    std::int64_t lowest = 0;

    bool appliesTo(const Event& event) const;
};

const std::vector<ModifierRule>& modifierRules();

} // namespace countertop::netburst
