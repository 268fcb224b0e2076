#include "models/base/Secrets.h"

#include <QRegularExpression>

#include <array>

namespace countertop {
namespace {

// A bare "key" or "pass" is an option of sort and of video encoders.
constexpr auto secretName =
    R"((?:[\w.-]*(?i:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|secret|private|licen[cs]e)[-_]?key))"
    R"(|(?:[\w.-]*[-_.])?(?i:auth)|\w+_(?:KEY|PASS|PWD|PAT)))";
/// Up to the end of a word of the shell, or of the quotes that it stands in.
constexpr auto shellWord = R"((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'";&|])(?:\\.|[^\s'";&|]|'[^'\s]*'|"[^"\s]*")*+)";

} // namespace

bool namesASecret(const QString& name)
{
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(secretName));
    return name.contains(whole);
}

QString withoutSecrets(QString command)
{
    // In each, what follows the first group is the secret.
    static const std::array places{
        // One quoted argument, unless it is a script for a shell.
        QRegularExpression(QString(R"(((?<!-c )['"]%1=)[^'"\s][^'"]*(?=['"](?:\s|$)))").arg(secretName)),
        QRegularExpression(QString(R"(((?<![\w.-])%1=)%2)").arg(secretName, shellWord)),
        QRegularExpression(QString(R"(((?<![\w.-])(?=-)%1\s+|\bsshpass\s+-p\s*)(?!-)%2)").arg(secretName, shellWord)),
        QRegularExpression(R"((://[^\s/:@'"]*:|https?://(?![^\s/:@'"]*:))[^\s/'"]+(?=@))"),
        QRegularExpression(R"(((?<!\S)(?:-u|--user)[ =]['"]?(?!\d+:)[^\s:'"]+:)[^\s'"]+)"),
        QRegularExpression(
            QString(R"((['"](?:(?i:(?:proxy-)?authorization|cookie)|%1)["]?:\s*+"?)[^'"]+)").arg(secretName))};
    for (const QRegularExpression& place : places)
        command.replace(place, "\\1" + maskedSecret);
    return command;
}

} // namespace countertop
