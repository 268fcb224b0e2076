#pragma once

#include "acquisition/core/EventLibrary.h"

namespace countertop::smartperf {

class FieldLibrary final : public EventLibrary {
public:
    Phrase name() const override { return Phrase::tr("SmartPerf (OpenHarmony's SP_daemon)"); }
    std::vector<Counter> events() const override;
    std::vector<EventField> fieldsOf(const CounterId& /*event*/) const override { return {}; }
    std::variant<Explanation, Problem> explain(const CounterId& id) const override;
};

} // namespace countertop::smartperf
