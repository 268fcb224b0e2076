#include "models/view/MarkerTableModel.h"

#include "acquisition/stream/StreamFormat.h"
#include "models/base/Quantity.h"
#include "models/base/Spreadsheet.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"

namespace countertop {

MarkerTableModel::MarkerTableModel(SessionEditor& editor, Queries queries, QObject* parent)
    : QAbstractTableModel(parent)
    , m_editor(editor)
    , m_queries(queries)
{
    connect(&editor, &SessionEditor::changed, this, &MarkerTableModel::reloadMarkers);
}

void MarkerTableModel::reload(const Selection& counters, bool showsTimeOfDay)
{
    m_showsTimeOfDay = showsTimeOfDay;
    const auto first = std::ranges::find_if(counters, [this](CounterIndex one) {
        return m_editor.session().catalogue()[one].total() == Measure{Unit::Joule};
    });
    m_power = first == counters.end() ? std::nullopt : std::optional(m_editor.session().catalogue()[*first].id);
    emit headerDataChanged(Qt::Horizontal, Energy, Power);
    reloadMarkers();
}

void MarkerTableModel::reloadMarkers()
{
    // Markers that arrive meanwhile must not end the user's typing.
    const std::span<const Marker> now = m_editor.session().markers();
    const bool onlyGrew = now.size() > m_markers.size() && std::ranges::equal(m_markers, now.first(m_markers.size()));
    const bool isReshaped = !onlyGrew && now.size() != m_markers.size();
    if (onlyGrew)
        beginInsertRows({}, rowCount(), static_cast<int>(now.size()) - 1);
    if (isReshaped)
        beginResetModel();
    m_markers.assign(now.begin(), now.end());
    if (onlyGrew)
        endInsertRows();
    if (isReshaped)
        endResetModel();
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

QString MarkerTableModel::spreadsheet(const std::vector<int>& rows) const
{
    const Session& session = m_editor.session();
    const bool isSimulated = session.catalogue().isSimulated();
    QString text = spreadsheetRow({tr("Name"), tr("Time [s]"), tr("Length [s]"), textCell(powerName() + " [J]"),
                                   textCell(powerName() + " [W]"), tr("Covered [s]")},
                                  isSimulated);
    for (int row = 0; row < rowCount(); ++row) {
        if (!rows.empty() && !std::ranges::binary_search(rows, row))
            continue;
        const Marker& marker = m_markers[row];
        // Unlike the table, this waits for what has yet to be read.
        const Tally power = powerIn(session, marker).value_or(Tally());
        text += spreadsheetRow({textCell(QString::fromStdString(marker.text)),
                                numberCell(toSeconds(marker.time - session.start().time)),
                                marker.isRange() ? numberCell(toSeconds(marker.length)) : QString(),
                                power.isEmpty() ? QString() : numberCell(power.integral), numberCell(power.mean()),
                                power.isEmpty() ? QString() : numberCell(toSeconds(power.covered))},
                               isSimulated);
    }
    return text;
}

int MarkerTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_markers.size());
}

int MarkerTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int{ColumnCount};
}

Qt::ItemFlags MarkerTableModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid() && index.column() <= Length);
}

QVariant MarkerTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::EditRole)
        return editableTextAt(markerAt(index.row()), index.column());
    return role == Qt::DisplayRole ? textAt(markerAt(index.row()), index.column()) : QVariant();
}

bool MarkerTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    // What is shown is rounded, and would move a marker that nobody meant to.
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    const Session& session = m_editor.session();
    const Marker before = markerAt(index.row());
    Marker after = before;
    const QString typed = value.toString().trimmed();
    const std::optional<Duration> time = parseClock(typed);
    if (index.column() == Name && !typed.isEmpty())
        after.text = typed.left(longestMarker).toStdString();
    else if (index.column() == Time)
        after.time = notation().parse(typed, before.time).value_or(before.time);
    else if (index.column() == Length && (time || typed.isEmpty()))
        after.length = time.value_or(0s);
    if (after == before || !session.range().contains({after.time, after.time}))
        return false;
    after.length = std::min(after.length, session.range().end - after.time);
    m_editor.replaceMarker(before, after);
    return true;
}

QVariant MarkerTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == Name ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Marker or range"), tr("Time"), tr("Length"), tr("Energy"), powerName()}.value(section);
}

std::optional<CounterIndex> MarkerTableModel::powerCounter() const
{
    return m_power ? m_editor.session().catalogue().find(*m_power) : std::nullopt;
}

OrPending<Tally> MarkerTableModel::powerIn(const Queries& queries, const Marker& marker) const
{
    const std::optional<CounterIndex> counter = powerCounter();
    return counter ? queries.tally(*counter, marker.range()) : Tally();
}

QString MarkerTableModel::powerName() const
{
    const Catalogue& catalogue = m_editor.session().catalogue();
    const std::optional<CounterIndex> counter = powerCounter();
    return counter ? onMachine(shownName(catalogue[*counter]), catalogue, catalogue[*counter].host) : tr("Power");
}

QString MarkerTableModel::textAt(const Marker& marker, int column) const
{
    if (column <= Time)
        return editableTextAt(marker, column).simplified();
    if (!marker.isRange())
        return {};
    if (column == Length)
        return formatLength(marker.length);
    const OrPending<Tally> answer = powerIn(m_queries, marker);
    if (!answer)
        return pendingSign;
    const Tally& power = *answer;
    if (column == Power || power.isEmpty())
        return formatValue(power.mean(), {Unit::Watt});
    const QString energy = formatValue(power.integral, {Unit::Joule});
    const double share = power.shareOf(marker.range());
    return share > 0.995 ? energy : tr("%1 in %2").arg(energy, formatLength(power.covered));
}

QString MarkerTableModel::editableTextAt(const Marker& marker, int column) const
{
    if (column == Name)
        return QString::fromStdString(marker.text);
    const Duration resolution = TimeNotation::resolutionFor(marker.length);
    if (column == Time)
        return notation().text(marker.time, resolution);
    return marker.isRange() ? formatClock(marker.length, resolution) : QString();
}

} // namespace countertop
