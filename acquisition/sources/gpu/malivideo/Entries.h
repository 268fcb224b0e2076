#pragma once

#include "acquisition/core/Counter.h"

namespace countertop::malivideo {

inline constexpr std::string_view idPrefix = "mali-video/";
inline constexpr std::string_view gatorPrefix = "ARM_Mali-V500_";

/// Something that the engine can be asked to report.
struct Entry {
    enum class Type : std::uint8_t { Counter, Event, Activity };

    Type type = Type::Counter;
    std::int32_t number = 0;
    std::string name;
    std::string description;
    Kind kind = Kind::Level;
    Unit unit = Unit::Count;

    /// Such as "cnt7".
    std::string key() const;
    /// With nothing but its type and number; none for a key of another form.
    static std::optional<Entry> fromKey(std::string_view key);
};

/// In the order of gator's table.
std::vector<Entry> builtInEntries();

Counter counterFor(const Entry& entry);
Counter receivedCounter();
Counter connectedCounter();
Counter loadCounter();

} // namespace countertop::malivideo
