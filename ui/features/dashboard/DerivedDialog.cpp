#include "ui/features/dashboard/DerivedDialog.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/derived/Expression.h"
#include "models/session/Reading.h"
#include "ui/features/dashboard/ExpressionEdit.h"

#include <QFormLayout>
#include <QListWidget>

namespace countertop {
namespace {

/// A preset may define one id for several kinds of hardware.
QString listedNameOf(const DerivedDefinition& definition)
{
    return QString::fromStdString(definition.id + (definition.needs.empty() ? "" : " · " + definition.needs));
}

} // namespace

DerivedDialog::DerivedDialog(const Session& session, QWidget* parent)
    : EntryListDialog(session, tr("Derived Counters"), parent)
    , m_before(Dashboard::of(session))
    , m_entries(m_before.derived)
    , m_id(new QLineEdit)
    , m_expression(new ExpressionEdit)
    , m_unit(new QLineEdit)
{
    m_id->setObjectName("id");
    m_expression->setObjectName("expression");
    m_expression->setPlaceholderText("{perf/instructions} / {perf/cycles}");
    m_unit->setObjectName("unit");
    m_unit->setPlaceholderText(tr("Follows from the expression"));
    form().addRow(tr("&Name"), m_id);
    form().addRow(tr("&Expression"), m_expression);
    form().addRow(tr("&Unit"), m_unit);
    addHint(tr("Type { to pick a counter; it stands for what its plot shows. There are + - * / ^, min, max, abs and "
               "sqrt. Over a range, a ratio is the ratio of the totals."));

    for (const DerivedDefinition& definition : m_entries)
        list().addItem(listedNameOf(definition));
    connect(&list(), &QListWidget::currentRowChanged, this, &DerivedDialog::showEntry);
    for (const QLineEdit* field : std::initializer_list<QLineEdit*>{m_id, m_expression, m_unit})
        connect(field, &QLineEdit::textChanged, this, &DerivedDialog::readForm);
    add();
}

Dashboard DerivedDialog::dashboard() const
{
    Dashboard changed = m_before;
    changed.derived = entries();
    for (const DerivedDefinition& earlier : m_before.derived) {
        if (std::ranges::count(changed.derived, earlier.id, &DerivedDefinition::id) == 0)
            changed.forget(CounterId(earlier.id));
    }
    return changed;
}

void DerivedDialog::add()
{
    std::string id;
    for (int number = 1; id.empty() || std::ranges::count(m_entries, id, &DerivedDefinition::id) > 0; ++number)
        id = "derived-" + std::to_string(number);
    m_entries.push_back({id, {}});
    list().addItem(QString::fromStdString(id));
    list().setCurrentRow(list().count() - 1);
    m_id->setFocus();
    m_id->selectAll();
}

void DerivedDialog::erase(int row)
{
    m_entries.erase(m_entries.begin() + row);
}

void DerivedDialog::showEntry(int row)
{
    const DerivedDefinition shown = m_entries.at(row);
    const std::array quiet{QSignalBlocker(m_id), QSignalBlocker(m_expression), QSignalBlocker(m_unit)};
    m_id->setText(QString::fromStdString(shown.id));
    m_expression->setText(QString::fromStdString(shown.expression));
    m_unit->setText(QString::fromStdString(shown.unit));

    QStringList ids;
    for (const DerivedDefinition& other : entries()) {
        if (other.id != shown.id)
            ids << QString::fromStdString(other.id);
    }
    const Catalogue& catalogue = session().catalogue();
    for (const CounterIndex counter : catalogue.all()) {
        if (!catalogue[counter].derivation)
            ids << QString::fromStdString(catalogue[counter].id.text());
    }
    m_expression->setIds(ids);
    judge();
}

void DerivedDialog::readForm()
{
    DerivedDefinition& edited = m_entries.at(list().currentRow());
    edited.id = m_id->text().trimmed().toStdString();
    edited.expression = m_expression->text().toStdString();
    edited.unit = m_unit->text().trimmed().toStdString();
    list().currentItem()->setText(listedNameOf(edited));
    judge();
}

std::vector<DerivedDefinition> DerivedDialog::entries() const
{
    std::vector<DerivedDefinition> finished = m_entries;
    std::erase_if(finished, [](const DerivedDefinition& one) { return one.expression.empty(); });
    return finished;
}

void DerivedDialog::check(const DerivedDefinition& definition) const
{
    const std::vector<DerivedDefinition> all = entries();
    const auto isRival = [&](const DerivedDefinition& one) {
        return one.id == definition.id &&
               (one.needs == definition.needs || one.needs.empty() || definition.needs.empty());
    };
    if (std::ranges::count_if(all, isRival) > 1 && std::ranges::count(m_before.derived, definition) == 0)
        throw UsageError(tr("Another derived counter has that name; choose a different one."));
    describeDerived(Dashboard().appliedTo(session().catalogue()), definition, all);
}

/// What this machine could not compute before is no obstacle: the dashboard may be for others too.
bool DerivedDialog::areChangesSound() const
{
    return std::ranges::all_of(entries(), [this](const DerivedDefinition& definition) {
        const std::optional<CounterIndex> known = session().catalogue().find(CounterId(definition.id));
        const bool hasWorked = known && !isWithdrawn(session().catalogue()[*known]);
        const bool isAlternative = std::ranges::count(m_before.derived, definition.id, &DerivedDefinition::id) > 1;
        try {
            check(definition);
            return true;
        } catch (const UsageError&) {
            return (!hasWorked || isAlternative) && std::ranges::count(m_before.derived, definition) > 0;
        }
    });
}

void DerivedDialog::judge()
{
    m_trials.cancelAll();
    const DerivedDefinition& edited = m_entries.at(list().currentRow());
    const bool isSound = areChangesSound();
    const QString elsewhere = tr("Another derived counter cannot be computed; correct or remove it.");
    m_expression->pointAt(-1);
    try {
        if (!edited.expression.empty())
            check(edited);
    } catch (const ExpressionError& error) {
        const bool isHere = error.expression() == m_expression->text();
        m_expression->pointAt(isHere ? error.column() : -1);
        showStatus(error.problem(), true, isSound);
        return;
    } catch (const UsageError& error) {
        showStatus(error.message(), true, isSound);
        return;
    }
    if (!isSound || edited.expression.empty()) {
        showStatus(isSound ? QString() : elsewhere, true, isSound);
        return;
    }
    tryOut(CounterId(edited.id));
}

void DerivedDialog::tryOut(const CounterId& id)
{
    const auto trial = std::make_shared<Session>(session());
    dashboard().applyTo(*trial);
    const CounterIndex counter = trial->catalogue().find(id).value_or(CounterIndex{});
    const auto compute = [trial, counter](Progress& /*progress*/) { return trial->tally(counter, allTime); };
    const auto show = [this, trial, counter](const Task<Tally>& task) {
        const Tally all = task.error().isEmpty() ? task.result() : Tally();
        showStatus(all.isEmpty() ? tr("Its unit is %1. It has no value so far.")
                                       .arg(QString::fromStdString(symbol(trial->catalogue()[counter].plotted())))
                                 : tr("Over the session so far: %1").arg(formatReading(*trial, counter, all)),
                   false, true);
    };
    if (!m_trials.run(compute, show))
        showStatus(tr("Computing…"), false, true);
}

} // namespace countertop
