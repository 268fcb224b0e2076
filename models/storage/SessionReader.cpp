#include "models/storage/SessionReader.h"

#include "models/base/Error.h"
#include "models/storage/SessionFile.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/StreamFile.h"

#include <QFileInfo>

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

SavedSession readSessionFile(const QString& path, Database::Access access)
{
    return std::make_shared<SessionFile>(path, access)
        ->readSnapshot(access == Database::Access::Shared || access == Database::Access::Unlocked);
}

SavedSession readAtRest(const QString& path)
{
    SavedSession saved = readSessionFile(path, Database::Access::Untouched);
    if (saved.state == RecordingState::Interrupted && SessionFormat::lacksItsLog(path)) {
        saved.faults << SessionFormat::tr("%1-wal is not beside it, and may hold its newest samples; copy that too, if "
                                          "it is still where this was recorded.")
                            .arg(QFileInfo(path).fileName());
    }
    return saved;
}

SavedSession readWithItsLog(const QString& path)
{
    const bool isInUse = SessionFormat::isInUse(path);
    // The second is for read-only media and a full disk too.
    for (const auto access : {Database::Access::Shared, Database::Access::Unlocked}) {
        if (access == Database::Access::Shared && !SessionFormat::isWithinReachOfLocks(path))
            continue;
        try {
            SavedSession saved = readSessionFile(path, access);
            if (isInUse && saved.state == RecordingState::Interrupted)
                saved.state = RecordingState::InProgress;
            return saved;
        } catch (const DatabaseError& error) {
            if (error.isBusy())
                throw;
            spdlog::warn("Cannot open {} with its log: {}", path.toStdString(), error.what());
        }
    }
    SavedSession saved = readSessionFile(path, Database::Access::Remains);
    saved.faults.prepend(SessionFormat::tr("The -wal or -journal file beside it cannot be used, so its last changes "
                                           "may be missing; copy them all to a folder that you can write to."));
    return saved;
}

} // namespace

SavedSession openSession(const QString& path)
{
    if (isStreamFile(path))
        return openStreamFile(path);
    bool isCutShort = false;
    try {
        isCutShort = SessionFormat::check(path) == SessionFormat::Extent::CutShort;
        // Without a log the file is at rest. Read by itself, it needs no helper files on read-only media, and cannot be
        // mixed up with the log of a later recording that takes its name.
        if (!isCutShort)
            return SessionFormat::hasLog(path) ? readWithItsLog(path) : readAtRest(path);
        SavedSession saved = readSessionFile(path, Database::Access::Remains);
        saved.faults.prepend(SessionFormat::tr("This file is cut short, and what it has lost shows as gaps; copy it "
                                               "again from where it was recorded."));
        return saved;
    } catch (const DatabaseError& error) {
        if (error.isBusy())
            throw Error(SessionFormat::tr("%1 is locked by another program; close it there.").arg(path));
        spdlog::warn("Cannot open {}: {}", path.toStdString(), error.what());
    } catch (const DamagedData&) {
        spdlog::warn("Cannot open {}: its description is damaged", path.toStdString());
    }
    if (isCutShort)
        throw Error(SessionFormat::cutShortMessage(path));
    throw Error(SessionFormat::tr("%1 is damaged; copy it again from where it was recorded.").arg(path));
}

QStringList caveats(const Session& session, RecordingState state, const QStringList& faults)
{
    QStringList notes;
    if (const int damaged = session.damagedBlocks(); damaged > 0) {
        notes << SessionFormat::tr("Part of this session is damaged and may show as gaps (blocks: %1); copy the file "
                                   "again if you can.")
                     .arg(damaged);
    }
    notes << faults;
    if (state == RecordingState::InProgress)
        notes << SessionFormat::tr("This session is still being recorded; this is what it held when it was opened.");
    if (state == RecordingState::Interrupted) {
        notes << SessionFormat::tr("This recording was interrupted; it ends with the last samples that reached the "
                                   "file.");
    }
    return notes;
}

} // namespace countertop
