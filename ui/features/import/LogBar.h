#pragma once

#include "models/import/OpenLogs.h"

#include <QFrame>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace countertop {

/// Above a tab that shows logs: what was read and assumed, and the ways to change that.
class LogBar : public QFrame {
    Q_OBJECT

public:
    LogBar();

    /// Without logs it hides.
    void showLogs(std::span<const OpenLog> logs, const QStringList& notes);
    void showUnsaved(bool hasChanges);
    /// The log that the offset and the settings are of.
    std::size_t chosen() const;

signals:
    void offsetChanged(Duration offset);
    void settingsRequested();
    void followRequested();
    void mergeRequested();
    void saveRequested();

private:
    void showChosen();
    void showNotes();

    QStringList m_paths;
    std::vector<Duration> m_offsets;
    std::vector<bool> m_areTraces;
    QStringList m_notes;
    QLabel* m_title;
    QComboBox* m_files;
    QLabel* m_offsetLabel;
    QDoubleSpinBox* m_offset;
    QPushButton* m_notesButton;
    QPushButton* m_settings;
    QPushButton* m_follow;
    QPushButton* m_save;
};

/// What is being read, how far it has got, and Cancel.
class ProgressStrip : public QFrame {
    Q_OBJECT

public:
    ProgressStrip();

    /// A negative `share` is of work that has not told its progress.
    void showProgress(const QString& text, double share);

signals:
    void cancelled();

private:
    QLabel* m_text;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
};

} // namespace countertop
