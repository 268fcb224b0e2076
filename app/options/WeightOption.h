#pragma once

#include "models/analysis/FunctionShares.h"

#include <string>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace countertop {

/// What stacks are weighed by.
class WeightOption {
    Q_DECLARE_TR_FUNCTIONS(countertop::WeightOption)

public:
    CLI::Option* addTo(CLI::App& parser);
    /// Nothing if it is not given.
    std::optional<StackWeight> value() const;

private:
    std::string m_text;
};

} // namespace countertop
