#include "models/session/Reading.h"

#include "models/base/Quantity.h"

namespace countertop {

QString formatReading(const Session& session, CounterIndex counter, const Tally& samples)
{
    const QString text = formatValue(samples.mean(), session.catalogue()[counter].plotted());
    return session.estimates(counter).touches(samples.span) ? estimateSign + text : text;
}

} // namespace countertop
