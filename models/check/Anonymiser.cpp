#include "models/check/Anonymiser.h"

#include "acquisition/text/IdParts.h"
#include "acquisition/text/KernelText.h"

#include <QRegularExpression>

namespace countertop {

std::string Anonymiser::text(const std::filesystem::path& path, const std::string& original)
{
    const std::string name = path.filename().string();
    if (name == "hostname")
        return "captured\n";
    if (name == "wwid" || name == "serial")
        return trimmed(original).empty() ? "" : std::string(hashedPrefix) + shortHash(trimmed(original)) + '\n';
    if (name == "gpu_metrics" || name == "pci.ids")
        return original;

    static const QRegularExpression telling(R"(^[\w-]*(serial|uniq|uuid|client-name)[\w-]*\s*[:=].*\n?)",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::MultilineOption);
    return withoutAddresses(QString::fromLatin1(original).remove(telling).toLatin1().toStdString());
}

std::string Anonymiser::withoutAddresses(const std::string& original)
{
    static const QRegularExpression address(QString(R"((?<=hid-)[^/\s]+(?=-battery)|)") + hardwareAddressPattern,
                                            QRegularExpression::CaseInsensitiveOption);
    std::string text = original;
    for (const QRegularExpressionMatch& match : address.globalMatch(QString::fromLatin1(original))) {
        if (!m_addresses.contains(match.captured()))
            m_addresses << match.captured();
        const QString number = QString::number(m_addresses.indexOf(match.captured()) + 1);
        text.replace(match.capturedStart(), match.capturedLength(),
                     number.rightJustified(match.capturedLength(), '0').toStdString());
    }
    return text;
}

} // namespace countertop
