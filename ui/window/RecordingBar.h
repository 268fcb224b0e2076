#pragma once

#include "models/base/Task.h"
#include "models/live/LiveSession.h"
#include "ui/common/BannerStack.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace countertop {

class Preferences;

/// The live session's controls: its interval, Record and Stop, and saving the history. It tells of their outcome.
class RecordingBar : public QWidget {
    Q_OBJECT

public:
    RecordingBar(LiveSession& live, Preferences& preferences, BannerStack& banners, QWidget* parent = nullptr);

    QAction* recordAction() const { return m_record; }
    QAction* saveHistoryAction() const { return m_saveHistory; }

    /// Offers the recordings that a crash cut off, or that were still running when the window was closed.
    void offerEarlierRecordings();

signals:
    void openRequested(const QString& path);

private:
    QComboBox* makeIntervalBox();
    Recorder::PathChooser freshPath() const;
    void toggleRecording();
    void actOn(const Threshold& threshold, const Marker& marker);
    void askAndSaveHistory();
    void announce(BannerStack::Tone tone, const QString& text, const QString& path);
    void announceRecording(const QString& path, const QString& error, qint64 fileBytes, qint64 lostSamples);
    void showState();

    LiveSession& m_live;
    Preferences& m_preferences;
    BannerStack& m_banners;
    QAction* m_record;
    QAction* m_saveHistory;
    QToolButton* m_recordButton;
    QLabel* m_progress;
    QTimer m_progressTimer;
    TaskQueue m_saver;
};

} // namespace countertop
