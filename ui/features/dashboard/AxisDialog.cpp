#include "ui/features/dashboard/AxisDialog.h"

#include "models/base/Language.h"
#include "models/base/Quantity.h"
#include "models/dashboard/Threshold.h"
#include "ui/common/Labels.h"
#include "ui/common/Theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace countertop {

AxisDialog::AxisDialog(const AxisChoice& axis, Measure measure, QWidget* parent)
    : QDialog(parent)
    , m_measure(std::move(measure))
    , m_logarithmic(new QCheckBox(tr("&Logarithmic")))
    , m_min(new QLineEdit(axis.min ? formatTick(*axis.min, m_measure) : QString()))
    , m_max(new QLineEdit(axis.max ? formatTick(*axis.max, m_measure) : QString()))
    , m_status(plainLabel("status"))
{
    setWindowTitle(tr("Value Axis"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_logarithmic->setChecked(axis.isLogarithmic.value_or(false));
    m_min->setObjectName("min");
    m_max->setObjectName("max");
    m_status->setProperty("error", true);
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    for (QLineEdit* end : {m_min, m_max}) {
        end->setPlaceholderText(tr("As the values need"));
        connect(end, &QLineEdit::textChanged, this, &AxisDialog::showState);
    }
    connect(m_logarithmic, &QCheckBox::toggled, this, &AxisDialog::showState);

    auto* buttons = new QDialogButtonBox;
    m_accept = buttons->addButton(tr("OK"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("primary");
    m_accept->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 20, 20, 16);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    addLabelledRow(*grid, 0, new QLabel(tr("&Top")), m_max);
    addLabelledRow(*grid, 1, new QLabel(tr("&Bottom")), m_min);
    grid->addWidget(m_logarithmic, 2, 1);
    grid->addWidget(m_status, 3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setRowStretch(3, 1);
    setMinimumWidth(widthOfLetters(60));
    m_max->setFocus();
}

std::optional<AxisChoice> AxisDialog::axis() const
{
    AxisChoice axis{m_logarithmic->isChecked()};
    for (const auto& [field, end] : {std::pair(m_min, &axis.min), std::pair(m_max, &axis.max)}) {
        *end = parseQuantity(withDecimalPoint(field->text()), m_measure);
        if (!*end && !field->text().trimmed().isEmpty())
            return std::nullopt;
    }
    return axis.isSound() ? std::optional(axis) : std::nullopt;
}

void AxisDialog::showState()
{
    m_accept->setEnabled(axis().has_value());
    m_status->setText(
        axis() ? QString()
               : tr("Give numbers in %1, with the top above the bottom. A logarithmic axis needs both above zero.")
                     .arg(QString::fromStdString(symbol(m_measure))));
}

} // namespace countertop
