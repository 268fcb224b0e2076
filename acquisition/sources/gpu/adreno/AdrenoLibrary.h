#pragma once

#include "acquisition/core/EventLibrary.h"
#include "acquisition/sources/gpu/adreno/GpuTables.h"

#include <memory>

namespace countertop {

/// The countables of one Adreno model or generation, which must have a catalogue.
class AdrenoLibrary final : public EventLibrary {
public:
    explicit AdrenoLibrary(const adreno::Chip& chip);

    Phrase name() const override;
    std::vector<Counter> events() const override;
    std::vector<EventField> fieldsOf(const CounterId& /*event*/) const override { return {}; }
    /// "adreno/" may be left out, and so may the group.
    std::variant<Explanation, Problem> explain(const CounterId& id) const override;

private:
    adreno::Chip m_chip;
    std::vector<adreno::CounterGroup> m_groups;
};

/// The events of `general`, and after them the chip's.
std::unique_ptr<EventLibrary> joinedWithAdreno(std::unique_ptr<EventLibrary> general, const adreno::Chip& chip);

} // namespace countertop
