#include "models/session/SessionEdit.h"

namespace countertop {

void SessionEdit::applyTo(Session& session) const
{
    for (const Marker& marker : removed)
        session.removeMarker(marker);
    session.addMarkers(added);
    for (auto one = attachments.begin(); one != attachments.end(); ++one)
        session.attach(one.key(), one.value());
}

SessionEdit SessionEdit::inverseOn(const Session& session) const
{
    SessionEdit inverse{added, removed, {}};
    for (const QString& name : attachments.keys())
        inverse.attachments[name] = session.attachments().contains(name) ? session.attachments()[name] : QJsonValue();
    return inverse;
}

} // namespace countertop
