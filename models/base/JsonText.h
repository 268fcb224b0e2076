#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace countertop {

/// With the control characters that Qt lets through escaped too, since a terminal obeys them.
QByteArray jsonText(const QJsonObject& object, QJsonDocument::JsonFormat format);

} // namespace countertop
