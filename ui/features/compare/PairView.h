#pragma once

#include "models/base/Task.h"
#include "models/view/Overlay.h"
#include "models/view/Viewport.h"
#include "ui/features/report/HtmlPage.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QTabWidget;

namespace countertop {

class FlameDifference;
class SheetPanel;
class PlotArea;

/// Two candidates overlaid, beside the table of what changed.
class PairView : public QWidget {
    Q_OBJECT

public:
    /// A and B can be any of the `candidates`, and are these two at first. `viewActions` become buttons.
    PairView(std::vector<Candidate> candidates, int a, int b, const QList<QAction*>& viewActions);
    PairView(const PairView&) = delete;
    PairView& operator=(const PairView&) = delete;
    ~PairView() override;

    /// The choice of A and B, for whoever has this view to place.
    QWidget* controls() const { return m_controls; }
    void choose(int a, int b);

    Viewport& view() { return m_timeline->view; }
    const Overlay& overlay() const { return *m_timeline->overlay; }
    bool isBusy() const { return m_tasks.isBusy(); }
    /// Both throw Error if the two cannot be compared.
    HtmlPage report() const;
    QByteArray pictureFor(const QString& path) const;

signals:
    /// The earlier one is gone.
    void viewReplaced();

private:
    struct Side {
        QComboBox* candidate = nullptr;
        QComboBox* alignment = nullptr;
        std::vector<Alignment> alignments;
    };

    struct Timeline {
        explicit Timeline(std::shared_ptr<const Overlay> shown);

        std::shared_ptr<const Overlay> overlay;
        Viewport view;
        SeriesColours colours;
    };

    void fillControls(int a, int b);
    QBoxLayout* makeAlignmentRow(const QList<QAction*>& viewActions);
    void offerAlignments();
    void compare();
    std::pair<Comparison, Overlay> inWordsOfFiles() const;
    void showOverlay(std::shared_ptr<const Overlay> overlay);
    void showFunctions();

    std::vector<Candidate> m_candidates;
    std::array<Side, 2> m_sides;
    QWidget* m_controls;
    SheetPanel* m_panel;
    QBoxLayout* m_plotColumn;
    FlameDifference* m_flames;
    QTabWidget* m_views; ///< The timeline and the flame graph.
    PlotArea* m_plots = nullptr;
    std::shared_ptr<const Comparison> m_comparison;
    std::unique_ptr<Timeline> m_timeline;
    TaskQueue m_tasks;
};

} // namespace countertop
