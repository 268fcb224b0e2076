#pragma once

#include "acquisition/core/EventLibrary.h"

namespace countertop {

/// The events of the Pentium 4 and the Xeons of its time. It works on any machine.
class NetburstLibrary final : public EventLibrary {
public:
    Phrase name() const override;
    std::vector<Counter> events() const override;
    std::vector<EventField> fieldsOf(const CounterId& event) const override;
    std::variant<Explanation, Problem> explain(const CounterId& id) const override;
    std::optional<Problem> conflictAmong(std::span<const CounterId> ids) const override;
};

} // namespace countertop
