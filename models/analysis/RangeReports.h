#pragma once

#include "models/analysis/Report.h"

#include <QJsonArray>

namespace countertop {

/// A report for each named range that lies wholly inside a range of a session.
class RangeReports {
    Q_DECLARE_TR_FUNCTIONS(countertop::RangeReports)

public:
    static constexpr std::size_t mostReported = 1000;

    struct Entry {
        QString name;
        Report report;
    };

    RangeReports(const Session& session, const Selection& counters, TimeRange range);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Empty unless there were too many.
    QString caveat() const;

    QJsonArray json() const;
    /// Without one that would only repeat the report of the whole range.
    QString text() const;

private:
    Timestamp m_start;
    TimeRange m_range;
    std::vector<Entry> m_entries;
    std::size_t m_leftOut = 0;
};

} // namespace countertop
