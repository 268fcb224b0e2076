#pragma once

#include "models/session/Session.h"

#include <QString>

namespace countertop {

/// Goes before a figure that rests on estimates.
inline const QString estimateSign = QStringLiteral("≈");

/// The mean of some samples of a counter, with the sign if any of them is an estimate.
QString formatReading(const Session& session, CounterIndex counter, const Tally& samples);

} // namespace countertop
