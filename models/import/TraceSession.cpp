#include "models/import/TraceSession.h"

#include "models/analysis/SpanShares.h"
#include "models/session/Annotations.h"
#include "models/spans/SpanTrack.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>

namespace countertop {

Imported emptyTraceOf(TimeRange range, std::optional<WallTime> zero, const QString& path, const QString& format,
                      const QStringList& notes)
{
    if (range.length() > std::chrono::years(10))
        throw Error(QCoreApplication::translate(
                        "Trace", "%1 lasts for more than ten years; check that its times are all on one clock.")
                        .arg(path));
    const WallTime written(std::chrono::milliseconds(QFileInfo(path).lastModified().toMSecsSinceEpoch()));
    const WallTime began = zero ? *zero + range.begin.time_since_epoch() : written - range.length();
    Session session({}, {range.begin, std::clamp(began, WallTime(), WallTime(Duration(1LL << 62)))}, range.end);
    session.attach(logsAttachment, QJsonArray{QJsonObject{{"file", QFileInfo(path).fileName()},
                                                          {"format", format},
                                                          {"notes", QJsonArray::fromStringList(notes)}}});
    return {.saved = {std::move(session), RecordingState::Finished, notes},
            .dating = zero ? LogDating::Dated : LogDating::Undated,
            .traceFormat = format};
}

Imported sessionOf(Trace trace, const QString& path, const QString& format)
{
    constexpr Timestamp start(1s);
    std::vector<Span>& spans = trace.spans.spans;
    trace.notes << describe(trace.spans.faults);
    if (spans.empty())
        throw Error(QCoreApplication::translate("Trace", "%1 has no spans; check that it is whole. %2")
                        .arg(path, trace.notes.join(' '))
                        .trimmed());
    std::ranges::stable_sort(spans, {}, [](const Span& span) { return span.range.end; });
    const TimeRange all{std::ranges::min(spans, &comesBefore).range.begin, spans.back().range.end};
    const Duration shift = start - all.begin;
    for (Span& span : spans)
        span.range = {span.range.begin + shift, span.range.end + shift};
    for (Marker& marker : trace.markers)
        marker.time = std::clamp(marker.time, all.begin, all.end) + shift;

    Imported imported =
        emptyTraceOf({start, all.end + shift}, trace.zero ? std::optional(*trace.zero - shift) : std::nullopt, path,
                     format, trace.notes);
    const auto track = std::make_shared<SpanTrack>();
    track->append(trace.spans);
    imported.saved.session.setSpans(track);
    imported.saved.session.addMarkers(trace.markers);
    if (trace.during) {
        imported.during = [during = trace.during, path, format](WallTime begin, WallTime end) {
            std::optional<Trace> part = during(begin, end);
            return part ? std::optional(sessionOf(std::move(*part), path, format)) : std::nullopt;
        };
    }
    return imported;
}

} // namespace countertop
