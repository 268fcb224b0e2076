#pragma once

#include "ui/dashboard/DashboardDialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;

namespace countertop {

/// Adds, changes and removes the live view's thresholds.
class ThresholdsDialog : public DashboardDialog {
    Q_OBJECT

public:
    /// The `shown` counters are offered first.
    ThresholdsDialog(const Session& session, const Selection& shown, QWidget* parent);

    Dashboard dashboard() const override;

private:
    void buildForm();
    void offerCounters(const Selection& shown);
    void add();
    void remove();
    void showEntry(int row);
    void readForm();
    CounterId chosenCounter() const;
    Measure measureOf(const CounterId& id) const;

    std::vector<std::optional<Threshold>> m_entries; ///< Empty while it has no value yet.
    QListWidget* m_list;
    QComboBox* m_counter;
    QComboBox* m_side;
    QLineEdit* m_value;
    QLineEdit* m_hold;
    QCheckBox* m_notifies;
    QCheckBox* m_records;
    QLineEdit* m_lead;
    bool m_isFilling = false;
};

} // namespace countertop
