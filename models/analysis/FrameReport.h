#pragma once

#include "models/analysis/FrameStatistics.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace countertop {

/// The part of a report that is about frames.
class FrameReport {
    Q_DECLARE_TR_FUNCTIONS(countertop::FrameReport)

public:
    FrameReport(const Session& session, const Selection& counters, TimeRange range, const std::stop_token& stop = {});

    bool isEmpty() const { return m_programs.empty(); }
    QJsonArray json() const;
    static QJsonObject jsonOf(const FrameStatistics& program, const QString& id);
    /// A heading and a row for each program; nothing without frames.
    std::vector<QStringList> table() const;
    QString text() const;

private:
    std::vector<FrameStatistics> m_programs;
    QStringList m_ids;
};

} // namespace countertop
