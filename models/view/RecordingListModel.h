#pragma once

#include "models/base/Task.h"
#include "models/view/RecordingSummary.h"

#include <QAbstractTableModel>
#include <QDateTime>

#include <vector>

namespace countertop {

/// The sessions in a folder, and some others. It keeps no file of its own, and looks at the disk only in the
/// background: first for the names, then for a summary of each, the newest first.
class RecordingListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Thumbnail, Name, Date, Length, Energy, Machine, Notes, ColumnCount };
    static constexpr int sortRole = Qt::UserRole + 1;

    /// Files that have not changed keep their rows. Nothing happens while the call before is still listing.
    void refresh(const QString& folder, const QStringList& otherPaths);
    bool isBusy() const { return m_lister.isBusy() || m_reader.isBusy(); }
    bool hasListed() const { return m_hasListed; }

    const QString& pathAt(int row) const { return m_rows.at(row).file.path; }
    /// Empty until it has been read.
    const std::optional<RecordingSummary>& summaryAt(int row) const { return m_rows.at(row).summary; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void listed();

private:
    struct File {
        QString path;
        qint64 bytes = 0;
        QDateTime changed;

        bool operator==(const File&) const = default;
    };

    struct Row {
        File file;
        std::optional<RecordingSummary> summary;
        bool isStale = true;
    };

    static std::vector<File> list(const QString& folder, const QStringList& otherPaths);
    void take(const std::vector<File>& files);
    void readSome();
    static QString textAt(const Row& row, int column);
    static QVariant sortKeyAt(const Row& row, int column);

    std::vector<Row> m_rows;
    bool m_hasListed = false;
    TaskQueue m_lister;
    TaskQueue m_reader;
};

} // namespace countertop
