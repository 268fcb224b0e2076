#pragma once

#include "models/session/Session.h"

#include <QStringList>

namespace countertop {

/// A line for each way in which the machines of two measurements are known to differ: hardware, system, governor, mains
/// power. Each gives A's side first.
QStringList differencesBetween(const Catalogue& a, const Catalogue& b);

/// The machine, its governor and mains power, and the date, on one line.
QString describeCircumstances(const Session& session);

} // namespace countertop
