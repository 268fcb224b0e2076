#pragma once

#include "acquisition/sources/cpu/netburst/EventSetup.h"

// Some events count nothing, or the wrong thing, unless another is programmed with them.

namespace countertop::netburst {

/// Whether `setup` relies on `other`, which tags for it or starts it.
bool reliesOn(const EventSetup& setup, const EventSetup& other);

/// What `setup` relies on and `all` lacks, if anything. Only the user can say what to tag, or what starts a cascade.
std::optional<Problem> missingPartner(const EventSetup& setup, std::span<const EventSetup> all);

/// What has to be programmed to count `wanted`: they, those of `all` that they rely on, and the companions that the
/// tables prescribe, which bear the id of the event that they serve.
std::vector<EventSetup> withPartners(std::span<const EventSetup> wanted, std::span<const EventSetup> all);

} // namespace countertop::netburst
