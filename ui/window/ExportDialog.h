#pragma once

#include "models/export/Exporters.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;

namespace countertop {

class BannerStack;
class SessionPage;

/// File > Export Data. It works on a snapshot of the page's session, and tells how it went in a banner.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(SessionPage& page, const QString& folder, BannerStack& banners, QWidget* parent);

    /// What follows the choice of a file. The dialog closes when the file is whole.
    void exportTo(const QString& path);

private:
    void buildForm();
    void showChoices();
    void showStatus(const QString& text, bool isError);
    void showBusy(bool isBusy);
    void askForFile();
    void finish(const QString& path, const Task<QStringList>& task);
    const Exporter& exporter() const;

    Session m_session;
    Selection m_shown;
    TimeRange m_part; ///< The selected range, or else what is in view.
    QString m_suggestion;
    BannerStack& m_banners;
    QComboBox* m_format;
    QComboBox* m_range;
    QComboBox* m_counters;
    QComboBox* m_window;
    QCheckBox* m_anonymous;
    QLabel* m_hint;
    QLabel* m_status;
    QPushButton* m_export = nullptr;
    QTimer m_progressTimer;
    TaskQueue m_tasks;
};

} // namespace countertop
