#include "models/view/CounterTreeModel.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "models/view/Search.h"

namespace countertop {
namespace {

// A counter's index holds its group's row plus one; a group's holds this.
constexpr quintptr topLevelId = 0;

bool isCounterRow(const QModelIndex& index)
{
    return index.isValid() && index.internalId() != topLevelId;
}

} // namespace

CounterTreeModel::CounterTreeModel(const Viewport& viewport, const Selection& ticked)
    : m_viewport(viewport)
{
    reload(ticked);
}

void CounterTreeModel::reload(const Selection& ticked)
{
    beginResetModel();
    m_isTicked.assign(catalogue().size(), false);
    for (const CounterIndex counter : ticked)
        m_isTicked[position(counter)] = true;

    m_groups.clear();
    std::map<QString, std::size_t> rowOf;
    for (const CounterIndex counter : inDashboardOrder(catalogue(), catalogue().all())) {
        if (isWithdrawn(catalogue()[counter]))
            continue;
        const QString name = groupName(catalogue()[counter].group, catalogue()[counter].host);
        const auto [row, isNew] = rowOf.try_emplace(name, m_groups.size());
        if (isNew)
            m_groups.push_back({name, {}, {}});
        m_groups[row->second].counters.push_back(counter);
    }
    for (const Source& source : catalogue().sources) {
        if (source.problem)
            m_groups.push_back({groupName(source.name, source.host), {}, source});
    }
    countSlots();
    endResetModel();
}

void CounterTreeModel::refreshValues()
{
    // A view repaints all of itself for a range of cells. Live, only the ticked ones have values.
    constexpr int mostSingleCells = 48;
    const bool goesByCell = m_viewport.isLive() && std::ranges::count(m_isTicked, true) <= mostSingleCells;
    for (int row = 0; row < rowCount(); ++row) {
        const QModelIndex group = index(row, NameColumn);
        const int rows = rowCount(group);
        if (!goesByCell && rows > 0)
            emit dataChanged(index(0, ValueColumn, group), index(rows - 1, ValueColumn, group), {Qt::DisplayRole});
        for (int child = 0; goesByCell && child < rows; ++child) {
            const QModelIndex cell = index(child, ValueColumn, group);
            if (m_isTicked[position(groupOf(cell).counters[child])])
                emit dataChanged(cell, cell, {Qt::DisplayRole});
        }
    }
}

Selection CounterTreeModel::ticked() const
{
    Selection counters = catalogue().all();
    std::erase_if(counters, [this](CounterIndex counter) { return !m_isTicked[position(counter)]; });
    return counters;
}

void CounterTreeModel::setTicked(CounterIndex counter, bool isTicked)
{
    for (int row = 0; row < rowCount(); ++row) {
        const Selection& counters = m_groups[row].counters;
        if (const auto found = std::ranges::find(counters, counter); found != counters.end()) {
            setData(index(static_cast<int>(found - counters.begin()), NameColumn, index(row, NameColumn)),
                    isTicked ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
            return;
        }
    }
}

bool CounterTreeModel::hasSlots() const
{
    return std::ranges::any_of(m_groups, [](const Group& group) { return group.slotUse.has_value(); });
}

const Counter* CounterTreeModel::counterAt(const QModelIndex& index) const
{
    return isCounterRow(index) ? &catalogue()[groupOf(index).counters[index.row()]] : nullptr;
}

const Source* CounterTreeModel::unavailableSourceAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return nullptr;
    const std::optional<Source>& source = groupOf(index).unavailable;
    return source ? &*source : nullptr;
}

QModelIndex CounterTreeModel::indexOfUnavailable(const std::string& sourceId) const
{
    const auto group = std::ranges::find_if(
        m_groups, [&](const Group& one) { return one.unavailable && one.unavailable->id == sourceId; });
    return index(static_cast<int>(group - m_groups.begin()), NameColumn);
}

QModelIndex CounterTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : topLevelId);
}

QModelIndex CounterTreeModel::parent(const QModelIndex& child) const
{
    return isCounterRow(child) ? createIndex(static_cast<int>(child.internalId() - 1), NameColumn, topLevelId)
                               : QModelIndex();
}

int CounterTreeModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_groups.size());
    return isCounterRow(parent) || parent.column() != NameColumn ? 0
                                                                 : static_cast<int>(groupOf(parent).counters.size());
}

int CounterTreeModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags CounterTreeModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const bool hasTickBox = index.column() == NameColumn && !groupOf(index).unavailable;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (hasTickBox ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QVariant CounterTreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole && index.column() == ValueColumn)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    const Group& group = groupOf(index);
    return isCounterRow(index) ? counterData(group.counters[index.row()], index.column(), role)
                               : groupData(group, index.column(), role);
}

bool CounterTreeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const Selection& siblings = groupOf(index).counters;
    const Selection changed = isCounterRow(index) ? Selection{siblings[index.row()]} : siblings;
    const bool isTicked = value.toInt() != Qt::Unchecked;
    for (const CounterIndex counter : changed)
        m_isTicked[position(counter)] = isTicked;
    // A counter's limits come and go with it.
    for (const CounterIndex sibling : siblings) {
        if (catalogue()[sibling].limitOf == catalogue()[changed.front()].id)
            m_isTicked[position(sibling)] = isTicked;
    }

    const QModelIndex group = isCounterRow(index) ? index.parent() : index;
    // Other groups may draw on the same slots.
    countSlots();
    emit dataChanged(this->index(0, NameColumn), this->index(rowCount() - 1, ValueColumn));
    emit dataChanged(this->index(0, NameColumn, group), this->index(rowCount(group) - 1, ValueColumn, group));
    emit tickedChanged(changed.front(), isTicked);
    return true;
}

void CounterTreeModel::countSlots()
{
    const Selection all = m_viewport.isLive() ? catalogue().withOperands(ticked()) : Selection();
    for (Group& group : m_groups) {
        const bool isInUse = std::ranges::find_first_of(group.counters, all) != group.counters.end();
        group.slotUse = isInUse ? slotUseOf(catalogue(), group.counters, all) : std::nullopt;
    }
}

QString CounterTreeModel::describeSlots(const SlotUse& use, int role)
{
    if (role == Qt::DisplayRole)
        return (use.takeTurns ? tr("%1 in %2 slots") : tr("%1 of %2 slots")).arg(use.wanted).arg(use.slotCount);
    return use.takeTurns
               ? tr("The ticked counters do not all fit into the hardware at once. They take turns, and their "
                    "values are estimates (≈).")
               : tr("The ticked counters all fit into the hardware at once.");
}

QString CounterTreeModel::groupName(const Phrase& name, const std::string& host) const
{
    // The machine comes first, since a narrow tree cuts off the end.
    return host.empty() ? translated(name) : QString::fromStdString(host) + " · " + translated(name);
}

const CounterTreeModel::Group& CounterTreeModel::groupOf(const QModelIndex& index) const
{
    return m_groups.at(isCounterRow(index) ? index.internalId() - 1 : index.row());
}

QVariant CounterTreeModel::groupData(const Group& group, int column, int role) const
{
    if (column == NameColumn && (role == Qt::DisplayRole || role == WordFilter::searchRole))
        return group.name;
    if (group.unavailable)
        return role == Qt::DisplayRole ? tr("unavailable") : QVariant();

    const auto all = std::ssize(group.counters);
    const auto ticked = std::ranges::count_if(group.counters, [this](auto one) { return m_isTicked[position(one)]; });
    if (group.slotUse && (role == Qt::ToolTipRole || (column == ValueColumn && role == Qt::DisplayRole)))
        return describeSlots(*group.slotUse, role);
    if (column == ValueColumn && role == Qt::DisplayRole)
        return ticked > 0 && all > 1 ? tr("%1 of %2").arg(ticked).arg(all) : QString();
    if (column != NameColumn || role != Qt::CheckStateRole)
        return {};
    if (ticked == 0)
        return Qt::Unchecked;
    return ticked == all ? Qt::Checked : Qt::PartiallyChecked;
}

QVariant CounterTreeModel::counterData(CounterIndex counter, int column, int role) const
{
    const Counter& described = catalogue()[counter];
    const bool isTicked = m_isTicked[position(counter)];
    if (column == ValueColumn) {
        // A live counter is read only while it is ticked.
        const bool hasValue = role == Qt::DisplayRole && (isTicked || !m_viewport.isLive());
        return hasValue ? m_viewport.queries().format(counter, m_viewport.readout(counter)) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return shownName(described);
    case Qt::CheckStateRole:
        return isTicked ? Qt::Checked : Qt::Unchecked;
    case WordFilter::searchRole:
        return searchTextOf(described);
    default:
        return {};
    }
}

} // namespace countertop
