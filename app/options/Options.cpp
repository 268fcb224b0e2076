#include "app/options/Options.h"

#include "models/base/Error.h"

#include <QFileInfo>

namespace countertop {

CLI::Validator wholeNumber(int least, int most)
{
    const auto convert = [=](std::string& text) {
        bool isNumber = false;
        const int number = QString::fromStdString(text).toInt(&isNumber);
        if (!isNumber || number < least || number > most)
            return "'" + text + "' is not a whole number from " + std::to_string(least) + " to " + std::to_string(most);
        text = std::to_string(number);
        return std::string();
    };
    return {convert, ""};
}

void TimeOption::addTo(CLI::App& parser, const std::string& name, const std::string& help)
{
    m_option = parser.add_option(name, m_text, help)->type_name("T");
}

std::optional<Duration> TimeOption::value() const
{
    if (m_option->count() == 0)
        return std::nullopt;
    const std::optional<Duration> duration = parseDuration(m_text);
    if (!duration)
        throw UsageError(tr("%1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.").arg(asTyped()));
    return duration;
}

std::optional<Duration> TimeOption::positiveValue() const
{
    const std::optional<Duration> duration = value();
    if (duration == Duration::zero())
        throw UsageError(tr("%1 is no time at all; give more than zero.").arg(asTyped()));
    return duration;
}

QString TimeOption::asTyped() const
{
    return QString::fromStdString(m_option->get_name() + ' ' + (m_text.empty() ? "''" : m_text));
}

CLI::Option* OutputOptions::addTo(CLI::App& parser, const std::string& help)
{
    CLI::Option* option = parser.add_option("-o,--output", m_path, help)->type_name("FILE");
    parser.add_flag("--force", m_force, "Replace the output if it exists");
    m_option = option;
    return option;
}

QString OutputOptions::pathOtherThan(const QString& input) const
{
    if (QFileInfo::exists(input) && QFileInfo(path()).canonicalFilePath() == QFileInfo(input).canonicalFilePath())
        throw UsageError(tr("%1 is the session that is being read; choose another name for the output.").arg(path()));
    return path();
}

} // namespace countertop
