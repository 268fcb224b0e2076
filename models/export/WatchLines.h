#pragma once

#include "models/session/Session.h"

#include <QCoreApplication>

namespace countertop {

/// Turns a growing session into a line for each interval. A line waits for slow sensors and other machines, so that a
/// dash is a gap and never a sample on its way.
class WatchLines {
    Q_DECLARE_TR_FUNCTIONS(countertop::WatchLines)

public:
    enum class Style : std::uint8_t {
        Terminal, ///< With prefixes and units, and the headings again and again.
        Pipe,     ///< Plain numbers in base units under one line of headings; white space parts the fields.
    };

    /// The session must outlive it.
    WatchLines(const Session& session, Selection columns, Duration interval, Style style);

    /// Those that have become complete. `isLast` waits for nothing more.
    QString take(bool isLast = false);

private:
    Timestamp endOfLine() const;
    bool isAwaited(CounterIndex counter, Timestamp end) const;
    Timestamp endOfGap() const;
    QString headings() const;
    QString line(TimeRange range) const;
    QString aligned(const QStringList& cells) const;

    const Session& m_session;
    Selection m_columns;
    Selection m_measured;
    Duration m_interval;
    Style m_style;
    QStringList m_headings;
    Timestamp m_next;
    std::int64_t m_lineCount = 0;
};

} // namespace countertop
