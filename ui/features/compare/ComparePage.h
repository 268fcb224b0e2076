#pragma once

#include "models/compare/Candidate.h"
#include "ui/features/report/HtmlPage.h"

#include <QWidget>

class QTabBar;

namespace countertop {

class PairView;
class RankingView;
class Viewport;

/// One tab: the ranking of all candidates, or two of them side by side.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    struct Subject {
        std::vector<Candidate> ranked;
        std::vector<Candidate> choices; ///< What A and B can be. With fewer than two, there is only the ranking.
        int a = 0;
        int b = 1;
    };

    /// It begins with the ranking unless that is of two. `viewActions` become buttons.
    ComparePage(Subject subject, const QList<QAction*>& viewActions);

    /// Null while the ranking is shown.
    Viewport* view() const;
    bool isBusy() const;

    /// What the mouse can do.
    QString hint() const;

    /// Of what is shown. Both throw Error if there is no result.
    HtmlPage report() const;
    QByteArray pictureFor(const QString& path) const;

signals:
    /// The earlier one may be gone.
    void viewReplaced();

private:
    bool showsPair() const;

    QTabBar* m_switch;
    RankingView* m_ranking;
    PairView* m_pair = nullptr;
};

} // namespace countertop
