#pragma once

#include "acquisition/core/EventLibrary.h"

#include <map>

namespace countertop {

/// An event and what has been chosen of its fields, which together spell an id.
class EventDraft {
public:
    EventDraft() = default;
    EventDraft(CounterId event, std::vector<EventField> fields);

    const std::vector<EventField>& fields() const { return m_fields; }
    /// Nothing leaves the field out. A flag is set by any value.
    void set(const std::string& key, std::optional<std::int64_t> value);
    std::optional<std::int64_t> valueOf(const std::string& key) const;

    CounterId id() const;
    /// Takes the fields from an id that was typed. False if it is another event's.
    bool read(const CounterId& id);

private:
    CounterId m_event;
    std::vector<EventField> m_fields;
    std::map<std::string, std::int64_t> m_values;
};

} // namespace countertop
