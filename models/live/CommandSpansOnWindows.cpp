#include "models/live/CommandSpans.h"

namespace countertop {

std::unique_ptr<CommandSpans> collectCommandSpans(const SpanSources& /*sources*/,
                                                  const std::vector<CommandSpans::Output>& /*outputs*/,
                                                  const CommandSpans::Receiver& /*receiver*/)
{
    return std::make_unique<CommandSpans>();
}

} // namespace countertop
