#include "models/session/Ending.h"

#include "models/session/Session.h"

namespace countertop {

Ending Ending::of(const Session& session)
{
    const QJsonValue json = session.attachments().value(attachmentName);
    return {json["status"].isDouble() ? std::optional(json["status"].toInt()) : std::nullopt, json["stopped"].toBool(),
            json["unfinished"].toBool(), json["part"].toBool(),
            json["cpu_s"].isDouble() ? std::optional(json["cpu_s"].toDouble()) : std::nullopt};
}

void Ending::markUnfinished(Session& session)
{
    Ending ending = of(session);
    ending.isUnfinished = true;
    session.attach(attachmentName, ending.toJson());
}

QJsonObject Ending::toJson() const
{
    return {{"status", status ? QJsonValue(*status) : QJsonValue()},
            {"stopped", wasStopped},
            {"unfinished", isUnfinished},
            {"part", isPart},
            {"cpu_s", cpuSeconds ? QJsonValue(*cpuSeconds) : QJsonValue()}};
}

QString Ending::flaw() const
{
    if (status.value_or(0) != 0)
        return tr("Its command failed with exit status %1.").arg(status.value_or(0));
    if (wasStopped)
        return tr("Its command was stopped before the end.");
    return isUnfinished ? tr("It comes from a recording that was not finished.") : QString();
}

} // namespace countertop
