#include "models/view/RecordingListModel.h"

#include "models/base/Quantity.h"
#include "models/base/TimeText.h"
#include "models/document/Queries.h"
#include "models/view/Search.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <map>
#include <utility>

namespace countertop {
namespace {

// Each arrival sorts and repaints the list.
constexpr std::size_t summariesAtOnce = 16;

} // namespace

void RecordingListModel::refresh(const QString& folder, const QStringList& otherPaths)
{
    if (!m_lister.isBusy()) {
        m_lister.start([folder, otherPaths](Progress& /*progress*/) { return list(folder, otherPaths); },
                       [this](const Task<std::vector<File>>& task) { take(task.result()); });
    }
}

std::vector<RecordingListModel::File> RecordingListModel::list(const QString& folder, const QStringList& otherPaths)
{
    QFileInfoList found = QDir(folder).entryInfoList({"*.ctop"}, QDir::Files, QDir::Unsorted);
    for (const QString& path : otherPaths) {
        if (path.endsWith(".ctop") && QFileInfo(path).isFile())
            found << QFileInfo(path);
    }
    std::map<QString, File> byRealPath;
    for (const QFileInfo& file : std::as_const(found)) {
        // A recording grows in its log.
        const QFileInfo log(file.filePath() + "-wal");
        byRealPath.try_emplace(
            file.canonicalFilePath(),
            File{file.absoluteFilePath(), file.size(), log.size() > 0 ? log.lastModified() : file.lastModified()});
    }
    std::vector<File> files;
    files.reserve(byRealPath.size());
    for (auto& [path, file] : byRealPath)
        files.push_back(std::move(file));
    return files;
}

void RecordingListModel::take(const std::vector<File>& files)
{
    std::map<QString, File> unplaced;
    for (const File& file : files)
        unplaced[file.path] = file;
    for (int row = rowCount() - 1; row >= 0; --row) {
        Row& known = m_rows[row];
        if (const auto fresh = unplaced.extract(known.file.path)) {
            const bool isRunning = known.summary && known.summary->state == RecordingState::InProgress;
            known.isStale = std::exchange(known.file, fresh.mapped()) != fresh.mapped() || isRunning || known.isStale;
            continue;
        }
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
    }
    if (!unplaced.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(unplaced.size()) - 1);
        const auto added = static_cast<std::ptrdiff_t>(m_rows.size());
        for (auto& [path, file] : unplaced)
            m_rows.push_back({std::move(file), std::nullopt});
        std::ranges::sort(m_rows.begin() + added, m_rows.end(), std::greater(),
                          [](const Row& row) { return row.file.changed; });
        endInsertRows();
    }
    m_hasListed = true;
    readSome();
    emit listed();
}

void RecordingListModel::readSome()
{
    if (m_reader.isBusy())
        return;
    QStringList paths;
    for (auto row = m_rows.begin(); row != m_rows.end() && std::cmp_less(paths.size(), summariesAtOnce); ++row) {
        if (std::exchange(row->isStale, false))
            paths << row->file.path;
    }
    if (paths.isEmpty())
        return;

    using Summaries = std::map<QString, RecordingSummary>;
    const auto summarise = [paths](Progress& progress) {
        Summaries summaries;
        for (auto path = paths.begin(); path != paths.end() && !progress.isCancelled(); ++path)
            summaries[*path] = RecordingSummary::ofFile(*path);
        return summaries;
    };
    m_reader.start(summarise, [this](const Task<Summaries>& task) {
        for (int row = 0; row < rowCount(); ++row) {
            if (const auto summary = task.result().find(pathAt(row)); summary != task.result().end()) {
                m_rows[row].summary = summary->second;
                emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
            }
        }
        readSome();
    });
}

int RecordingListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RecordingListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int{ColumnCount};
}

QVariant RecordingListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return textAt(row, index.column());
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case WordFilter::searchRole:
        return QStringList{textAt(row, Name), textAt(row, Date), textAt(row, Machine), textAt(row, Notes)}.join('\n');
    case sortRole:
        return sortKeyAt(row, index.column());
    default:
        return {};
    }
}

QVariant RecordingListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == Length || section == Energy ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (role == Qt::InitialSortOrderRole)
        return section >= Date && section <= Energy ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{QString(), tr("Name"), tr("Recorded"), tr("Length"), tr("Energy"), tr("Machine"), tr("Notes")}
        .value(section);
}

QString RecordingListModel::textAt(const Row& row, int column)
{
    if (column <= Name)
        return column == Name ? QFileInfo(row.file.path).completeBaseName() : QString();
    if (!row.summary)
        return column == Date ? pendingSign : QString();
    const RecordingSummary& summary = *row.summary;
    if (!summary.error.isEmpty())
        return column == Notes ? summary.error : QString();
    switch (column) {
    case Date:
        return toDateTime(summary.start).toString("yyyy-MM-dd hh:mm");
    case Length:
        return summary.hasTimes ? formatLength(summary.range.length()) : QString();
    case Energy:
        return (summary.isEnergyPartial ? "≥ " : "") + formatValue(summary.joules, {Unit::Joule});
    case Machine:
        return summary.machine;
    default:
        if (summary.state == RecordingState::Finished)
            return summary.notes;
        return ((summary.state == RecordingState::InProgress ? tr("Being recorded.") : tr("Interrupted.")) + ' ' +
                summary.notes)
            .trimmed();
    }
}

QVariant RecordingListModel::sortKeyAt(const Row& row, int column)
{
    const bool isRead = row.summary && row.summary->error.isEmpty();
    if (column == Date || column == Thumbnail)
        return row.summary && isRead ? qint64{row.summary->start.time_since_epoch() / 1ms}
                                     : row.file.changed.toMSecsSinceEpoch();
    if (column == Length)
        return row.summary ? toSeconds(row.summary->range.length()) : -1;
    if (column == Energy)
        return row.summary ? row.summary->joules.value_or(-1) : -1;
    return textAt(row, column).toLower();
}

} // namespace countertop
