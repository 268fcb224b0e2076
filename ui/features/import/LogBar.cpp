#include "ui/features/import/LogBar.h"

#include "models/base/TextTable.h"
#include "models/base/Wording.h"
#include "ui/common/Choices.h"
#include "ui/common/Icons.h"
#include "ui/common/ToolTip.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

namespace countertop {
namespace {

constexpr double mostOffsetSeconds = 400 * 86'400.0;
constexpr int progressSteps = 1000;

QHBoxLayout* stripRow(QFrame& strip, QLabel& text)
{
    strip.setObjectName("logBar");
    strip.hide();
    text.setTextFormat(Qt::PlainText);
    text.setMinimumWidth(1);
    auto* row = new QHBoxLayout(&strip);
    row->setContentsMargins(14, 5, 10, 5);
    row->setSpacing(8);
    row->addWidget(&text);
    return row;
}

} // namespace

LogBar::LogBar()
    : m_title(new QLabel)
    , m_files(new QComboBox)
    , m_offsetLabel(new QLabel(tr("Offset")))
    , m_offset(new QDoubleSpinBox)
    , m_notesButton(new QPushButton)
    , m_settings(new QPushButton(tr("Columns and Time…")))
    , m_follow(new QPushButton(tr("Follow Live")))
    , m_save(new QPushButton)
{
    setAccessibleName(tr("The logs of this tab"));
    styleChoices(*m_files);
    m_files->setAccessibleName(tr("Log to adjust"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setMinimumContentsLength(20);
    m_offsetLabel->setBuddy(m_offset);
    m_offset->setObjectName("logOffset");
    m_offset->setToolTip(tr("How much later than its clock says this log belongs. The arrow keys move it by 0.1 s"));
    m_offset->setRange(-mostOffsetSeconds, mostOffsetSeconds);
    m_offset->setDecimals(3);
    m_offset->setSingleStep(0.1);
    m_offset->setSuffix(" s");
    m_offset->setAlignment(Qt::AlignRight);
    m_offset->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_offset->setKeyboardTracking(false);
    m_offset->setFixedWidth(fontMetrics().horizontalAdvance("-88888.888 s") + 20);
    m_notesButton->setIcon(themedIcon("warning", &Theme::warning));
    m_follow->setToolTip(tr("Show what is added to this log in the Live tab, beside this machine's counters"));
    auto* merge = new QPushButton(tr("Merge With…"));
    merge->setToolTip(tr("Put other logs or sessions of the same run on this timeline"));

    QHBoxLayout* row = stripRow(*this, *m_title);
    row->addWidget(m_notesButton);
    row->addStretch(1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_files, m_offsetLabel, m_offset, m_settings, m_follow, merge, m_save})
        row->addWidget(widget);

    connect(m_files, &QComboBox::activated, this, &LogBar::showChosen);
    connect(m_offset, &QDoubleSpinBox::valueChanged, this,
            [this](double seconds) { emit offsetChanged(m_offsets.at(chosen()) = fromSeconds(seconds)); });
    connect(m_notesButton, &QPushButton::clicked, this, &LogBar::showNotes);
    connect(m_settings, &QPushButton::clicked, this, &LogBar::settingsRequested);
    connect(m_follow, &QPushButton::clicked, this, &LogBar::followRequested);
    connect(merge, &QPushButton::clicked, this, &LogBar::mergeRequested);
    connect(m_save, &QPushButton::clicked, this, &LogBar::saveRequested);
}

void LogBar::showLogs(std::span<const OpenLog> logs, const QStringList& notes)
{
    setVisible(!logs.empty());
    QStringList paths;
    QStringList tools;
    m_offsets.clear();
    m_areTraces.clear();
    for (const OpenLog& log : logs) {
        paths << log.path;
        m_offsets.push_back(log.offset);
        const bool isLog =
            log.imported && log.imported->blocks != nullptr && !log.imported->saved.session.catalogue().sources.empty();
        const QString trace = log.imported ? log.imported->traceFormat : QString();
        m_areTraces.push_back(!trace.isEmpty());
        if (isLog)
            tools << translated(log.imported->saved.session.catalogue().sources.front().name);
        else
            tools << (trace.isEmpty() ? tr("A session") : trace);
    }
    if (std::exchange(m_paths, paths) != paths) {
        m_files->clear();
        for (const QString& path : paths)
            m_files->addItem(printable(QFileInfo(path).fileName()));
        m_files->setCurrentIndex(m_files->count() - 1);
    }
    const bool isMerged = logs.size() > 1;
    tools.removeDuplicates();
    m_title->setText(isMerged ? tr("Merged: %1").arg(tools.join(" + ")) : tr("%1 log").arg(tools.value(0)));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_files, m_offsetLabel, m_offset})
        widget->setVisible(isMerged);
    m_follow->setVisible(m_areTraces == std::vector{false});
    m_settings->setVisible(m_areTraces != std::vector{true});

    m_notes.clear();
    for (const QString& note : notes)
        m_notes << printable(withoutFlags(note));
    m_notesButton->setVisible(!notes.isEmpty());
    m_notesButton->setText(tr("Assumed or skipped: %1").arg(notes.size()));
    m_notesButton->setToolTip(plainToolTip(m_notes.mid(0, 6)));
    if (!logs.empty())
        showChosen();
}

void LogBar::showUnsaved(bool hasChanges)
{
    m_save->setText(hasChanges ? tr("Save Changes…") : tr("Save as a Session…"));
    m_save->setToolTip(hasChanges ? tr("A log is never changed, so your changes are kept only in a session")
                                  : QString());
    m_save->setObjectName(hasChanges ? "primary" : "");
    style()->polish(m_save);
}

std::size_t LogBar::chosen() const
{
    return static_cast<std::size_t>(std::max(m_files->currentIndex(), 0));
}

void LogBar::showChosen()
{
    const QSignalBlocker quiet(m_offset);
    if (const double seconds = toSeconds(m_offsets.at(chosen())); seconds != m_offset->value())
        m_offset->setValue(seconds);
    m_settings->setEnabled(!m_areTraces.at(chosen()) && isLogFile(m_paths.at(m_files->currentIndex())));
}

void LogBar::showNotes()
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Assumed or Skipped"), m_notes.mid(0, 8).join("\n\n"),
                                QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(m_notes.mid(8).join("\n\n"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

ProgressStrip::ProgressStrip()
    : m_text(new QLabel)
    , m_bar(new QProgressBar)
    , m_cancel(new QPushButton(tr("Cancel")))
{
    m_bar->setObjectName("importProgress");
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    connect(m_cancel, &QPushButton::clicked, this, &ProgressStrip::cancelled);
    QHBoxLayout* row = stripRow(*this, *m_text);
    row->setSpacing(14);
    row->addWidget(m_bar, 1);
    row->addWidget(m_cancel);
}

void ProgressStrip::showProgress(const QString& text, double share)
{
    m_text->setText(text);
    m_bar->setMaximum(share < 0 ? 0 : progressSteps);
    m_bar->setValue(qRound(progressSteps * share));
    show();
}

} // namespace countertop
