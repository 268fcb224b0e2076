#include "ui/window/MeterDialog.h"

#include "models/base/Error.h"
#include "ui/common/Choices.h"
#include "ui/common/Labels.h"
#include "ui/common/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

namespace countertop {

MeterDialog::MeterDialog(QString firstMachine, QWidget* parent)
    : QDialog(parent)
    , m_firstMachine(std::move(firstMachine))
    , m_kind(new QComboBox)
    , m_address(new QLineEdit)
    , m_hint(plainLabel("hint"))
    , m_status(plainLabel("status"))
{
    setWindowTitle(tr("Add a Meter"));
    setAttribute(Qt::WA_DeleteOnClose);
    styleChoices(*m_kind);
    for (const MeterKind& kind : meterKinds())
        m_kind->addItem(MeterSpec::tr(kind.name), kind.key);
    m_address->setObjectName("address");
    // A certificate's pin is to be copied from it.
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new QDialogButtonBox;
    QPushButton* const tester = buttons->addButton(tr("&Test"), QDialogButtonBox::ResetRole);
    tester->setObjectName("test");
    tester->setAutoDefault(false);
    QPushButton* const adder = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    adder->setObjectName("primary");
    adder->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(tester, &QPushButton::clicked, this, &MeterDialog::test);
    connect(buttons, &QDialogButtonBox::accepted, this, &MeterDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 20, 20, 16);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    addLabelledRow(*grid, 0, new QLabel(tr("&Meter")), m_kind);
    addLabelledRow(*grid, 1, new QLabel(tr("A&ddress")), m_address);
    grid->addWidget(m_hint, 2, 1);
    grid->addWidget(m_status, 3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setRowStretch(3, 1);
    // Room for the usual messages, so that the buttons stay where they are.
    m_hint->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_status->setMinimumHeight(3 * fontMetrics().lineSpacing());
    setMinimumWidth(widthOfLetters(90));

    showKind();
    resize(minimumWidth(), heightForWidth(minimumWidth()));
    m_address->setFocus();
    connect(m_kind, &QComboBox::currentIndexChanged, this, &MeterDialog::showKind);
    connect(m_address, &QLineEdit::textChanged, this, &MeterDialog::showKind);
}

void MeterDialog::showKind()
{
    const MeterKind& kind = meterKinds()[m_kind->currentIndex()];
    m_address->setPlaceholderText(kind.form);
    QStringList hints{MeterSpec::tr(kind.hint)};
    if (!m_firstMachine.isEmpty()) {
        hints << tr("Its watts will count for %1. To measure another machine, start Countertop with --connect, which "
                    "makes that the first.")
                     .arg(m_firstMachine);
    }
    m_hint->setText(hints.join('\n'));
    m_trial.reset();
    showStatus({}, false);
}

std::optional<MeterSpec> MeterDialog::spec()
{
    m_trial.reset();
    try {
        const QString prefix = m_kind->currentData().toString() + ':';
        const QString typed = m_address->text().trimmed();
        return MeterSpec(typed.startsWith(prefix) ? typed : prefix + typed);
    } catch (const Error& error) {
        showStatus(error.message(), true);
        return std::nullopt;
    }
}

void MeterDialog::test()
{
    if (const std::optional<MeterSpec> meter = spec()) {
        showStatus(tr("Waiting for a reading…"), false);
        m_trial = std::make_unique<MeterTrial>(*meter);
        connect(m_trial.get(), &MeterTrial::finished, this, &MeterDialog::showStatus);
    }
}

void MeterDialog::accept()
{
    if (const std::optional<MeterSpec> meter = spec()) {
        QDialog::accept();
        emit chosen(*meter);
    }
}

void MeterDialog::showStatus(const QString& text, bool isError)
{
    m_status->setText(text);
    m_status->setProperty("error", isError);
    style()->polish(m_status);
}

} // namespace countertop
