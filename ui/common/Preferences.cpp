#include "ui/common/Preferences.h"

#include "acquisition/core/NameTable.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>

namespace countertop {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto pageLayoutKey = "window/pageLayout";
constexpr auto themeKey = "window/theme";
constexpr auto languageKey = "window/language";
constexpr auto timeOfDayKey = "window/timeOfDay";
constexpr auto smallViewKey = "window/smallView";
constexpr auto trayIconKey = "tray/shown";
constexpr auto trayFigureKey = "tray/figure";
constexpr auto addedCountersKey = "counters/added";
constexpr auto removedCountersKey = "counters/removed";
constexpr auto notesProcessesKey = "counters/processes";
constexpr auto recentFilesKey = "files/recent";
constexpr auto recordingsFolderKey = "files/recordingsFolder";
constexpr auto openRecordingsKey = "files/openRecordings";

constexpr auto dashboardKey = "dashboard/current";
constexpr auto metersKey = "meters/added";
constexpr auto lastRouteKey = "connect/route";
constexpr auto lastMeasurementKey = "measure/last";
constexpr auto lastTargetsKey = "connect/targets/";
constexpr qsizetype mostRecentEntries = 10;
constexpr NameTable<ThemeChoice, 3> themeNames{{"system", "light", "dark"}};

QStringList textsOf(const std::set<CounterId>& ids)
{
    QStringList texts;
    for (const CounterId& id : ids)
        texts << QString::fromStdString(id.text());
    return texts;
}

QVariant withNewest(const QString& newest, const QVariant& before)
{
    QStringList texts = QStringList(newest) + before.toStringList();
    texts.removeDuplicates();
    return texts.mid(0, mostRecentEntries);
}

std::set<CounterId> idsIn(const QVariant& texts)
{
    std::set<CounterId> ids;
    for (const QString& text : texts.toStringList())
        ids.emplace(text.toStdString());
    return ids;
}

} // namespace

QByteArray Preferences::windowGeometry() const
{
    return m_settings.value(geometryKey).toByteArray();
}

QByteArray Preferences::pageLayout() const
{
    return m_settings.value(pageLayoutKey).toByteArray();
}

void Preferences::setLayout(const QByteArray& windowGeometry, const QByteArray& pageLayout)
{
    m_settings.setValue(geometryKey, windowGeometry);
    m_settings.setValue(pageLayoutKey, pageLayout);
}

ThemeChoice Preferences::theme() const
{
    return themeNames.find(m_settings.value(themeKey).toString().toStdString()).value_or(ThemeChoice::System);
}

void Preferences::setTheme(ThemeChoice theme)
{
    m_settings.setValue(themeKey, QString::fromUtf8(themeNames.nameOf(theme)));
}

QString Preferences::language() const
{
    return m_settings.value(languageKey).toString();
}

void Preferences::setLanguage(const QString& code)
{
    m_settings.setValue(languageKey, code);
}

bool Preferences::showsTimeOfDay() const
{
    return m_settings.value(timeOfDayKey).toBool();
}

void Preferences::setShowsTimeOfDay(bool shows)
{
    m_settings.setValue(timeOfDayKey, shows);
}

bool Preferences::hasTrayIcon() const
{
    return m_settings.value(trayIconKey).toBool();
}

void Preferences::setHasTrayIcon(bool has)
{
    m_settings.setValue(trayIconKey, has);
}

CounterId Preferences::trayFigure() const
{
    return CounterId(m_settings.value(trayFigureKey).toString().toStdString());
}

void Preferences::setTrayFigure(const CounterId& id)
{
    m_settings.setValue(trayFigureKey, QString::fromStdString(id.text()));
}

QByteArray Preferences::smallViewGeometry() const
{
    return m_settings.value(smallViewKey).toByteArray();
}

void Preferences::setSmallViewGeometry(const QByteArray& geometry)
{
    m_settings.setValue(smallViewKey, geometry);
}

SelectionRule Preferences::selectionRule() const
{
    return {.takesDefaults = true,
            .added = idsIn(m_settings.value(addedCountersKey)),
            .removed = idsIn(m_settings.value(removedCountersKey))};
}

void Preferences::setSelection(const Catalogue& catalogue, const Selection& selection)
{
    SelectionRule rule = selectionRule();
    rule.adjustTo(selection, catalogue);
    m_settings.setValue(addedCountersKey, textsOf(rule.added));
    m_settings.setValue(removedCountersKey, textsOf(rule.removed));
}

Dashboard Preferences::dashboard() const
{
    return Dashboard::fromJsonOrEmpty(
        QJsonDocument::fromJson(m_settings.value(dashboardKey).toString().toUtf8()).object());
}

void Preferences::setDashboard(const Dashboard& dashboard)
{
    m_settings.setValue(dashboardKey,
                        QString::fromUtf8(QJsonDocument(dashboard.toJson()).toJson(QJsonDocument::Compact)));
}

bool Preferences::notesProcesses() const
{
    return m_settings.value(notesProcessesKey, true).toBool();
}

void Preferences::setNotesProcesses(bool notes)
{
    m_settings.setValue(notesProcessesKey, notes);
}

QStringList Preferences::recentFiles() const
{
    return m_settings.value(recentFilesKey).toStringList();
}

void Preferences::addRecentFile(const QString& path)
{
    m_settings.change(recentFilesKey, std::bind_front(&withNewest, QFileInfo(path).absoluteFilePath()));
}

void Preferences::clearRecentFiles()
{
    m_settings.remove(recentFilesKey);
}

QString Preferences::recordingsFolder() const
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return m_settings.value(recordingsFolderKey, documents.filePath("Countertop")).toString();
}

void Preferences::setRecordingsFolder(const QString& folder)
{
    m_settings.setValue(recordingsFolderKey, folder);
}

QString Preferences::lastRoute() const
{
    return m_settings.value(lastRouteKey).toString();
}

QStringList Preferences::lastTargets(const QString& route) const
{
    return m_settings.value(lastTargetsKey + route).toStringList();
}

void Preferences::setLastConnection(const QString& route, const QString& target)
{
    m_settings.setValue(lastRouteKey, route);
    m_settings.change(lastTargetsKey + route, std::bind_front(&withNewest, target));
}

std::function<QString()> Preferences::freshRecordingPath(bool isSimulated) const
{
    const QString stem = (isSimulated ? "simulated-" : "") + QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmmss");
    return [stem, folder = QDir(recordingsFolder())] {
        // If this fails, so does writing the file, which says why.
        folder.mkpath(".");
        QString path = folder.filePath(stem + ".ctop");
        for (int copy = 2; QFileInfo::exists(path); ++copy)
            path = folder.filePath(QString("%1-%2.ctop").arg(stem).arg(copy));
        return path;
    };
}

Preferences::Measurement Preferences::lastMeasurement() const
{
    const QVariantMap last = m_settings.value(lastMeasurementKey).toMap();
    // Started from a terminal, that is the project's folder. A desktop's menu may start us in the system's.
    const QString first = QFileInfo(".").isWritable() ? QDir::currentPath() : QDir::homePath();
    return {last["commands"].toString(),
            last["sweep"].toString(),
            last["preparation"].toString(),
            last.value("folder", QDir::toNativeSeparators(first)).toString(),
            last.value("repeats", 10).toInt(),
            last.value("warmups", 1).toInt(),
            last["stacks"].toBool()};
}

void Preferences::setLastMeasurement(const Measurement& measurement)
{
    const auto& [commands, sweep, preparation, folder, repeats, warmups, samplesStacks] = measurement;
    m_settings.setValue(lastMeasurementKey, QVariantMap{{"commands", commands},
                                                        {"sweep", sweep},
                                                        {"preparation", preparation},
                                                        {"folder", folder},
                                                        {"repeats", repeats},
                                                        {"warmups", warmups},
                                                        {"stacks", samplesStacks}});
}

QStringList Preferences::meters() const
{
    return m_settings.value(metersKey).toStringList();
}

void Preferences::setHasMeter(const QString& spec, bool has)
{
    m_settings.change(metersKey, [spec, has](const QVariant& before) {
        QStringList specs = before.toStringList();
        specs.removeAll(spec);
        return has ? specs << spec : specs;
    });
}

QStringList Preferences::openRecordings() const
{
    return m_settings.value(openRecordingsKey).toStringList();
}

void Preferences::setRecordingOpen(const QString& path, bool isOpen)
{
    m_settings.change(openRecordingsKey, [path, isOpen](const QVariant& before) {
        QStringList paths = before.toStringList();
        paths.removeAll(path);
        if (isOpen)
            paths << path;
        return paths;
    });
}

} // namespace countertop
