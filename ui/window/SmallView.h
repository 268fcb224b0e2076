#pragma once

#include "models/live/LiveSession.h"
#include "models/view/Viewport.h"
#include "ui/common/Preferences.h"
#include "ui/common/SeriesColours.h"

#include <QTimer>
#include <QWidget>

namespace countertop {

/// The live tiles in a small window that stays above the others, also while the main one is minimised.
class SmallView : public QWidget {
    Q_OBJECT

public:
    /// `actions` become buttons. All must outlive it.
    SmallView(LiveSession& live, Preferences& preferences, SeriesColours& colours, const QList<QAction*>& actions);

    void setVisible(bool isVisible) override;

signals:
    void visibilityChanged(bool isVisible);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static int rowHeight();
    void refresh();

    LiveSession& m_live;
    Preferences& m_preferences;
    SeriesColours& m_colours;
    Viewport m_view;
    Selection m_counters;
    QWidget* m_room; ///< For the rows.
    QTimer m_timer;
};

} // namespace countertop
