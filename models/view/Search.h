#pragma once

#include "acquisition/core/Counter.h"

#include <QSortFilterProxyModel>
#include <QStringList>

namespace countertop {

/// All that a counter may be looked for by: its name, id, device, group and machine, and what its unit measures.
QString searchTextOf(const Counter& counter);

/// Lets those rows through whose text has all the typed words, in any order, and the rows above them.
class WordFilter : public QSortFilterProxyModel {
public:
    /// Of the first column: all the text that a search looks at.
    static constexpr int searchRole = Qt::UserRole;

    WordFilter();

    void search(const QString& typed);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    QStringList m_words;
};

} // namespace countertop
