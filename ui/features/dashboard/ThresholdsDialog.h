#pragma once

#include "ui/features/dashboard/EntryListDialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace countertop {

/// Adds, changes and removes the live view's thresholds.
class ThresholdsDialog final : public EntryListDialog {
    Q_OBJECT

public:
    /// The `shown` counters are offered first.
    ThresholdsDialog(const Session& session, const Selection& shown, QWidget* parent);

    Dashboard dashboard() const override;

private:
    void buildForm();
    void offerCounters(const Selection& shown);
    void add() override;
    void erase(int row) override;
    void showEntry(int row) override;
    void readForm();
    CounterId chosenCounter() const;
    Measure measureOf(const CounterId& id) const;

    std::vector<std::optional<Threshold>> m_entries; ///< Empty while it has no value yet.
    QComboBox* m_counter;
    QComboBox* m_side;
    QLineEdit* m_value;
    QLineEdit* m_hold;
    QCheckBox* m_notifies;
    QCheckBox* m_holdsView;
    QCheckBox* m_records;
    QLineEdit* m_lead;
    bool m_isFilling = false;
};

} // namespace countertop
