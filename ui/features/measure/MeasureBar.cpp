#include "ui/features/measure/MeasureBar.h"

#include "acquisition/core/DefaultSelection.h"
#include "models/live/LiveSession.h"
#include "ui/common/BannerStack.h"
#include "ui/common/Icons.h"
#include "ui/common/Preferences.h"
#include "ui/features/measure/MeasureDialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace countertop {

MeasureBar::MeasureBar(LiveSession& live, Preferences& preferences, BannerStack& banners)
    : m_live(live)
    , m_preferences(preferences)
    , m_banners(banners)
    , m_action(themedIcon("play", &Theme::text), tr("Meas&ure a Command…"), this)
    , m_text(new QLabel)
    , m_progress(new QProgressBar)
    , m_cancel(new QPushButton(tr("Cancel")))
{
    m_action.setShortcut(tr("Ctrl+Shift+M"));
    m_action.setIconText(tr("Measure"));
    m_action.setToolTip(tr("What does a command cost, and which of several costs less? (Ctrl+Shift+M)"));
    connect(&m_action, &QAction::triggered, this, &MeasureBar::ask);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_cancel->setEnabled(false);
        m_runs->cancel();
    });

    setObjectName("logBar");
    m_progress->setObjectName("importProgress");
    m_progress->setAccessibleName(tr("Progress of the runs"));
    m_progress->setTextVisible(false);
    m_text->setMinimumWidth(widthOfLetters(48));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 10, 6);
    row->setSpacing(14);
    row->addWidget(m_text);
    row->addWidget(m_progress, 1);
    row->addWidget(m_cancel);
    hide();
}

void MeasureBar::ask()
{
    auto* dialog = new MeasureDialog(m_preferences, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { start(dialog->plan()); });
    dialog->open();
}

void MeasureBar::start(RunPlan plan)
{
    // The verdict needs the headlines, whether they are ticked or not.
    const Session& session = m_live.session();
    Selection counters = defaultSelection(session.catalogue());
    m_live.readForAWhile(counters);
    std::ranges::copy_if(m_live.selection(), std::back_inserter(counters),
                         [&](CounterIndex one) { return std::ranges::count(counters, one) == 0; });

    QJsonObject attachments;
    if (session.attachments().contains(Dashboard::attachmentName))
        attachments[Dashboard::attachmentName] = session.attachments()[Dashboard::attachmentName];
    m_runs = std::make_unique<BackgroundRuns>(
        m_live.sampler(), BackgroundRuns::Request{std::move(plan), counters, m_live.interval(), attachments,
                                                  m_preferences.freshRecordingPath(session.catalogue().isSimulated())});
    connect(m_runs.get(), &BackgroundRuns::progressed, this, [this](const QString& text, double share) {
        m_text->setText(tr("Measuring: %1").arg(text));
        m_progress->setValue(qRound(100 * share));
    });
    // Queued, since that ends their life.
    connect(m_runs.get(), &BackgroundRuns::finished, this, &MeasureBar::finish, Qt::QueuedConnection);

    m_banners.withdraw(this);
    m_action.setEnabled(false);
    m_cancel->setEnabled(true);
    m_text->setText(tr("Measuring…"));
    m_progress->setValue(0);
    show();
    emit started();
}

void MeasureBar::finish(const BackgroundRuns::Outcome& outcome)
{
    hide();
    m_runs.reset();
    m_live.readForAWhile();
    m_action.setEnabled(true);
    if (!outcome.failure.isEmpty())
        m_banners.post(BannerStack::Tone::Error, outcome.failure.join('\n'), {}, this);
    else if (!outcome.session)
        m_banners.post(BannerStack::Tone::Info, tr("It was cancelled before a run was finished."), {}, this);
    if (outcome.session)
        emit measured(outcome.session, outcome.path);
}

} // namespace countertop
