#pragma once

#include "models/live/BackgroundRuns.h"

#include <QAction>
#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace countertop {

class BannerStack;
class LiveSession;
class Preferences;

/// Measure a Command: it asks, runs, and shows the progress for as long as that takes.
class MeasureBar : public QFrame {
    Q_OBJECT

public:
    MeasureBar(LiveSession& live, Preferences& preferences, BannerStack& banners);

    QAction* action() { return &m_action; }

signals:
    void started();

    /// With no `path`, the session could not be saved.
    void measured(const std::shared_ptr<const countertop::Session>& session, const QString& path);

private:
    void ask();
    void start(RunPlan plan);
    void finish(const BackgroundRuns::Outcome& outcome);

    LiveSession& m_live;
    Preferences& m_preferences;
    BannerStack& m_banners;
    QAction m_action;
    QLabel* m_text;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    std::unique_ptr<BackgroundRuns> m_runs;
};

} // namespace countertop
