#pragma once

#include "models/view/SlotUse.h"
#include "models/view/Viewport.h"

#include <QAbstractItemModel>

namespace countertop {

/// A session's counters by group, with tick boxes and values, and after them the sources that cannot be read.
class CounterTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ValueColumn, ColumnCount };

    CounterTreeModel(const Viewport& viewport, const Selection& ticked);

    /// After the session's catalogue has changed.
    void reload(const Selection& ticked);
    void refreshValues();

    Selection ticked() const;
    bool isTicked(CounterIndex counter) const
    {
        return position(counter) < m_isTicked.size() && m_isTicked[position(counter)];
    }
    /// As a click on its box does.
    void setTicked(CounterIndex counter, bool isTicked);

    /// Whether any group tells how many of its slots are in use.
    bool hasSlots() const;
    /// What a row stands for; null if it is something else.
    const Counter* counterAt(const QModelIndex& index) const;
    const Source* unavailableSourceAt(const QModelIndex& index) const;
    QModelIndex indexOfUnavailable(const std::string& sourceId) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Of a whole group, this is the first counter.
    void tickedChanged(CounterIndex counter, bool isTicked);

private:
    struct Group {
        QString name;
        Selection counters;
        std::optional<Source> unavailable;
        std::optional<SlotUse> slotUse;
    };

    const Catalogue& catalogue() const { return m_viewport.session().catalogue(); }
    void countSlots();
    static QString describeSlots(const SlotUse& use, int role);
    QString groupName(const Phrase& name, const std::string& host) const;
    const Group& groupOf(const QModelIndex& index) const;
    QVariant groupData(const Group& group, int column, int role) const;
    QVariant counterData(CounterIndex counter, int column, int role) const;

    const Viewport& m_viewport;
    std::vector<Group> m_groups;
    std::vector<bool> m_isTicked;
};

} // namespace countertop
