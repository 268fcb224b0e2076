#pragma once

#include <QStringList>

class QWidget;

namespace countertop {

class Preferences;

QString sessionFileFilter();

/// With "~" for the home folder.
QString shownPath(const QString& path);

/// Empty if the user cancels. A name without an ending gets that of the chosen filter, such as "PNG (*.png)", before
/// the user is asked whether to replace a file.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters);

QStringList askWhatToOpen(QWidget* parent, const Preferences& preferences);
void askForRecordingsFolder(QWidget* parent, Preferences& preferences);

} // namespace countertop
