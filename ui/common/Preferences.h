#pragma once

#include "acquisition/core/SelectionRule.h"
#include "models/dashboard/Dashboard.h"
#include "ui/common/BackgroundSettings.h"
#include "ui/common/ThemeSwitcher.h"

#include <QSettings>

namespace countertop {

/// What the window remembers from one run to the next.
class Preferences {
public:
    QByteArray windowGeometry() const;
    QByteArray pageLayout() const;
    void setLayout(const QByteArray& windowGeometry, const QByteArray& pageLayout);

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);

    /// Empty for the system's.
    QString language() const;
    void setLanguage(const QString& code);

    bool showsTimeOfDay() const;
    void setShowsTimeOfDay(bool shows);
    bool hasTrayIcon() const;
    void setHasTrayIcon(bool has);
    /// Empty until one is chosen.
    CounterId trayFigure() const;
    void setTrayFigure(const CounterId& id);
    QByteArray smallViewGeometry() const;
    void setSmallViewGeometry(const QByteArray& geometry);

    /// Kept as changes to the default dashboard, so that hardware which appears later still shows up.
    SelectionRule selectionRule() const;
    void setSelection(const Catalogue& catalogue, const Selection& selection);

    /// The live tab's.
    Dashboard dashboard() const;
    void setDashboard(const Dashboard& dashboard);

    bool notesProcesses() const;
    void setNotesProcesses(bool notes);

    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

    QString recordingsFolder() const;
    void setRecordingsFolder(const QString& folder);

    /// Gives a new file there, named after this moment. It looks at the disk only when it is called.
    std::function<QString()> freshRecordingPath(bool isSimulated) const;

    /// What the Connect dialog starts with. Nothing is ever run from here unasked.
    QString lastRoute() const;
    /// The latest first.
    QStringList lastTargets(const QString& route) const;
    void setLastConnection(const QString& route, const QString& target);

    /// As --meter would name them.
    QStringList meters() const;
    void setHasMeter(const QString& spec, bool has);

    /// What the Measure dialog starts with.
    struct Measurement {
        QString commands;
        QString sweep;
        QString preparation;
        QString folder;
        int repeats = 0;
        int warmups = 0;
        bool samplesStacks = false;
    };
    Measurement lastMeasurement() const;
    void setLastMeasurement(const Measurement& measurement);

    /// Recordings that were started and that the user has not been shown the end of.
    QStringList openRecordings() const;
    void setRecordingOpen(const QString& path, bool isOpen);

private:
    std::shared_ptr<BackgroundSettings> m_shared = BackgroundSettings::shared();
    BackgroundSettings& m_settings = *m_shared;
};

} // namespace countertop
