#include "ui/features/events/EventForm.h"

#include "models/base/Wording.h"
#include "models/view/ProcessList.h"
#include "ui/common/Choices.h"
#include "ui/common/ToolTip.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace countertop {
namespace {

constexpr int formColumns = 3;

QWidget* besideLabel(const EventField& field, QWidget* control)
{
    auto* label = new QLabel(translated(field.label));
    label->setTextFormat(Qt::PlainText);
    control->setAccessibleName(label->text());
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(label);
    row->addWidget(control, 1);
    return pair;
}

} // namespace

EventForm::EventForm(EventDraft& draft, bool listsProcesses)
    : m_draft(draft)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(6);
    std::optional<Phrase> section;
    int row = -1;
    int column = 0;
    for (const EventField& field : draft.fields()) {
        if (std::exchange(section, field.section) != field.section) {
            auto* title = new QLabel(translated(field.section));
            title->setObjectName("sectionTitle");
            title->setIndent(0);
            title->setTextFormat(Qt::PlainText);
            grid->addWidget(title, ++row, 0, 1, formColumns);
            column = formColumns;
        }
        const bool isProcess = field.type == EventField::Type::Process && listsProcesses;
        const int width = isProcess ? 2 : 1;
        if (column + width > formColumns) {
            ++row;
            column = 0;
        }
        QWidget* control = isProcess ? makeProcess(field) : makeNumber(field);
        control->setToolTip(plainToolTip({translated(field.help), ':' + QString::fromStdString(field.key)}));
        // Long names must not widen their column.
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(control, row, std::exchange(column, column + width), 1, width);
    }
    for (column = 0; column < formColumns; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(row + 1, 1);
    showDraft();
}

void EventForm::showDraft()
{
    for (const auto& show : m_showers)
        show();
}

QWidget* EventForm::makeFlag(const EventField& field)
{
    auto* box = new QCheckBox(translated(field.label).replace('&', "&&"));
    box->setObjectName(QString::fromStdString(field.key));
    connect(box, &QCheckBox::clicked, this,
            [this, key = field.key](bool isOn) { change(key, isOn ? std::optional<std::int64_t>(1) : std::nullopt); });
    m_showers.emplace_back([this, box, key = field.key] { box->setChecked(m_draft.valueOf(key).has_value()); });
    return box;
}

QWidget* EventForm::makeNumber(const EventField& field)
{
    if (field.type == EventField::Type::Flag)
        return makeFlag(field);
    // Not a spin box, which stops at 32 bits. A number out of range gets the library's own remedy.
    auto* edit = new QLineEdit;
    edit->setObjectName(QString::fromStdString(field.key));
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), edit));
    if (field.highest > 0 && field.highest < 100'000)
        edit->setPlaceholderText(tr("0–%1").arg(field.highest));
    connect(edit, &QLineEdit::textEdited, this, [this, key = field.key](const QString& text) {
        change(key, text.isEmpty() ? std::nullopt : std::optional<std::int64_t>(text.toLongLong()));
    });
    m_showers.emplace_back([this, edit, key = field.key] {
        const std::optional<std::int64_t> value = m_draft.valueOf(key);
        edit->setText(value ? QString::number(*value) : QString());
    });
    return besideLabel(field, edit);
}

QWidget* EventForm::makeProcess(const EventField& field)
{
    auto* box = new QComboBox;
    box->setObjectName(QString::fromStdString(field.key));
    styleChoices(*box);
    box->setMaxVisibleItems(16);
    box->addItem(tr("All"));
    for (const auto& [id, name] : runningProcesses())
        box->addItem(tr("%1 (%2)").arg(name, QString::number(static_cast<int>(id))), static_cast<qint64>(id));
    connect(box, &QComboBox::activated, this, [this, box, key = field.key](int row) {
        change(key, row == 0 ? std::nullopt : std::optional<std::int64_t>(box->itemData(row).toLongLong()));
    });
    m_showers.emplace_back([this, box, key = field.key] {
        const std::optional<std::int64_t> id = m_draft.valueOf(key);
        box->setCurrentIndex(id ? box->findData(qint64{*id}) : 0);
    });
    return besideLabel(field, box);
}

void EventForm::change(const std::string& key, std::optional<std::int64_t> value)
{
    m_draft.set(key, value);
    emit edited();
}

} // namespace countertop
