#pragma once

#include "models/document/Queries.h"
#include "ui/common/SeriesColours.h"
#include "ui/features/dashboard/DashboardDialog.h"

class QComboBox;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace countertop {

/// Orders the plots and moves counters between them; renames both, and recolours counters.
class ArrangeDialog : public DashboardDialog {
    Q_OBJECT

public:
    ArrangeDialog(const Queries& queries, const Selection& shown, SeriesColours colours, QWidget* parent);

    Dashboard dashboard() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTreeWidgetItem* addPlot(const QString& title, int row);
    void describe(QTreeWidgetItem& item);
    /// Null for a plot, a glob, and what this machine lacks.
    const Counter* counterOf(const QTreeWidgetItem* item) const;
    void move(int step);
    void moveIntoNewPlot();
    void showEntry();
    void rename(const QString& name);
    void recolour();

    Dashboard m_dashboard;
    const Catalogue m_catalogue; ///< With the counters' own names.
    SeriesColours m_colours;
    QTreeWidget* m_tree;
    QLineEdit* m_name;
    QComboBox* m_colour;
};

} // namespace countertop
