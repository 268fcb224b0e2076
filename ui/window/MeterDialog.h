#pragma once

#include "models/remote/MeterTrial.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace countertop {

/// Asks for a meter, and can try it first.
class MeterDialog : public QDialog {
    Q_OBJECT

public:
    /// `firstMachine` names the one that gets the watts, if there are several.
    MeterDialog(QString firstMachine, QWidget* parent);

    void accept() override;

signals:
    void chosen(const countertop::MeterSpec& spec);

private:
    /// Or it shows what is wrong.
    std::optional<MeterSpec> spec();
    void showKind();
    void test();
    void showStatus(const QString& text, bool isError);

    QString m_firstMachine;
    QComboBox* m_kind;
    QLineEdit* m_address;
    QLabel* m_hint;
    QLabel* m_status;
    std::unique_ptr<MeterTrial> m_trial;
};

} // namespace countertop
