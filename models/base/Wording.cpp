#include "models/base/Wording.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Heading.h"
#include "models/base/LogUnit.h"
#include "models/base/Quantity.h"

#include <QCoreApplication>
#include <QMap>

#include <algorithm>
#include <array>
#include <utility>

namespace countertop {

namespace {

constexpr auto phraseContext = "countertop::Phrase";

/// Text of a user's own has no translation, and stays as it is.
std::string translatedIn(const char* context, const std::string& english)
{
    // The look-up would end at a NUL.
    return english.find('\0') == std::string::npos ? QCoreApplication::translate(context, english.c_str()).toStdString()
                                                   : english;
}

} // namespace

QString translated(const Phrase& phrase)
{
    // A fact may be a text of ours too: a name within a longer one, or what a dashboard preset calls its counter.
    // What a pattern quotes is someone else's.
    const bool quotes = std::ranges::any_of(std::array{"“%", "'%", "\"%"}, [&](const char* opening) {
        return phrase.pattern.find(opening) != std::string::npos;
    });
    std::vector<std::string> facts = phrase.facts;
    for (std::string& fact : facts) {
        if (!quotes)
            fact = translatedIn(phrase.pattern == "%1" ? "PresetCounter" : phraseContext, fact);
    }
    return QString::fromStdString(fillPattern(translatedIn(phraseContext, phrase.pattern), facts));
}

QString translatedTitle(const QString& english)
{
    return QString::fromStdString(translatedIn(phraseContext, translatedIn("Plot", english.toStdString())));
}

QString translated(const Problem& problem)
{
    return (translated(problem.reason) + ' ' + translated(problem.remedy)).trimmed();
}

QString translated(const StreamWarning& warning)
{
    const QString text = translated(warning.text);
    return warning.line > 0
               ? QCoreApplication::translate("Stream", "Line %1: %2").arg(QString::number(warning.line), text)
               : text;
}

QString noSuchCounter(const Catalogue& catalogue, const std::string& pattern)
{
    const QString typed = QString::fromStdString(pattern);
    if (const Refusal* refusal = catalogue.refusalOf(pattern))
        return QCoreApplication::translate("Wording", "%1 cannot be counted. %2")
            .arg(typed, translated(refusal->problem));
    QStringList nearest;
    for (const CounterId& id : nearestIds(catalogue, pattern))
        nearest << QString::fromStdString(id.text());
    if (nearest.isEmpty())
        return QCoreApplication::translate(
                   "Wording", "No counter matches '%1', as there are none here; 'countertop list' says why.")
            .arg(typed);
    return QCoreApplication::translate("Wording", "No counter matches '%1' (nearest: %2); 'countertop list' shows what "
                                                  "a machine has, and why it lacks the rest.")
        .arg(typed, nearest.join(", "));
}

QStringList caveatsOf(const Catalogue& catalogue, const Selection& counters)
{
    QMap<QString, QStringList> idsOf;
    for (const CounterIndex index : counters) {
        if (const Counter& counter = catalogue[index]; counter.caveat)
            idsOf[translated(*counter.caveat)] << QString::fromStdString(counter.id.text());
    }
    QStringList lines;
    for (const auto& [caveat, ids] : idsOf.asKeyValueRange())
        lines << ids.join(", ") + ". " + caveat;
    return lines;
}

QString describe(const Catalogue& catalogue)
{
    if (catalogue.furtherMachines.empty())
        return describe(catalogue.machine);
    QStringList labels;
    for (const std::string& host : catalogue.hosts()) {
        const QString label = machineLabel(catalogue, host);
        labels << (catalogue.machineOf(host).simulated && !label.startsWith("simulated")
                       ? QCoreApplication::translate("Machine", "%1 (simulated)").arg(label)
                       : label);
    }
    return QCoreApplication::translate("Machine", "%1 machines: %2")
        .arg(QString::number(labels.size()), labels.join(", "));
}

QString describeConnected(const Catalogue& catalogue)
{
    Catalogue connected;
    for (bool isFirst = true; const std::string& host : catalogue.hosts()) {
        if (catalogue.departedHosts.contains(host))
            continue;
        if (std::exchange(isFirst, false))
            connected.machine = catalogue.machineOf(host);
        else
            connected.furtherMachines.push_back({host, catalogue.machineOf(host)});
    }
    return catalogue.departedHosts.size() > catalogue.furtherMachines.size()
               ? QCoreApplication::translate("Machine", "No machine is connected")
               : describe(connected);
}

QString machineLabel(const Catalogue& catalogue, const std::string& host)
{
    if (catalogue.furtherMachines.empty() || !host.empty())
        return QString::fromStdString(host);
    // Two of one name are told apart as "bench (first)" and "bench", which is how the second is in its ids.
    const std::string& name = catalogue.machine.hostName;
    if (name.empty())
        return QCoreApplication::translate("Machine", "first machine");
    const bool hasNamesake = std::ranges::count(catalogue.furtherMachines, name, &FurtherMachine::host) > 0;
    return (hasNamesake ? QCoreApplication::translate("Machine", "%1 (first)") : "%1")
        .arg(QString::fromStdString(name));
}

QString shownName(const Counter& counter)
{
    QString name = translated(counter.name);
    if (!name.endsWith(']'))
        return name;
    const auto [rest, unit] = splitHeading(name.toStdString());
    return !rest.empty() && (parseLogUnit(unit) || unit == "Yes/No") ? QString::fromStdString(rest) : name;
}

QString onMachine(const QString& text, const Catalogue& catalogue, const std::string& host)
{
    const QString label = machineLabel(catalogue, host);
    return label.isEmpty() ? text : text + " · " + label;
}

QString describe(const Machine& machine)
{
    QStringList parts;
    if (machine.simulated)
        parts << QCoreApplication::translate("Machine", "Simulated machine");
    else
        parts << QString::fromStdString(machine.hostName) << QString::fromStdString(machine.model);
    parts << QString::fromStdString(machine.cpu);
    if (machine.cpuCount == 1)
        parts << QCoreApplication::translate("Machine", "1 CPU");
    else if (machine.cpuCount)
        parts << QCoreApplication::translate("Machine", "%1 CPUs").arg(*machine.cpuCount);
    if (machine.memoryBytes)
        parts << formatBytes(*machine.memoryBytes);
    if (machine.gpus.size() == 1)
        parts << QString::fromStdString(machine.gpus.front().name);
    else if (!machine.gpus.empty())
        parts << QCoreApplication::translate("Machine", "%1 GPUs").arg(machine.gpus.size());
    parts << QString::fromStdString(machine.system);
    parts.removeAll(QString());
    return parts.isEmpty() ? QCoreApplication::translate("Machine", "Unknown machine") : parts.join(" · ");
}

} // namespace countertop
