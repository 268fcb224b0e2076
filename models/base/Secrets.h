#pragma once

#include <QString>

namespace countertop {

inline const QString maskedSecret = QStringLiteral("***");

/// Whether a variable, option or parameter of this name holds one: API_TOKEN, --password, but not --max-tokens.
bool namesASecret(const QString& name);

/// A command with the values of such names masked, and the passwords in URLs, in curl's -u and in HTTP headers.
QString withoutSecrets(QString command);

} // namespace countertop
