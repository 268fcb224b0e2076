#pragma once

#include "acquisition/core/EventLibrary.h"
#include "acquisition/sources/cpu/perf/EventResolver.h"

namespace countertop {

/// Every event that has a name on this machine. Only opening one shows that it can be counted.
class PerfEventLibrary final : public EventLibrary {
public:
    explicit PerfEventLibrary(const SysRoot& root);

    Phrase name() const override;
    std::vector<Counter> events() const override;
    std::vector<EventField> fieldsOf(const CounterId& event) const override;
    std::variant<Explanation, Problem> explain(const CounterId& id) const override;

private:
    SysRoot m_root;
    EventResolver m_resolver;
};

} // namespace countertop
