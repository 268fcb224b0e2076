#include "ui/common/Preferences.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/DefaultSelection.h"
#include "acquisition/core/NameTable.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

#include <set>

namespace countertop {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto pageLayoutKey = "window/pageLayout";
constexpr auto themeKey = "window/theme";
constexpr auto languageKey = "window/language";
constexpr auto addedCountersKey = "counters/added";
constexpr auto removedCountersKey = "counters/removed";
constexpr auto notesProcessesKey = "counters/processes";
constexpr auto recentFilesKey = "files/recent";
constexpr auto recordingsFolderKey = "files/recordingsFolder";
constexpr auto openRecordingsKey = "files/openRecordings";

constexpr auto dashboardKey = "dashboard/current";
constexpr auto lastRouteKey = "connect/route";
constexpr auto lastTargetsKey = "connect/targets/";
constexpr qsizetype mostRecentFiles = 10;
constexpr NameTable<ThemeChoice, 3> themeNames{{"system", "light", "dark"}};

QString idOf(const Catalogue& catalogue, CounterIndex counter)
{
    return QString::fromStdString(catalogue[counter].id.text());
}

std::set<CounterIndex> setOf(const Selection& counters)
{
    return {counters.begin(), counters.end()};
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

Selection Preferences::selection(const Catalogue& catalogue) const
{
    const std::set<CounterIndex> defaults = setOf(defaultSelection(catalogue));
    const QStringList added = m_settings.value(addedCountersKey).toStringList();
    const QStringList removed = m_settings.value(removedCountersKey).toStringList();
    Selection selected = catalogue.all();
    std::erase_if(selected, [&](CounterIndex counter) {
        const QString id = idOf(catalogue, counter);
        if (isWithdrawn(catalogue[counter]))
            return true;
        return defaults.contains(counter) ? removed.contains(id) : !added.contains(id);
    });
    return selected;
}

void Preferences::setSelection(const Catalogue& catalogue, const Selection& selection)
{
    const std::set<CounterIndex> defaults = setOf(defaultSelection(catalogue));
    const std::set<CounterIndex> selected = setOf(selection);
    QStringList added;
    QStringList removed;
    for (const CounterIndex counter : catalogue.all()) {
        if (selected.contains(counter) != defaults.contains(counter))
            (selected.contains(counter) ? added : removed) << idOf(catalogue, counter);
    }
    m_settings.setValue(addedCountersKey, added);
    m_settings.setValue(removedCountersKey, removed);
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
    m_settings.change(recentFilesKey, [newest = QFileInfo(path).absoluteFilePath()](const QVariant& before) {
        QStringList files = QStringList(newest) + before.toStringList();
        files.removeDuplicates();
        return files.mid(0, mostRecentFiles);
    });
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

QString Preferences::lastTarget(const QString& route) const
{
    return m_settings.value(lastTargetsKey + route).toString();
}

void Preferences::setLastConnection(const QString& route, const QString& target)
{
    m_settings.setValue(lastRouteKey, route);
    m_settings.setValue(lastTargetsKey + route, target);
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
