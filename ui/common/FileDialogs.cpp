#include "ui/common/FileDialogs.h"

#include "ui/common/Preferences.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace countertop {

QString sessionFileFilter()
{
    return QCoreApplication::translate("FileDialogs", "Countertop sessions (*.ctop)");
}

QString shownPath(const QString& path)
{
    const QString home = QDir::homePath() + '/';
    return QDir::toNativeSeparators(path.startsWith(home) ? "~/" + path.mid(home.size()) : path);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters)
{
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useEndingOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    useEndingOf(filters.constFirst());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useEndingOf);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QStringList askWhatToOpen(QWidget* parent, const Preferences& preferences)
{
    const QStringList recent = preferences.recentFiles();
    const QString folder = recent.isEmpty() ? preferences.recordingsFolder() : QFileInfo(recent.first()).path();
    return QFileDialog::getOpenFileNames(
        parent, QCoreApplication::translate("FileDialogs", "Open Sessions or Logs"), folder,
        QCoreApplication::translate(
            "FileDialogs", "Sessions and logs (*.ctop *.jsonl *.csv *.tsv *.txt *.log *.hml *.json *.folded *.ppk2)") +
            ";;" + QCoreApplication::translate("FileDialogs", "All files (*)"));
}

void askForRecordingsFolder(QWidget* parent, Preferences& preferences)
{
    const QString folder = QFileDialog::getExistingDirectory(
        parent, QCoreApplication::translate("FileDialogs", "Folder for Recordings"), preferences.recordingsFolder());
    if (!folder.isEmpty())
        preferences.setRecordingsFolder(folder);
}

} // namespace countertop
