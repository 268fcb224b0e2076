#include "models/view/SensorTableModel.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/Roles.h"
#include "models/base/Quantity.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "models/live/SensorWatch.h"
#include "models/session/Reading.h"
#include "models/view/Search.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr double shareOfLimitThatIsNear = 0.9;
constexpr int piecesInTrend = 60;

SensorTableModel::Alarm alarmOf(const Counter& counter, std::optional<double> value, std::optional<double> limit)
{
    using enum SensorTableModel::Alarm;
    if (counter.role == Role::Throttle)
        return value > 0 ? NearLimit : None;
    if (!value || !limit || *limit <= 0 || *value < *limit * shareOfLimitThatIsNear)
        return None;
    return *value >= *limit ? AtLimit : NearLimit;
}

} // namespace

SensorTableModel::SensorTableModel(const Viewport& view, CounterTreeModel& ticks, const SensorWatch* watch)
    : m_view(view)
    , m_ticks(ticks)
    , m_watch(watch)
{
    reload();
}

void SensorTableModel::reload()
{
    const Catalogue& catalogue = session().catalogue();
    std::vector<Device> devices;
    std::map<QString, std::size_t> rowOf;
    m_limitsOf.clear();
    for (const CounterIndex sensor :
         inDashboardOrder(catalogue, m_watch != nullptr ? m_watch->sensors() : catalogue.all())) {
        const Counter& described = catalogue[sensor];
        if (described.limitOf)
            m_limitsOf[*described.limitOf].push_back(sensor);
        if (described.limitOf || isWithdrawn(described))
            continue;
        const QString name =
            onMachine(translated(described.device.value_or(described.group)), catalogue, described.host);
        const auto [row, isNew] = rowOf.try_emplace(name, devices.size());
        if (isNew)
            devices.push_back({name, {}});
        devices[row->second].sensors.push_back(sensor);
    }

    // The same rows keep the user's place among them.
    const auto keyOf = [](const Device& device) { return std::tie(device.name, device.sensors); };
    if (!std::ranges::equal(devices, m_devices, {}, keyOf, keyOf)) {
        beginResetModel();
        m_devices = std::move(devices);
        m_figures.clear();
        endResetModel();
    }
    refreshValues();
}

void SensorTableModel::refreshValues()
{
    m_figures.clear();
    for (int row = 0; row < rowCount(); ++row) {
        const QModelIndex device = index(row, Name);
        emit dataChanged(index(0, Name, device), index(rowCount(device) - 1, Trend, device), {Qt::DisplayRole});
    }
}

std::optional<CounterIndex> SensorTableModel::sensorAt(const QModelIndex& index) const
{
    // A sensor's index holds its device's row plus one.
    if (!index.isValid() || index.internalId() == 0)
        return std::nullopt;
    return m_devices.at(index.internalId() - 1).sensors.at(index.row());
}

SensorTableModel::Alarm SensorTableModel::alarmAt(const QModelIndex& index) const
{
    const std::optional<CounterIndex> sensor = sensorAt(index);
    if (!sensor || (index.column() != Now && index.column() != Max))
        return Alarm::None;
    const Figures& figures = figuresOf(*sensor);
    const Tally samples = (index.column() == Now ? figures.now : figures.all).value_or(Tally());
    return alarmOf(counter(*sensor), index.column() == Now || samples.isEmpty() ? samples.mean() : samples.max,
                   figures.limit);
}

TimeRange SensorTableModel::trendRange() const
{
    const Timestamp end = session().range().end;
    return m_watch != nullptr ? TimeRange{end - SensorWatch::history, end} : m_view.reviewed();
}

bool SensorTableModel::isOfCores(int deviceRow) const
{
    return std::ranges::all_of(m_devices.at(deviceRow).sensors,
                               [this](CounterIndex one) { return isPerCoreRole(counter(one).role); });
}

QModelIndex SensorTableModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex SensorTableModel::parent(const QModelIndex& child) const
{
    return sensorAt(child) ? index(static_cast<int>(child.internalId() - 1), Name) : QModelIndex();
}

int SensorTableModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_devices.size());
    return sensorAt(parent) || parent.column() != Name ? 0
                                                       : static_cast<int>(m_devices.at(parent.row()).sensors.size());
}

int SensorTableModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags SensorTableModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, sensorAt(index) && index.column() == Name);
}

QVariant SensorTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    const std::optional<CounterIndex> sensor = sensorAt(index);
    if (!sensor)
        return role == Qt::DisplayRole && index.column() == Name ? m_devices.at(index.row()).name : QVariant();
    if (role == Qt::DisplayRole)
        return textAt(*sensor, index.column());
    if (role == Qt::CheckStateRole && index.column() == Name)
        return m_ticks.isTicked(*sensor) ? Qt::Checked : Qt::Unchecked;
    if (role == WordFilter::searchRole)
        return searchTextOf(counter(*sensor));
    if (role == Qt::AccessibleDescriptionRole && alarmAt(index) != Alarm::None)
        return alarmAt(index) == Alarm::AtLimit ? tr("at its limit") : tr("near its limit");
    return {};
}

bool SensorTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const std::optional<CounterIndex> sensor = sensorAt(index);
    if (!sensor || role != Qt::CheckStateRole)
        return false;
    m_ticks.setTicked(*sensor, value.toInt() != Qt::Unchecked);
    emit dataChanged(index, index, {role});
    return true;
}

QVariant SensorTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == Name || section == Trend ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role != Qt::DisplayRole)
        return {};
    const bool isLive = m_watch != nullptr;
    return QStringList{tr("Sensor"), isLive ? tr("Now") : tr("At end"),        tr("Min"), tr("Max"), tr("Mean"),
                       tr("Limit"),  isLive ? tr("Last minute") : tr("Course")}
        .value(section);
}

const Session& SensorTableModel::session() const
{
    return m_watch != nullptr ? m_watch->session() : m_view.session();
}

Queries SensorTableModel::queries() const
{
    return m_watch != nullptr ? Queries(m_watch->session()) : m_view.queries();
}

OrPending<Tally> SensorTableModel::lastOf(CounterIndex counter) const
{
    return m_watch != nullptr ? m_watch->latest(counter)
                              : queries().atEdge(counter, m_view.reviewed(), &TimeRange::end);
}

const SensorTableModel::Figures& SensorTableModel::figuresOf(CounterIndex sensor) const
{
    const auto [known, isNew] = m_figures.try_emplace(sensor);
    Figures& figures = known->second;
    if (!isNew)
        return figures;
    const TimeRange range = trendRange();
    figures.now = lastOf(sensor);
    figures.all = m_watch != nullptr ? m_watch->sinceReset(sensor) : queries().tally(sensor, range);
    figures.trend = queries().outline(sensor, range, std::max(range.length() / piecesInTrend, 1ns)).value_or(Outline());

    const Counter& described = counter(sensor);
    const auto limits = m_limitsOf.find(described.parts.size() == 1 ? described.parts.front() : described.id);
    for (const CounterIndex limit : limits != m_limitsOf.end() ? limits->second : Selection()) {
        if (const std::optional<double> value = lastOf(limit).value_or(Tally()).mean())
            figures.limit = std::min(figures.limit.value_or(*value), *value);
    }
    return figures;
}

QString SensorTableModel::textAt(CounterIndex sensor, int column) const
{
    if (column == Name || column == Trend)
        return column == Name ? shownName(counter(sensor)) : QString();
    const Figures& figures = figuresOf(sensor);
    const Measure measure = counter(sensor).plotted();
    if (column == Limit)
        return figures.limit ? formatValue(figures.limit, measure) : QString();
    if (column == Now || column == Mean || !figures.all || figures.all->isEmpty())
        return queries().format(sensor, column == Now ? figures.now : figures.all);
    return formatValue(column == Min ? figures.all->min : figures.all->max, measure);
}

} // namespace countertop
