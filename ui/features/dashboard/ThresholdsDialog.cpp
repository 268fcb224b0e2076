#include "ui/features/dashboard/ThresholdsDialog.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Language.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "ui/common/Choices.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace countertop {
namespace {

QString typedSeconds(Duration length)
{
    return numberToEdit(toSeconds(length)) + " s";
}

std::optional<Duration> lengthTypedIn(const QLineEdit& field)
{
    return field.text().trimmed().isEmpty() ? 0s : parseClock(field.text());
}

} // namespace

ThresholdsDialog::ThresholdsDialog(const Session& session, const Selection& shown, QWidget* parent)
    : EntryListDialog(session, tr("Thresholds"), parent)
    , m_counter(new QComboBox)
    , m_side(new QComboBox)
    , m_value(new QLineEdit)
    , m_hold(new QLineEdit)
    , m_notifies(new QCheckBox(tr("N&otify me")))
    , m_holdsView(new QCheckBox(tr("&Hold the view on each burst")))
    , m_records(new QCheckBox(tr("&Start recording, with the preceding")))
    , m_lead(new QLineEdit)
{
    offerCounters(shown);
    buildForm();
    for (const Threshold& threshold : Dashboard::of(session).thresholds) {
        m_entries.emplace_back(threshold);
        list().addItem(describe(threshold, session.catalogue()));
    }

    connect(&list(), &QListWidget::currentRowChanged, this, &ThresholdsDialog::showEntry);
    for (const QComboBox* box : {m_counter, m_side})
        connect(box, &QComboBox::currentIndexChanged, this, &ThresholdsDialog::readForm);
    for (const QLineEdit* field : {m_value, m_hold, m_lead})
        connect(field, &QLineEdit::textChanged, this, &ThresholdsDialog::readForm);
    for (const QCheckBox* box : {m_notifies, m_holdsView, m_records})
        connect(box, &QCheckBox::toggled, this, &ThresholdsDialog::readForm);
    if (m_entries.empty())
        add();
    else
        list().setCurrentRow(0);
}

void ThresholdsDialog::buildForm()
{
    m_counter->setObjectName("counter");
    styleChoices(*m_side);
    m_side->addItems({tr("above"), tr("below")});
    m_side->setAccessibleName(tr("Above or below"));
    m_value->setObjectName("value");
    m_value->setAccessibleName(tr("Value"));
    m_hold->setObjectName("hold");
    m_records->setObjectName("records");
    m_holdsView->setObjectName("holdsView");
    m_lead->setAccessibleName(tr("Time before the threshold that the recording includes"));

    auto* condition = new QHBoxLayout;
    condition->addWidget(m_side);
    condition->addWidget(m_value, 1);
    auto* recording = new QHBoxLayout;
    recording->addWidget(m_records);
    recording->addWidget(m_lead, 1);
    form().addRow(tr("&When"), m_counter);
    form().addRow(tr("is"), condition);
    form().addRow(tr("&for"), m_hold);
    form().addRow(tr("Then"), m_notifies);
    form().addRow(QString(), m_holdsView);
    form().addRow(QString(), recording);
    addHint(tr("A threshold always leaves a marker. It is met again only after the counter has been back on the other "
               "side for as long, and for at least a second."));
}

void ThresholdsDialog::offerCounters(const Selection& shown)
{
    const Catalogue& catalogue = session().catalogue();
    Selection offered = inDashboardOrder(catalogue, catalogue.all());
    std::ranges::stable_partition(offered, [&](CounterIndex one) { return std::ranges::count(shown, one) > 0; });
    styleChoices(*m_counter);
    m_counter->setMaxVisibleItems(16);
    m_counter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const CounterIndex index : offered) {
        const Counter& counter = catalogue[index];
        const QString id = QString::fromStdString(counter.id.text());
        if (!counter.limitOf && !isWithdrawn(counter))
            m_counter->addItem(tr("%1 (%2)").arg(shownName(counter), id), id);
    }
}

Dashboard ThresholdsDialog::dashboard() const
{
    Dashboard changed = Dashboard::of(session());
    changed.thresholds.clear();
    for (const std::optional<Threshold>& entry : m_entries) {
        if (entry)
            changed.thresholds.push_back(*entry);
    }
    return changed;
}

void ThresholdsDialog::add()
{
    m_entries.emplace_back();
    list().addItem(tr("New threshold"));
    list().setCurrentRow(list().count() - 1);
    m_counter->setFocus();
}

void ThresholdsDialog::erase(int row)
{
    m_entries.erase(m_entries.begin() + row);
}

void ThresholdsDialog::showEntry(int row)
{
    const bool hasValue = m_entries.at(row).has_value();
    const Threshold shown = m_entries.at(row).value_or(Threshold{.counter = chosenCounter(), .hold = 5s});
    const QString id = QString::fromStdString(shown.counter.text());
    m_isFilling = true;
    if (m_counter->findData(id) < 0)
        m_counter->addItem(id, id);
    m_counter->setCurrentIndex(m_counter->findData(id));
    m_side->setCurrentIndex(shown.side == Threshold::Side::Above ? 0 : 1);
    m_value->setText(hasValue ? numberToEdit(shown.value) : QString());
    m_hold->setText(typedSeconds(shown.hold));
    m_notifies->setChecked(shown.notifies);
    m_holdsView->setChecked(shown.holdsView);
    m_records->setChecked(shown.startsRecording);
    m_lead->setText(typedSeconds(shown.lead));
    m_isFilling = false;
    readForm();
}

void ThresholdsDialog::readForm()
{
    if (m_isFilling)
        return;
    const Measure measure = measureOf(chosenCounter());
    const QString unit = QString::fromStdString(symbol(measure));
    m_value->setPlaceholderText(tr("Value in %1").arg(unit));
    m_lead->setEnabled(m_records->isChecked());

    const std::optional<double> value = parseQuantity(withDecimalPoint(m_value->text()), measure);
    const std::optional<Duration> hold = lengthTypedIn(*m_hold);
    const std::optional<Duration> lead = lengthTypedIn(*m_lead);
    std::optional<Threshold>& entry = m_entries.at(list().currentRow());
    if (!hold || !lead) {
        showStatus(tr("Write a length of time like 250 ms, 5 s or 1.5 min."), true, false);
    } else if (!value) {
        const bool isUntouched = !entry && m_value->text().isEmpty();
        showStatus(isUntouched ? QString() : tr("Give the value as a number, in %1.").arg(unit), true, isUntouched);
    } else {
        entry = {chosenCounter(),
                 m_side->currentIndex() == 0 ? Threshold::Side::Above : Threshold::Side::Below,
                 *value,
                 *hold,
                 m_notifies->isChecked(),
                 m_records->isChecked(),
                 *lead,
                 m_holdsView->isChecked()};
        list().currentItem()->setText(describe(*entry, session().catalogue()));
        showStatus({}, false, true);
    }
}

CounterId ThresholdsDialog::chosenCounter() const
{
    return CounterId(m_counter->currentData().toString().toStdString());
}

Measure ThresholdsDialog::measureOf(const CounterId& id) const
{
    const std::optional<CounterIndex> counter = session().catalogue().find(id);
    return counter ? session().catalogue()[*counter].plotted() : Measure{Unit::Ratio};
}

} // namespace countertop
