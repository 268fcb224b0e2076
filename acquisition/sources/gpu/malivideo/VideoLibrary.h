#pragma once

#include "acquisition/core/EventLibrary.h"

namespace countertop::malivideo {

class VideoLibrary final : public EventLibrary {
public:
    Phrase name() const override { return Phrase::tr("Mali video engine (V500)"); }
    std::vector<Counter> events() const override;
    std::vector<EventField> fieldsOf(const CounterId& /*event*/) const override { return {}; }
    std::variant<Explanation, Problem> explain(const CounterId& id) const override;
};

} // namespace countertop::malivideo
