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

QJsonObject attachmentChanges(const QJsonObject& before, const QJsonObject& after)
{
    QJsonObject changes;
    for (const QString& name : before.keys() + after.keys()) {
        if (before[name] != after[name])
            changes[name] = after.contains(name) ? after[name] : QJsonValue();
    }
    return changes;
}

} // namespace countertop
