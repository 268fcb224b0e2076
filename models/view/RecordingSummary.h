#pragma once

#include "models/storage/SessionReader.h"

#include <QString>

namespace countertop {

/// What tells one recording from another.
struct RecordingSummary {
    QString error; ///< If it cannot be opened; all else is then empty.
    RecordingState state = RecordingState::Finished;
    WallTime start;
    TimeRange range;
    bool hasTimes = true; ///< If not, the range is made up.
    std::optional<double> joules;
    bool isEnergyPartial = false; ///< Its meters have gaps, so it was more.
    QStringList energyIds;
    QString machine;
    QString notes;     ///< The user's, or else the commands that were measured.
    Outline thumbnail; ///< Of its first tile.

    static RecordingSummary ofFile(const QString& path);
};

/// These throw Error, and the file then stays as it was. One that is being recorded or read is refused.
QString renameRecording(const QString& path, const QString& newName);
void trashRecording(const QString& path);

} // namespace countertop
