#pragma once

#include "models/remote/AgentCopier.h"
#include "ui/common/Preferences.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace countertop {

/// Asks how to reach another machine, and copies the agent there. Once it is accepted, command() is to be run.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(Preferences& preferences, QWidget* parent);

    QString command() const;

    void accept() override;
    void reject() override;

private:
    void buildForm();
    std::optional<Transport> transport() const;
    void showRoute();
    QAction* addHistoryTo(QLineEdit& field);
    void showCommand();
    void showStatus(const QString& text, bool isError);
    void setBusy(bool isBusy);
    void finish();

    Preferences& m_preferences;
    QComboBox* m_route;
    QLabel* m_targetLabel;
    QLineEdit* m_target;
    QCheckBox* m_copies;
    QLineEdit* m_command;
    QLabel* m_hint;
    QLabel* m_status;
    QPushButton* m_connect = nullptr;
    QAction* m_earlierTargets = nullptr;
    QAction* m_earlierCommands = nullptr;
    std::unique_ptr<AgentCopier> m_copier;
};

} // namespace countertop
