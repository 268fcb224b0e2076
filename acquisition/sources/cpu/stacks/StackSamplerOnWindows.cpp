#include "acquisition/sources/cpu/stacks/StackSampler.h"

namespace countertop {

// NOLINTBEGIN(readability-convert-member-functions-to-static)

class StackSampler::Threads {};

StackSampler::StackSampler(const Receiver& /*receiver*/) {}

StackSampler::~StackSampler() = default;

std::optional<Problem> StackSampler::start(StackTarget /*target*/)
{
    return Problem{Phrase::tr("Only Linux gives them.")};
}

void StackSampler::stop() {}

// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace countertop
