#pragma once

#include "models/spans/SpanTrack.h"
#include "tests/support/Sessions.h"

#include <QJsonArray>
#include <QStringList>

namespace countertop::test {

struct MadeSpan {
    std::string name;
    Duration begin;
    Duration end;
    double units = 0;
    std::string thread = "main";
};

inline void giveSpans(Session& session, const std::vector<MadeSpan>& spans)
{
    SpanListBuilder list;
    for (const MadeSpan& span : spans)
        list.add({between(span.begin, span.end), span.units}, span.name, {{}, span.thread});
    session.append({.spans = {list.take()}, .watched = session.range()});
}

/// `power/cpu` with these watts, each for a second, in samples of 10 ms. A negative one is a gap.
inline Session sessionWithWatts(const std::vector<double>& watts)
{
    Session session = makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule, Role::Headline)});
    std::vector<Record> records;
    for (int step = 0; step < 100 * std::ssize(watts); ++step) {
        if (watts[step / 100] >= 0)
            records.push_back(record(0, step * 10ms, (step + 1) * 10ms, watts[step / 100] / 100));
    }
    session.append(records, at(std::ssize(watts) * 1s));
    return session;
}

/// "thread: name 0-2.5 units", in milliseconds from `zero`, with a "?" after one that never ended.
inline QString spelled(const Span& span, const SpanList& list, Timestamp zero)
{
    const auto milliseconds = [&](Timestamp time) { return QString::number(toSeconds(time - zero) * 1e3, 'g', 12); };
    return QString::fromStdString(titleOf(list.threads[span.thread]) + ": " + list.names[span.name]) + ' ' +
           milliseconds(span.range.begin) + '-' + milliseconds(span.range.end) +
           (span.units > 0 ? ' ' + QString::number(span.units) : QString()) +
           (span.form == Span::Form::Unfinished ? "?" : "");
}

inline QString spelled(const SpanList& list, Timestamp zero = at(0s))
{
    QStringList all;
    for (const Span& span : list.spans)
        all << spelled(span, list, zero);
    return all.join(", ");
}

inline QJsonObject spanNamed(const QJsonObject& report, const QString& name)
{
    for (const auto& span : report["spans"].toArray()) {
        if (span.toObject()["name"] == name)
            return span.toObject();
    }
    return {};
}

/// By its first meter; NaN if there is none.
inline double joulesOf(const QJsonObject& report, const QString& name, const char* figure)
{
    return spanNamed(report, name).value("energy")[0][figure].toDouble(std::nan(""));
}

inline QString spansOf(const Session& session)
{
    QStringList all;
    if (session.spans())
        session.spans()->forEach(
            allTime, [&](const Span& span, const SpanList& list) { all << spelled(span, list, session.start().time); });
    return all.join(", ");
}

} // namespace countertop::test
