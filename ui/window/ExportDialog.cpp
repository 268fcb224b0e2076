#include "ui/window/ExportDialog.h"

#include "models/base/Quantity.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/check/AnonymousSession.h"
#include "models/session/Annotations.h"
#include "models/session/SessionLength.h"
#include "ui/common/BackgroundSettings.h"
#include "ui/common/BannerStack.h"
#include "ui/common/Choices.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Theme.h"
#include "ui/page/SessionPage.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace countertop {
namespace {

constexpr auto lastExportFormatKey = "export/format";
constexpr std::array<Duration, 6> exportWindows{10ms, 100ms, 1s, 10s, 1min, 1h};

QComboBox* exportChoice(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    styleChoices(*box);
    return box;
}

} // namespace

ExportDialog::ExportDialog(SessionPage& page, const QString& folder, BannerStack& banners, QWidget* parent)
    : QDialog(parent)
    , m_session(page.view().session())
    , m_shown(page.shown())
    , m_part(page.view().reviewed())
    , m_suggestion(QDir(folder).filePath(QFileInfo(page.windowTitle()).completeBaseName()) +
                   (namesOfImportedLogs(m_session).isEmpty() ? "" : "-export"))
    , m_banners(banners)
    , m_format(exportChoice("format"))
    , m_range(exportChoice("range"))
    , m_counters(exportChoice("counters"))
    , m_window(exportChoice("window"))
    , m_anonymous(new QCheckBox(tr("A&nonymous: leave out names, paths and serial numbers")))
    , m_hint(new QLabel)
    , m_status(new QLabel)
{
    setWindowTitle(tr("Export Data"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const Exporter& one : exporters()) {
        if (!one.isOfStacks || m_session.stacks())
            m_format->addItem(translated(one.title), one.name);
    }
    m_format->setCurrentIndex(
        std::max(m_format->findData(BackgroundSettings::shared()->value(lastExportFormatKey)), 0));

    m_range->addItem(tr("The whole session (%1)").arg(describeLength(m_session, m_session.range())));
    if (!m_part.isEmpty() && m_part != m_session.range()) {
        const bool isSelected = page.view().selection().has_value();
        m_range->addItem((isSelected ? tr("The selected range (%1)") : tr("What is in view (%1)"))
                             .arg(formatLength(m_part.length())));
        m_range->setCurrentIndex(isSelected ? 1 : 0);
    }
    if (!m_shown.empty())
        m_counters->addItem(tr("Those that are ticked (%1)").arg(m_shown.size()), true);
    // A live session's catalogue also lists what is not being read.
    if (m_shown.empty() || (!page.view().isLive() && m_shown.size() < m_session.catalogue().size()))
        m_counters->addItem(tr("All (%1)").arg(m_session.catalogue().size()), false);
    m_window->addItem(tr("Every sample"));
    for (const Duration window : exportWindows) {
        if (window < m_session.range().length())
            m_window->addItem(tr("One for each %1").arg(formatLength(window)));
    }

    buildForm();
    showChoices();
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::showChoices);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        showStatus(tr("Written so far: %1").arg(formatBytes(qRound64(std::max(m_tasks.progress(), 0.0)))), false);
    });
}

void ExportDialog::buildForm()
{
    auto* buttons = new QDialogButtonBox;
    m_export = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("primary");
    m_export->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askForFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    m_hint->setObjectName("hint");
    m_status->setObjectName("status");
    for (QLabel* label : {m_hint, m_status}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
        // Room for the usual messages, so that the buttons stay where they are.
        label->setMinimumHeight(2 * fontMetrics().lineSpacing());
    }

    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 20, 20, 16);
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(10);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->addRow(tr("&Time"), m_range);
    form->addRow(tr("C&ounters"), m_counters);
    form->addRow(tr("&Values"), m_window);
    form->addRow(QString(), m_anonymous);
    form->insertRow(0, tr("&Format"), m_format);
    form->insertRow(1, QString(), m_hint);
    form->addRow(QString(), m_status);
    form->addRow(buttons);
    setTabOrder(m_format, m_range);
    m_format->setFocus();
    setMinimumWidth(widthOfLetters(76));
}

const Exporter& ExportDialog::exporter() const
{
    return exporterNamed(m_format->currentData().toString());
}

void ExportDialog::showChoices()
{
    m_hint->setText(translated(exporter().summary));
    for (QWidget* ofCounters : {m_counters, m_window})
        ofCounters->setEnabled(!exporter().isOfStacks);
}

void ExportDialog::showStatus(const QString& text, bool isError)
{
    m_status->setText(text);
    m_status->setProperty("error", isError);
    style()->polish(m_status);
}

void ExportDialog::showBusy(bool isBusy)
{
    for (QWidget* choice : std::array<QWidget*, 6>{m_format, m_range, m_counters, m_window, m_anonymous, m_export})
        choice->setEnabled(!isBusy);
    if (!isBusy)
        showChoices();
    if (isBusy)
        m_progressTimer.start(200ms);
    else
        m_progressTimer.stop();
}

void ExportDialog::askForFile()
{
    const QString suffix = exporter().suffix;
    const QString path = askWhereToSave(this, windowTitle(), m_suggestion + '.' + suffix,
                                        {QString("%1 (*.%2)").arg(translated(exporter().title), suffix)});
    if (!path.isEmpty())
        exportTo(path);
}

void ExportDialog::exportTo(const QString& path)
{
    if (path.endsWith(".ctop")) {
        showStatus(tr("That is a session's name; choose one that ends in .%1.").arg(exporter().suffix), true);
        return;
    }
    if (const QFileInfo target(path); namesOfImportedLogs(m_session).contains(target.fileName()) && target.exists()) {
        showStatus(tr("%1 is the log that this came from; choose another name.").arg(target.fileName()), true);
        return;
    }
    BackgroundSettings::shared()->setValue(lastExportFormatKey, exporter().name);
    const int window = m_window->currentIndex();
    const auto write = [&format = exporter(), session = m_session, path, isAnonymous = m_anonymous->isChecked(),
                        counters = m_counters->currentData().toBool() ? m_shown : m_session.catalogue().all(),
                        range = m_range->currentIndex() == 0 ? m_session.range() : m_part,
                        step = window == 0 ? std::nullopt
                                           : std::optional(exportWindows.at(window - 1))](Progress& progress) {
        return exportToFile(format, {isAnonymous ? anonymised(session) : session, counters, range, step}, path,
                            progress);
    };
    m_status->clear();
    showBusy(true);
    m_tasks.start(write, std::bind_front(&ExportDialog::finish, this, path));
}

void ExportDialog::finish(const QString& path, const Task<QStringList>& task)
{
    showBusy(false);
    if (const QString error = task.error(); !error.isEmpty()) {
        showStatus(error, true);
        return;
    }
    const QStringList& notes = task.result();
    m_banners.post(notes.isEmpty() ? BannerStack::Tone::Info : BannerStack::Tone::Warning,
                   (QStringList{tr("Exported to %1.").arg(shownPath(path))} + notes).join(' '));
    accept();
}

} // namespace countertop
