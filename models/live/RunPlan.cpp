#include "models/live/RunPlan.h"

#include "models/base/Error.h"
#include "models/base/Secrets.h"

#include <QRegularExpression>

namespace countertop {
namespace {

[[noreturn]] void throwTooManyCommands()
{
    throw UsageError(RunPlan::tr("These are more than %1 commands; compare fewer at a time.").arg(mostCandidates));
}

/// In one pass, so that a value is never searched for names.
QString withValues(const QString& text, std::span<const Parameter> parameters)
{
    static const QRegularExpression braces(R"(\{([^{}]+)\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : braces.globalMatch(text)) {
        const auto parameter = std::ranges::find(parameters, match.captured(1), &Parameter::name);
        if (parameter == parameters.end())
            continue;
        filled += text.sliced(copied, match.capturedStart() - copied) + parameter->value;
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

RunPlan::Entry filledIn(RunPlan::Entry entry)
{
    RunLog::Command& command = entry.command;
    const std::vector<Parameter> parameters = command.parameters;
    const QString whole = entry.words.join(' ') + '\n' + entry.preparation;
    QStringList unseen;
    for (auto& [name, value] : command.parameters) {
        const QString place = '{' + name + '}';
        const bool isSecret = namesASecret(name) || withoutSecrets(whole).count(place) < whole.count(place);
        value = isSecret ? maskedSecret : withoutSecrets(value);
        if (!command.label.contains(place))
            unseen << name + " = " + value;
    }
    command.pattern = command.label;
    command.label = withValues(command.label, command.parameters);
    if (!unseen.isEmpty())
        command.label += " (" + unseen.join(", ") + ')';
    for (QString& word : entry.words)
        word = withValues(word, parameters);
    entry.preparation = withValues(entry.preparation, parameters);
    return entry;
}

} // namespace

Sweep Sweep::ofList(const QString& name, const QString& list)
{
    static const QRegularExpression comma(R"((?<!\\),)");
    if (list.isEmpty())
        throw UsageError(tr("{%1} has no values; list them as in 1,2,4.").arg(name));
    return {name, list.split(comma).replaceInStrings("\\,", ",")};
}

Sweep Sweep::ofRange(const QString& name, const QString& min, const QString& max, const QString& step)
{
    static const QRegularExpression decimal(R"(\A-?\d{1,15}(?:\.(\d{1,9}))?\z)");
    qsizetype decimals = 0;
    for (const QString& number : {min, max, step}) {
        const QRegularExpressionMatch match = decimal.match(number);
        if (!match.hasMatch())
            throw UsageError(tr("'%1' is no number for {%2}; write it as in 8 or 0.5.").arg(number, name));
        decimals = std::max(decimals, match.capturedLength(1));
    }
    const double steps = (max.toDouble() - min.toDouble()) / step.toDouble();
    if (step.toDouble() <= 0 || steps < 0)
        throw UsageError(
            tr("{%1} cannot go from %2 to %3 in steps of %4; give the lower end first, and a step above 0.")
                .arg(name, min, max, step));
    if (steps > mostCandidates)
        throwTooManyCommands();
    Sweep sweep{name, {}};
    for (int taken = 0; taken <= steps + 1e-9; ++taken)
        sweep.values << QString::number(min.toDouble() + taken * step.toDouble(), 'f', static_cast<int>(decimals));
    return sweep;
}

QList<RunLog::Command> RunPlan::commandsWithoutSecrets() const
{
    QList<RunLog::Command> commands;
    for (const Entry& entry : entries) {
        RunLog::Command& command = commands.emplace_back(entry.command);
        command.label = withoutSecrets(command.label);
        command.pattern = withoutSecrets(command.pattern);
    }
    return commands;
}

void RunPlan::sweep(std::span<const Sweep> sweeps)
{
    for (const auto& [name, values] : sweeps) {
        const QString place = '{' + name + '}';
        if (name.isEmpty() || name.contains('{') || name.contains('}') ||
            std::ranges::count(sweeps, name, &Sweep::name) > 1)
            throw UsageError(tr("'%1' is no name for a parameter; give each its own, without braces.").arg(name));
        if (std::ranges::none_of(
                entries, [&](const Entry& one) { return (one.words.join(' ') + one.preparation).contains(place); }))
            throw UsageError(tr("No command has %1 in it; write that where its values belong.").arg(place));
        if (std::ssize(entries) * values.size() > mostCandidates)
            throwTooManyCommands();

        std::vector<Entry> multiplied;
        for (const QString& value : values) {
            for (const Entry& entry : entries)
                multiplied.emplace_back(entry).command.parameters.push_back({name, value});
        }
        entries = std::move(multiplied);
    }
    if (std::ssize(entries) > mostCandidates)
        throwTooManyCommands();
    if (!sweeps.empty())
        std::ranges::transform(entries, entries.begin(), &filledIn);
}

} // namespace countertop
