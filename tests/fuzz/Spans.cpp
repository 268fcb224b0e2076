#include "models/base/Error.h"
#include "models/compare/SpanFigures.h"
#include "models/import/TraceSession.h"
#include "models/import/traces/ChromeTrace.h"
#include "models/import/traces/NinjaLog.h"
#include "models/spans/OutputSpans.h"
#include "models/spans/SpanRecords.h"
#include "models/spans/SpanRows.h"
#include "tests/fuzz/Targets.h"

#include <sstream>

namespace countertop::fuzz {

void checkSpans(const Session& session)
{
    if (!session.spans())
        return;
    Timestamp latest = Timestamp::min();
    session.spans()->forEach(allTime, [&](const Span& span, const SpanList& /*list*/) {
        expect(!span.range.isEmpty() && std::exchange(latest, span.range.begin) <= span.range.begin,
               "spans come in order");
    });
    const TimeRange range = session.range();
    for (const SpanRows::Thread& thread :
         SpanRows::of(*session.spans(), range, std::max(range.length() / 50, 1ns)).threads)
        expect(!thread.rows.front().empty(), "a thread has a first row");
    const SpanShares shares = spanSharesIn(session, range);
    expect(shares.isEmpty() || (!shares.text().isEmpty() && !shares.addedTo({}).isEmpty()), "spans are listed");
}

void readTrace(const QByteArray& input)
{
    std::istringstream text(input.toStdString());
    try {
        Trace trace = input.startsWith('#') ? readNinjaLog(text, "input") : readChromeTrace(text, "input");
        checkSession(sessionOf(std::move(trace), "input", "any").saved.session, input);
    } catch (const Error& error) {
        expect(!error.message().isEmpty(), "a refusal says why");
    }
}

/// The same bytes are a program's records and its output.
void readSpanRecords(const QByteArray& input)
{
    const TimeRange range{Timestamp(), Timestamp(Duration(1LL << 61))};
    SpanRecords records;
    expect(input.size() - records.read(viewOf(input), range) < 40 + longestSpanName, "no more than a record waits");
    records.finish();

    static const LinePatterns patterns{QRegularExpression("^M(?<time>.*)"), QRegularExpression("^B(.*)"),
                                       QRegularExpression("^E(.*)"), QRegularExpression("^U(.*)")};
    OutputSpans lines(patterns);
    std::string unended;
    lines.read(viewOf(input), unended, Timestamp(1s));
    lines.endCommand(Timestamp(2s));

    Session session({}, {range.begin, {}}, range.end);
    session.append({.spans = {records.spans().take(), lines.takeSpans()}, .watched = range});
    checkSession(session, input);
}

QList<QByteArray> spanRecordSeeds()
{
    const auto record = [](char kind, char time, const QByteArray& name) {
        QByteArray bytes = "CTS\xF1" + QByteArray(36, 0) + name;
        bytes[4] = kind;
        bytes[6] = static_cast<char>(name.size());
        bytes[10] = time;
        return bytes;
    };
    return {record(3, 0, "worker") + record(1, 1, "outer") + record(1, 2, "inner") + record(2, 3, {}) +
                record(4, 4, {}),
            "Bload\nU12\nM0.5\nEload\nBopen\n"};
}

} // namespace countertop::fuzz
