#pragma once

#include "models/dashboard/Dashboard.h"
#include "models/storage/PendingFile.h"

namespace countertop {

struct DashboardFile {
    QString key; ///< What --dashboard takes.
    QString path;
    bool isPreset = false;
};

/// Where the user's own dashboards are.
QString dashboardsFolder();

/// The user's, and then the presets that none of those hides.
std::vector<DashboardFile> knownDashboards();

/// By its key, or from a file. Throws Error.
Dashboard loadDashboard(const QString& keyOrPath);
void saveDashboard(const Dashboard& dashboard, const QString& path, Overwrite overwrite);

/// "My GPU work" has the key "my-gpu-work".
QString dashboardKeyFor(const QString& name);

} // namespace countertop
