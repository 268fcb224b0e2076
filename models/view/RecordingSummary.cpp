#include "models/view/RecordingSummary.h"

#include "models/base/Error.h"
#include "models/base/Wording.h"
#include "models/compare/Energy.h"
#include "models/compare/RunLog.h"
#include "models/session/Annotations.h"
#include "models/session/SessionLength.h"
#include "models/storage/FileLocks.h"
#include "models/storage/SessionFormat.h"
#include "models/view/PlotPlan.h"
#include "models/view/Tile.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace countertop {
namespace {

constexpr int piecesInThumbnail = 48;

void addEnergy(RecordingSummary& summary, const std::shared_ptr<const Session>& session)
{
    for (const CounterId& id : energyPartsIn(*session, session->range())) {
        const Tally part = session->tally(session->catalogue().find(id).value_or(CounterIndex()), session->range());
        summary.joules = summary.joules.value_or(0) + part.integral;
        summary.isEnergyPartial = summary.isEnergyPartial || part.shareOf(session->range()) < 0.985;
        summary.energyIds << QString::fromStdString(id.text());
    }
}

/// Its log would stay behind under the old name, with the newest samples.
void checkAtRest(const QString& path)
{
    if (!SessionFormat::existingHelperFiles(path).isEmpty() || isLockedByAnother(path))
        throw Error(QCoreApplication::translate("Recordings",
                                                "%1 is still being recorded or read; try again when that has ended.")
                        .arg(QFileInfo(path).fileName()));
}

} // namespace

RecordingSummary RecordingSummary::ofFile(const QString& path)
{
    try {
        SavedSession saved = openSession(path);
        const auto session = std::make_shared<const Session>(std::move(saved.session));
        RecordingSummary summary{.state = saved.state,
                                 .start = session->start().wallTime,
                                 .range = session->range(),
                                 .hasTimes = countertop::hasTimes(*session),
                                 .machine = describe(session->catalogue()),
                                 .notes = notesOf(*session).simplified()};
        if (summary.notes.isEmpty()) {
            QStringList commands;
            for (const RunLog::Command& command : RunLog::of(*session).commands)
                commands << command.label.simplified();
            summary.notes = commands.join(" · ");
        }
        addEnergy(summary, session);
        if (const Selection tiles = planTiles(session->catalogue(), shownByDefault(*session)); !tiles.empty())
            summary.thumbnail = session->outline(tiles.front(), summary.range,
                                                 std::max(summary.range.length() / piecesInThumbnail, 1ns));
        return summary;
    } catch (const std::exception& error) {
        return {.error = QString::fromUtf8(error.what())};
    }
}

QString renameRecording(const QString& path, const QString& newName)
{
    if (QDir::fromNativeSeparators(newName).contains('/') || newName.startsWith('.') || newName.isEmpty())
        throw Error(QCoreApplication::translate(
            "Recordings", "A name cannot be empty, begin with a dot or hold a slash; choose another."));
    const QString target = QFileInfo(path).dir().filePath(newName.endsWith(".ctop") ? newName : newName + ".ctop");
    if (target == path)
        return target;
    checkAtRest(path);
    if (QFileInfo::exists(target) || !SessionFormat::existingHelperFiles(target).isEmpty())
        throw Error(QCoreApplication::translate("Recordings", "There is a %1 already; choose another name.")
                        .arg(QFileInfo(target).fileName()));
    if (QFile file(path); !file.rename(target))
        throw Error(QCoreApplication::translate("Recordings", "Cannot rename %1: %2")
                        .arg(QFileInfo(path).fileName(), file.errorString()));
    return target;
}

void trashRecording(const QString& path)
{
    checkAtRest(path);
    if (QFile file(path); !file.moveToTrash())
        throw Error(QCoreApplication::translate("Recordings",
                                                "Cannot move %1 to the trash (%2); delete it with a file manager.")
                        .arg(QFileInfo(path).fileName(), file.errorString()));
}

} // namespace countertop
