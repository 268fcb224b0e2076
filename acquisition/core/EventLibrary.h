#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/Source.h"

#include <span>
#include <variant>

namespace countertop {

/// One choice that an event leaves open. In an id, a flag is ":KEY" and any other is ":KEY=NUMBER".
struct EventField {
    enum class Type : std::uint8_t {
        Flag,
        Number,  ///< From 0 to `highest`.
        Process, ///< The id of a running process.
    };

    std::string key;
    Phrase section; ///< Such as "Event mask"; fields of one section follow each other.
    Phrase label;
    Phrase help;
    Type type = Type::Flag;
    std::int64_t highest = 0;
};

/// A hardware register as an event sets it.
struct RegisterImage {
    struct Field {
        Phrase name;
        int lowestBit = 0;
        int bits = 1;
    };

    std::string name;
    std::uint64_t value = 0;
    int bits = 32;
    std::vector<Field> fields;
};

/// What an id means, down to the bits.
struct Explanation {
    /// Keys and values of the JSON's "encoding". Bit patterns are text, such as "0x00039000".
    using Encoding = std::vector<std::pair<std::string, std::variant<std::string, std::int64_t>>>;

    Counter counter;
    Encoding encoding;
    std::vector<RegisterImage> registers;
};

/// The events that some hardware can count if it is asked to. It touches no counter, and the hardware need not be here.
class EventLibrary {
public:
    EventLibrary() = default;
    EventLibrary(const EventLibrary&) = delete;
    EventLibrary& operator=(const EventLibrary&) = delete;
    virtual ~EventLibrary() = default;

    virtual Phrase name() const = 0;
    /// Each once, without its masks and modifiers unless they are all that tells two apart. It may take a moment.
    virtual std::vector<Counter> events() const = 0;
    /// What may follow the id of one of events().
    virtual std::vector<EventField> fieldsOf(const CounterId& event) const = 0;
    /// Of an id with any masks and modifiers. A problem's remedy names the nearest valid choice.
    virtual std::variant<Explanation, Problem> explain(const CounterId& id) const = 0;
    /// Why these can never be counted at the same time, if so. Those that can take turns are no conflict.
    virtual std::optional<Problem> conflictAmong(std::span<const CounterId> /*ids*/) const { return std::nullopt; }
};

} // namespace countertop
