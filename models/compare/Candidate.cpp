#include "models/compare/Candidate.h"

#include "models/session/Ending.h"

namespace countertop {

QString Candidate::description() const
{
    const QString text = runs.size() > 1 ? tr("%1, %2 runs").arg(label, QString::number(runs.size())) : label;
    return session->catalogue().isSimulated() ? tr("%1, simulated").arg(text) : text;
}

QString Candidate::valueOf(const QString& parameter) const
{
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    return found != parameters.end() ? found->value : QString();
}

bool Candidate::isWholeWork() const
{
    return !isWholeSession || Ending::of(*session).holdsAWholeCommand();
}

bool Candidate::tookTurnsWith(const Candidate& other) const
{
    return command != other.command && session->start().wallTime == other.session->start().wallTime;
}

QString letterOf(qsizetype command)
{
    constexpr qsizetype letters = 26;
    return (command < letters ? QString() : letterOf(command / letters - 1)) +
           QChar(static_cast<char16_t>(u'A' + command % letters));
}

} // namespace countertop
