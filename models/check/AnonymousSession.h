#pragma once

#include "models/session/Session.h"

namespace countertop {

/// The same samples, without what tells whose they are. Hosts, programs and commands are numbered; paths, addresses,
/// serial numbers and this user's name are taken out of all texts; notes and command lines are dropped. Counters keep
/// their indices. It reads all processes, and may do so on any thread.
Session anonymised(const Session& session);

} // namespace countertop
