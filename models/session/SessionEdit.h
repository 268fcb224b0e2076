#pragma once

#include "models/session/Session.h"

namespace countertop {

/// One change to what people have added to a session. A marker is known by its value.
struct SessionEdit {
    std::vector<Marker> removed;
    std::vector<Marker> added;
    QJsonObject attachments; ///< A null value removes one.

    void applyTo(Session& session) const;
    /// What undoes it, once it has been applied to `session`.
    SessionEdit inverseOn(const Session& session) const;
};

/// For SessionEdit::attachments.
QJsonObject attachmentChanges(const QJsonObject& before, const QJsonObject& after);

} // namespace countertop
