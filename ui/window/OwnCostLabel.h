#pragma once

#include "models/live/OwnCost.h"

#include <QLabel>
#include <QTimer>

namespace countertop {

class LiveSession;

/// What Countertop itself costs, and whether it keeps up, for the status bar.
class OwnCostLabel : public QLabel {
    Q_OBJECT

public:
    explicit OwnCostLabel(const LiveSession& live, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    const LiveSession& m_live;
    OwnCost m_cost;
    QTimer m_timer;
};

} // namespace countertop
