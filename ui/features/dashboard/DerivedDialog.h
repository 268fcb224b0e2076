#pragma once

#include "models/base/Task.h"
#include "ui/features/dashboard/EntryListDialog.h"

class QLineEdit;

namespace countertop {

class ExpressionEdit;

/// Adds, changes and removes derived counters, and tries each as it is typed.
class DerivedDialog final : public EntryListDialog {
    Q_OBJECT

public:
    DerivedDialog(const Session& session, QWidget* parent);

    Dashboard dashboard() const override;

private:
    void add() override;
    void erase(int row) override;
    void showEntry(int row) override;
    void readForm();
    /// Those that were begun and left without an expression are dropped.
    std::vector<DerivedDefinition> entries() const;
    /// Throws UsageError.
    void check(const DerivedDefinition& definition) const;
    bool areChangesSound() const;
    void judge();
    void tryOut(const CounterId& id);

    const Dashboard m_before;
    std::vector<DerivedDefinition> m_entries;
    QLineEdit* m_id;
    ExpressionEdit* m_expression;
    QLineEdit* m_unit;
    TaskQueue m_trials;
};

} // namespace countertop
