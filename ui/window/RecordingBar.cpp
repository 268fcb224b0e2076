#include "ui/window/RecordingBar.h"

#include "models/base/Error.h"
#include "models/base/Quantity.h"
#include "models/base/TimeText.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "ui/common/Choices.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Icons.h"
#include "ui/common/Preferences.h"
#include "ui/window/Notification.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QLabel>
#include <QStyle>
#include <QToolButton>
#include <QUrl>

#include <set>

namespace countertop {
namespace {

QToolButton* labelledButton(QAction* action, const char* name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({19, 16});
    return button;
}

struct EarlierRecording {
    RecordingState state = RecordingState::Finished;
    Duration length{};
};

/// None if its file is gone.
std::optional<EarlierRecording> lookAtRecording(const QString& path)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    const SavedSession saved = openSession(path);
    return EarlierRecording{saved.state, saved.session.range().length()};
}

} // namespace

RecordingBar::RecordingBar(LiveSession& live, Preferences& preferences, BannerStack& banners, QWidget* parent)
    : QWidget(parent)
    , m_live(live)
    , m_preferences(preferences)
    , m_banners(banners)
    , m_record(new QAction(this))
    , m_saveHistory(new QAction(themedIcon("history"), tr("&Save What Just Happened…"), this))
    , m_recordButton(labelledButton(m_record, "record"))
    , m_progress(new QLabel)
{
    m_record->setShortcut(tr("Ctrl+R"));
    m_saveHistory->setShortcut(QKeySequence::Save);
    m_saveHistory->setIconText(tr("Save what just happened"));
    m_saveHistory->setToolTip(tr("Save the live history, up to an hour of it, though nobody pressed Record (Ctrl+S)"));
    m_progress->setObjectName("recordingProgress");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(m_progress);
    row->addWidget(makeIntervalBox());
    row->addWidget(labelledButton(m_saveHistory, "saveHistory"));
    row->addWidget(m_recordButton);

    connect(m_record, &QAction::triggered, this, &RecordingBar::toggleRecording);
    connect(m_saveHistory, &QAction::triggered, this, &RecordingBar::askAndSaveHistory);
    connect(&live, &LiveSession::thresholdMet, this, &RecordingBar::actOn);
    connect(&m_progressTimer, &QTimer::timeout, this, &RecordingBar::showState);
    connect(&live, &LiveSession::recordingStarted, this, [this] {
        m_banners.withdraw(this);
        m_progressTimer.start(500ms);
        showState();
    });
    connect(&live, &LiveSession::recordingFileCreated, this,
            [this](const QString& path) { m_preferences.setRecordingOpen(path, true); });
    connect(&live, &LiveSession::recordingFinished, this, &RecordingBar::announceRecording);
    showState();
}

QComboBox* RecordingBar::makeIntervalBox()
{
    auto* box = new QComboBox;
    box->setObjectName("interval");
    box->setToolTip(tr("How often the counters are read"));
    box->setAccessibleName(box->toolTip());
    styleChoices(*box);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(16);

    const std::set<Duration> intervals{
        1ms, 5ms, 10ms, 20ms, 50ms, 100ms, 250ms, 500ms, 1s, 5s, 10s, 60s, m_live.interval()};
    for (const Duration interval : intervals)
        box->addItem(tr("Every %1").arg(formatLength(interval)), qint64{interval.count()});
    box->setCurrentIndex(box->findData(qint64{m_live.interval().count()}));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box] { m_live.setInterval(Duration(box->currentData().toLongLong())); });
    return box;
}

void RecordingBar::offerEarlierRecordings()
{
    for (const QString& path : m_preferences.openRecordings()) {
        // One for each, since they may lie on different disks.
        auto* queue = new TaskQueue(this);
        queue->run(std::bind_front(&lookAtRecording, path), [this, queue, path](const auto& task) {
            queue->deleteLater();
            const QString error = task.error();
            std::optional<EarlierRecording> found;
            if (error.isEmpty())
                found = task.result();
            if (found && found->state == RecordingState::InProgress)
                return;
            m_preferences.setRecordingOpen(path, false);
            if (!error.isEmpty())
                m_banners.post(BannerStack::Tone::Error, error);
            if (!found)
                return;
            const bool wasInterrupted = found->state == RecordingState::Interrupted;
            const QString text = wasInterrupted ? tr("A recording was interrupted. Its first %1 are safe in %2.")
                                                : tr("A recording of %1 was saved when you quit, in %2.");
            m_preferences.addRecentFile(path);
            m_banners.post(wasInterrupted ? BannerStack::Tone::Warning : BannerStack::Tone::Info,
                           text.arg(formatLength(found->length), shownPath(path)),
                           {{tr("Open"), [this, path] { emit openRequested(path); }}});
        });
    }
}

Recorder::PathChooser RecordingBar::freshPath() const
{
    return m_preferences.freshRecordingPath(m_live.session().catalogue().isSimulated());
}

void RecordingBar::toggleRecording()
{
    if (m_live.recorder() != nullptr)
        m_live.stopRecording();
    else
        m_live.startRecording(freshPath());
}

void RecordingBar::actOn(const Threshold& threshold, const Marker& marker)
{
    const bool startsRecording = threshold.startsRecording && m_live.recorder() == nullptr;
    if (startsRecording)
        m_live.startRecording(freshPath(), marker.time - threshold.hold - threshold.lead);
    if (!threshold.notifies)
        return;
    const QString what = describe(threshold, m_live.session().catalogue());
    const QString when = toDateTime(m_live.session().start().wallTimeAt(marker.time)).toString("hh:mm:ss");
    m_banners.post(
        BannerStack::Tone::Warning,
        (startsRecording ? tr("%1, at %2. Recording, with what came before.") : tr("%1, at %2.")).arg(what, when), {},
        &threshold);
    notifyUser(*window(), what);
}

void RecordingBar::askAndSaveHistory()
{
    // Taken before the dialog, so that what just happened is not pushed out while the user picks a name.
    const auto history = std::make_shared<const Session>(m_live.session());
    const QString path = askWhereToSave(this, tr("Save What Just Happened"), freshPath()(), {sessionFileFilter()});
    if (path.isEmpty())
        return;
    const auto save = [history, path] {
        SessionWriter::save(*history, path, Overwrite::Yes);
        return QFileInfo(path).size();
    };
    m_saver.start(save, [this, path](const Task<qint64>& bytes) {
        if (const QString error = bytes.error(); error.isEmpty())
            announce(BannerStack::Tone::Info, tr("Saved to %1 (%2).").arg(shownPath(path), formatBytes(bytes.result())),
                     path);
        else
            m_banners.post(BannerStack::Tone::Error, error);
    });
}

void RecordingBar::announceRecording(const QString& path, const QString& error, qint64 fileBytes, qint64 lostSamples)
{
    m_progressTimer.stop();
    showState();
    if (path.isEmpty()) {
        m_banners.post(BannerStack::Tone::Error, error,
                       {{tr("Choose Folder…"), [this] { askForRecordingsFolder(this, m_preferences); }}}, this);
        return;
    }
    m_preferences.setRecordingOpen(path, false);
    const QString news = tr("Recorded to %1 (%2).").arg(shownPath(path), formatBytes(fileBytes));
    if (!error.isEmpty())
        announce(BannerStack::Tone::Error, error, path);
    else if (lostSamples > 0)
        announce(BannerStack::Tone::Warning,
                 tr("%1 The disk fell behind, and %2 samples are gaps.").arg(news, QString::number(lostSamples)), path);
    else
        announce(BannerStack::Tone::Info, news, path);
}

void RecordingBar::announce(BannerStack::Tone tone, const QString& text, const QString& path)
{
    m_preferences.addRecentFile(path);
    const QUrl folder = QUrl::fromLocalFile(QFileInfo(path).absolutePath());
    m_banners.post(tone, text,
                   {{tr("Open"), [this, path] { emit openRequested(path); }},
                    {tr("Show Folder"), [folder] { QDesktopServices::openUrl(folder); }}});
}

void RecordingBar::showState()
{
    const Recorder* recorder = m_live.recorder();
    const bool isRecording = recorder != nullptr;
    m_progress->setVisible(isRecording);
    if (isRecording)
        m_progress->setText(tr("Recording  %1").arg(recorder->progress()));
    if (m_recordButton->property("recording") == QVariant(isRecording))
        return;

    m_record->setText(isRecording ? tr("Stop &Recording") : tr("&Record"));
    m_record->setIconText(isRecording ? tr("Stop") : tr("Record"));
    m_record->setIcon(themedIcon(isRecording ? "stop" : "record", &Theme::danger));
    m_record->setToolTip(isRecording ? tr("Stop and keep the recording (Ctrl+R)")
                                     : tr("Record the ticked counters to a file (Ctrl+R)"));
    m_recordButton->setProperty("recording", isRecording);
    m_recordButton->style()->polish(m_recordButton);
}

} // namespace countertop
