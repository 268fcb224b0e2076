#pragma once

#include "ui/common/SeriesColours.h"
#include "ui/review/Chart.h"
#include "ui/review/ReviewTab.h"

class QComboBox;
class QFormLayout;
class QLabel;

namespace countertop {

/// A chart, beside the choice of its counters and a few words on what it shows.
class ChartTab : public ReviewTab {
    Q_OBJECT

protected:
    explicit ChartTab(SeriesColours& colours);

    QComboBox* addChoice(const QString& label);
    void addOption(QWidget* option);
    /// Offers the subject's counters. Until the user chooses, it is the first of `preferredIds` among them, or else
    /// the one at `fallbackRow`.
    static std::optional<CounterIndex> choose(QComboBox& box, const ReviewSubject& subject,
                                              const QStringList& preferredIds, int fallbackRow);

    virtual QString draw(QPainter& painter, QPointF pointer) = 0;
    Chart& chart() { return *m_chart; }
    QColor colourOf(const Counter& counter) { return m_colours.of(counter, Theme::current()); }
    void setSummary(const QStringList& lines);

private:
    SeriesColours& m_colours;
    Chart* m_chart;
    QFormLayout* m_choices;
    QLabel* m_summary;
};

} // namespace countertop
