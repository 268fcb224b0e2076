#pragma once

#include "models/view/CounterTreeModel.h"
#include "models/view/Viewport.h"

#include <QAbstractItemModel>

#include <map>
#include <vector>

namespace countertop {

class SensorWatch;

/// Every sensor of a tab, under its device. Live, the figures are a SensorWatch's, and otherwise those of the time that
/// the tab's view reviews.
class SensorTableModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Now, Min, Max, Mean, Limit, Trend, ColumnCount };
    enum class Alarm : std::uint8_t { None, NearLimit, AtLimit };

    /// A sensor is ticked as it is in `ticks`. `watch` is null for a saved session.
    SensorTableModel(const Viewport& view, CounterTreeModel& ticks, const SensorWatch* watch);

    /// After the sensors have changed.
    void reload();
    void refreshValues();

    std::optional<CounterIndex> sensorAt(const QModelIndex& index) const;
    const Counter& counter(CounterIndex sensor) const { return session().catalogue()[sensor]; }
    Alarm alarmAt(const QModelIndex& index) const;
    const Outline& trendOf(CounterIndex sensor) const { return figuresOf(sensor).trend; }
    TimeRange trendRange() const;
    /// Whether a device has a row for each core, and nothing else.
    bool isOfCores(int deviceRow) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Device {
        QString name;
        Selection sensors;
    };

    struct Figures {
        OrPending<Tally> now;
        OrPending<Tally> all;
        std::optional<double> limit; ///< The lowest.
        Outline trend;
    };

    const Session& session() const;
    Queries queries() const;
    OrPending<Tally> lastOf(CounterIndex counter) const;
    /// Worked out when a row is first looked at after a refresh.
    const Figures& figuresOf(CounterIndex sensor) const;
    QString textAt(CounterIndex sensor, int column) const;

    const Viewport& m_view;
    CounterTreeModel& m_ticks;
    const SensorWatch* m_watch;
    std::vector<Device> m_devices;
    std::map<CounterId, Selection> m_limitsOf;
    mutable std::map<CounterIndex, Figures> m_figures;
};

} // namespace countertop
