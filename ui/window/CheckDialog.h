#pragma once

#include "models/check/MachineCheck.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QScrollArea;

namespace countertop {

class LiveSession;

/// Help → Check This Machine.
class CheckDialog : public QDialog {
    Q_OBJECT

public:
    CheckDialog(LiveSession& live, QWidget* parent, Duration length = MachineCheck::usualLength);
    CheckDialog(const CheckDialog&) = delete;
    CheckDialog& operator=(const CheckDialog&) = delete;
    ~CheckDialog() override { stop(); }

private:
    void start();
    void stop();
    void showFindings(const std::vector<Finding>& findings);

    LiveSession& m_live;
    Duration m_length;
    QLabel* m_status;
    QProgressBar* m_progress;
    QScrollArea* m_findings;
    QPushButton* m_start;
    QPushButton* m_copy;
    QString m_text;
    std::unique_ptr<MachineCheck> m_check;
};

} // namespace countertop
