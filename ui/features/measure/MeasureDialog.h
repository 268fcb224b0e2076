#pragma once

#include "models/live/RunPlan.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace countertop {

class Preferences;

/// Asks what to run, and how often.
class MeasureDialog : public QDialog {
    Q_OBJECT

public:
    MeasureDialog(Preferences& preferences, QWidget* parent);

    /// Throws Error, but not once it has been accepted.
    RunPlan plan() const;

    void accept() override;

private:
    void buildForm();
    void showSummary();
    void showStatus(const QString& text, bool isError);

    Preferences& m_preferences;
    QPlainTextEdit* m_commands;
    QLineEdit* m_sweep;
    QLineEdit* m_folder;
    QLineEdit* m_preparation;
    QSpinBox* m_repeats;
    QSpinBox* m_warmups;
    QCheckBox* m_stacks;
    QLabel* m_status;
    QPushButton* m_start = nullptr;
};

} // namespace countertop
