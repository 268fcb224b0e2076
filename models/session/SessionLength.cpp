#include "models/session/SessionLength.h"

#include "models/base/TimeText.h"
#include "models/stacks/StackTrack.h"

#include <QCoreApplication>

namespace countertop {

bool hasTimes(const Session& session)
{
    return !session.stacks() || !session.stacks()->caveats().lacksTimes || session.catalogue().size() > 0 ||
           session.spans();
}

QString describeLength(const Session& session, TimeRange range)
{
    return hasTimes(session) ? formatLength(range.length())
                             : QCoreApplication::translate("SessionLength", "stacks without times");
}

} // namespace countertop
