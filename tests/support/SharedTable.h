#pragma once

#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"

#include <QFile>
#include <QMap>

namespace countertop::test {

using SharedRow = QMap<QString, QString>;

/// A table of tab-separated cells that lies beside the project, by its headings; empty if it is not there.
inline QList<SharedRow> sharedTable(const QString& name)
{
    QFile file(sharedDataPath(name));
    const QStringList lines =
        QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split('\n', Qt::SkipEmptyParts);
    const QStringList headings = lines.value(0).split('\t');
    QList<SharedRow> rows;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split('\t');
        SharedRow& row = rows.emplace_back();
        for (qsizetype i = 0; i < headings.size(); ++i)
            row[headings[i]] = cells.value(i);
    }
    return rows;
}

} // namespace countertop::test
