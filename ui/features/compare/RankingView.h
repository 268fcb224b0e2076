#pragma once

#include "models/base/Task.h"
#include "models/compare/Ranking.h"
#include "ui/features/report/HtmlPage.h"

#include <QWidget>

class QComboBox;

namespace countertop {

class ChartsWidget;
class SheetPanel;

/// The table of a ranking beside its charts.
class RankingView : public QWidget {
    Q_OBJECT

public:
    explicit RankingView(std::vector<Candidate> candidates);

    /// The choice of the figure, for whoever has this view to place.
    QWidget* controls() const { return m_controls; }
    bool isBusy() const { return m_tasks.isBusy(); }

    /// Both throw Error if they cannot be ranked.
    HtmlPage report() const;
    QByteArray pictureFor(const QString& path) const;

signals:
    /// The user wants to see the best beside this one, or beside the second if it is the best.
    void pairRequested(const countertop::Candidate& best, const countertop::Candidate& other);

private:
    struct Outcome;

    void fillControls();
    void rank();
    void present(const Outcome& outcome);
    QString chosenFigure() const;

    std::vector<Candidate> m_candidates;
    std::vector<Candidate> m_ranked;
    QWidget* m_controls;
    QComboBox* m_by;
    SheetPanel* m_panel;
    ChartsWidget* m_charts;
    QString m_markdown;
    TaskQueue m_tasks;
};

} // namespace countertop
