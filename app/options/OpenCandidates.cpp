#include "app/options/OpenCandidates.h"

#include "app/console/Console.h"
#include "app/options/Options.h"
#include "models/base/Error.h"

namespace countertop {

OpenCandidates::OpenCandidates(std::span<const std::string> paths, const LogOptions& logs,
                               const CounterOptions& counters, const CandidateChoice& choice,
                               const AnonymousFlag& anonymity)
{
    QStringList files;
    std::ranges::transform(paths, std::back_inserter(files), &pathArgument);
    std::vector<NamedSession> sessions;
    for (Imported& file : logs.open(files)) {
        const QString name = QString::fromStdString(paths[sessions.size()]);
        const auto saved = std::make_shared<SavedSession>(std::move(file.saved));
        try {
            const Selection chosen = counters.applyTo(saved->session);
            anonymity.applyTo(saved->session);
            for (const CounterIndex counter : chosen) {
                const CounterId& id = saved->session.catalogue()[counter].id;
                if (counters.isGiven() && std::ranges::count(ids, id) == 0)
                    ids.push_back(id);
            }
        } catch (const UsageError& error) {
            throw UsageError(name + ": " + error.message());
        }
        sessions.push_back({anonymity.nameFor(name, sessions.size()), {saved, &saved->session}});
        m_files.emplace_back(name, saved);
    }
    candidates = choice.takeFrom(sessions);
}

QStringList OpenCandidates::printCaveats() const
{
    QStringList incomplete;
    for (const auto& [name, saved] : m_files) {
        for (const QString& caveat : caveats(*saved))
            printMessage(name + ": " + caveat);
        if (saved->state != RecordingState::Finished || saved->session.damagedBlocks() > 0)
            incomplete << name;
    }
    return incomplete;
}

} // namespace countertop
