#pragma once

#include "acquisition/core/EventRequests.h"

#include <QString>

namespace countertop {

struct RunningProcess {
    ProcessId id;
    QString name;
};

/// This machine's, by name, without the kernel's threads. Empty where there is no /proc.
std::vector<RunningProcess> runningProcesses();

} // namespace countertop
