#pragma once

#include "acquisition/core/Unit.h"

#include <cstdint>
#include <vector>

// What resources/hardware/adreno says of each GPU.

namespace countertop::adreno {

struct Chip {
    std::uint32_t id = 0;
    std::string_view models; ///< With slashes in between; empty for a whole generation.
    std::string_view generation;
    std::optional<int> shaderCores;
    std::string_view lackedGroup; ///< Of its generation's.

    /// Such as "Adreno 630".
    std::string name() const;
    bool hasCatalogue() const;
};

/// One physical counter. Registers are numbered in 32-bit words.
struct CounterSlot {
    std::uint32_t select = 0;
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    std::optional<std::uint32_t> enable;
    std::optional<std::uint32_t> clear;
    bool isReserved = false; ///< By the mainline driver, for its own use.
};

/// One of Mesa's value types with one of its results, and what that is to us.
struct ValueType {
    std::string_view name;
    std::string_view result;
    Kind kind = Kind::Amount;
    Unit unit = Unit::Count;
    double stepsPerUnit = 1;
};

struct Countable {
    std::string_view name;
    std::uint32_t selector = 0;
    ValueType type;
    bool isReady = false; ///< It is offered without being asked for.
};

/// A block of the GPU, each of whose slots can count any one of its countables.
struct CounterGroup {
    std::string_view name;
    std::string_view block; ///< What that is, in English.
    std::optional<std::uint32_t> kgslId;
    bool isInStream = false;               ///< The mainline driver offers it.
    int slotCount = 0;                     ///< The hardware's, reserved ones included.
    std::vector<CounterSlot> counterSlots; ///< Empty if their registers are unknown.
    std::vector<Countable> countables;
};

/// By what a driver reports: that very id, or else the entry for any patch level.
std::optional<Chip> chipWithId(std::uint32_t id);
/// "a630", "Adreno 630", "X1-85", an id such as "0x06030001", or a generation such as "a6xx".
std::optional<Chip> chipNamed(std::string_view name);

/// Those that have a catalogue.
std::vector<std::string> cataloguedGenerations();
/// Empty if its generation has no catalogue.
std::vector<CounterGroup> groupsOf(const Chip& chip);

/// Nothing for names that Mesa does not have.
std::optional<ValueType> valueTypeOf(std::string_view name, std::string_view result);

} // namespace countertop::adreno
