#pragma once

#include "acquisition/core/Unit.h"
#include "models/dashboard/AxisChoice.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace countertop {

/// Asks how one lane's values are laid along its axis.
class AxisDialog : public QDialog {
    Q_OBJECT

public:
    AxisDialog(const AxisChoice& axis, Measure measure, QWidget* parent);

    /// Nothing while what is typed makes no axis.
    std::optional<AxisChoice> axis() const;

private:
    void showState();

    Measure m_measure;
    QCheckBox* m_logarithmic;
    QLineEdit* m_min;
    QLineEdit* m_max;
    QLabel* m_status;
    QPushButton* m_accept = nullptr;
};

} // namespace countertop
