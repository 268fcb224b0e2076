#pragma once

#include "models/document/Queries.h"
#include "models/session/SessionEditor.h"
#include "models/view/TimeNotation.h"

#include <QAbstractTableModel>

namespace countertop {

/// A session's markers and named ranges, each range with the energy that it took. Name, time and length can be edited.
class MarkerTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Time, Length, Energy, Power, ColumnCount };

    MarkerTableModel(SessionEditor& editor, Queries queries, QObject* parent = nullptr);

    /// The energy is that of the first of `counters` that measures any.
    void reload(const Selection& counters, bool showsTimeOfDay = false);
    const Marker& markerAt(int row) const { return m_markers.at(row); }
    /// These rows, or all if none is given.
    QString spreadsheet(const std::vector<int>& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reloadMarkers();
    std::optional<CounterIndex> powerCounter() const;
    OrPending<Tally> powerIn(const Queries& queries, const Marker& marker) const;
    QString powerName() const;
    TimeNotation notation() const { return {m_editor.session().start(), m_showsTimeOfDay}; }
    QString textAt(const Marker& marker, int column) const;
    QString editableTextAt(const Marker& marker, int column) const;

    SessionEditor& m_editor;
    Queries m_queries;
    bool m_showsTimeOfDay = false;
    std::vector<Marker> m_markers;
    std::optional<CounterId> m_power; ///< No index, since logs that are read again get new ones.
};

} // namespace countertop
