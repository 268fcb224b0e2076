#pragma once

#include "models/import/LogImport.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace countertop {

/// Shows what is made of the start of a log, and lets the user put it right.
class LogDialog : public QDialog {
    Q_OBJECT

public:
    /// `problem` is one that reading the whole file has met.
    LogDialog(const QString& path, ImportOptions options, QString problem, QWidget* parent);

    const ImportOptions& options() const { return m_options; }

    void accept() override;

private:
    void fillChoices();
    void fillTimeColumns();
    void takeEncoding();
    void buildForm();
    void takeTableChoices();
    void changeSelected(const std::function<void(ColumnChoice&)>& change);
    void refresh();
    void showColumns();
    void showSelected();
    void showStatus(const QString& problem);

    QString m_path;
    ImportOptions m_options;
    QString m_laterProblem;
    LogPreview m_preview;
    QComboBox* m_timeColumn;
    QLineEdit* m_interval;
    QComboBox* m_dateOrder;
    QComboBox* m_decimalMark;
    QComboBox* m_encoding;
    QTreeWidget* m_columns;
    QComboBox* m_unit;
    QComboBox* m_meaning;
    QLabel* m_meaningHint;
    QLabel* m_status;
    QPushButton* m_open = nullptr;
    QTimer m_typingTimer;
};

} // namespace countertop
