#include "ui/window/CheckDialog.h"

#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/live/LiveSession.h"
#include "ui/common/Icons.h"
#include "ui/common/Labels.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace countertop {
namespace {

QLabel* verdictMark(Finding::Verdict verdict)
{
    const std::array icons{themedIcon("warning", &Theme::danger), themedIcon("info", &Theme::faintText),
                           themedIcon("ticked", &Theme::accent)};
    const std::array names{CheckDialog::tr("Failed"), CheckDialog::tr("Unknown"), CheckDialog::tr("Passed")};
    auto* mark = new QLabel;
    mark->setPixmap(icons.at(static_cast<std::size_t>(verdict)).pixmap(16));
    mark->setToolTip(names.at(static_cast<std::size_t>(verdict)));
    mark->setAccessibleName(mark->toolTip());
    return mark;
}

QWidget* findingsList(const Catalogue& catalogue, std::span<const Finding> findings)
{
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins(14, 4, 14, 14);
    grid->setColumnStretch(1, 1);
    CounterId last;
    for (const Finding& finding : findings) {
        if (std::exchange(last, finding.counter) != finding.counter) {
            const std::optional<CounterIndex> known = catalogue.find(last);
            QLabel* heading = plainLabel("checkedCounter");
            heading->setText((known ? translated(catalogue[*known].name) + " · " : "") +
                             QString::fromStdString(last.text()));
            heading->setFont(scaledFont(1, QFont::DemiBold));
            heading->setContentsMargins(0, 10, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
        }
        QLabel* text = plainLabel("finding");
        text->setText(finding.text);
        const int row = grid->rowCount();
        grid->addWidget(verdictMark(finding.verdict), row, 0, Qt::AlignTop);
        grid->addWidget(text, row, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return list;
}

} // namespace

CheckDialog::CheckDialog(LiveSession& live, QWidget* parent, Duration length)
    : QDialog(parent)
    , m_live(live)
    , m_length(length)
    , m_status(plainLabel("status"))
    , m_progress(new QProgressBar)
    , m_findings(new QScrollArea)
{
    setWindowTitle(tr("Check This Machine"));
    setAttribute(Qt::WA_DeleteOnClose);

    QLabel* intro = plainLabel("hint");
    intro->setText(tr("Can its meters be believed? The check rests, loads one core and then all, and takes %1. Close "
                      "other programs first, and unplug a laptop.")
                       .arg(formatLength(length)));
    m_progress->setObjectName("checkProgress");
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(windowTitle());
    m_findings->setObjectName("findings");
    m_findings->setAccessibleName(tr("Findings"));
    m_findings->setWidgetResizable(true);

    auto* buttons = new QDialogButtonBox;
    m_copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ResetRole);
    m_start = buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("primary");
    m_start->setDefault(true);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &CheckDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &CheckDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_text); });

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(20, 20, 20, 16);
    rows->setSpacing(12);
    for (QWidget* row : std::array<QWidget*, 5>{intro, m_status, m_progress, m_findings, buttons})
        rows->addWidget(row, row == m_findings ? 1 : 0);
    for (QWidget* later : std::array<QWidget*, 4>{m_status, m_progress, m_findings, m_copy})
        later->hide();
    setMinimumWidth(widthOfLetters(90));
    intro->setMinimumHeight(intro->heightForWidth(minimumWidth() - 40));
    resize(minimumWidth(), heightForWidth(minimumWidth()));
}

void CheckDialog::start()
{
    m_start->setEnabled(false);
    m_progress->setValue(0);
    m_progress->show();
    m_status->clear();
    m_status->show();
    m_live.readForAWhile(countersToCheck(m_live.session().catalogue()), MachineCheck::interval);
    m_check = std::make_unique<MachineCheck>(m_live.sampler(), m_length);
    connect(m_check.get(), &MachineCheck::progressed, this, [this](const QString& doing, int percent) {
        m_status->setText(doing);
        m_progress->setValue(percent);
    });
    // Queued, since that ends the check's life.
    connect(m_check.get(), &MachineCheck::finished, this, &CheckDialog::showFindings, Qt::QueuedConnection);
}

void CheckDialog::stop()
{
    if (std::exchange(m_check, nullptr))
        m_live.readForAWhile();
}

void CheckDialog::showFindings(const std::vector<Finding>& findings)
{
    const Catalogue& catalogue = m_check->catalogue();
    m_text = findingsAsText(catalogue, findings);
    m_status->setText(summaryOf(findings));
    m_findings->setWidget(findingsList(catalogue, findings));
    stop();

    m_progress->hide();
    m_findings->show();
    m_copy->show();
    m_start->setText(tr("Check &Again"));
    m_start->setEnabled(true);
    const int wanted = m_findings->widget()->heightForWidth(width() - 60) + 12 * fontMetrics().lineSpacing();
    const int growth = std::min(wanted, screen()->availableSize().height() * 3 / 4) - height();
    setGeometry(geometry().adjusted(0, -growth / 2, 0, growth - growth / 2));
}

} // namespace countertop
