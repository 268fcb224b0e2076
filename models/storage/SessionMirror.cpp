#include "models/storage/SessionMirror.h"

#include "models/base/Error.h"

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr int ticksInOneCommit = 1000;

bool isMarkerBefore(const Marker& one, const Marker& other)
{
    return std::tie(one.time, one.length, one.text) < std::tie(other.time, other.length, other.text);
}

} // namespace

SessionMirror::SessionMirror(QString path, Overwrite overwrite, Selection listed, Duration interval)
    : m_path(std::move(path))
    , m_overwrite(overwrite)
    , m_listed(std::move(listed))
    , m_interval(interval)
{
}

void SessionMirror::update(const Session& session)
{
    try {
        if (!m_hasFailed)
            catchUp(session);
    } catch (const Error& error) {
        // Whatever has taken its name stays.
        if (dynamic_cast<const RecordingFileGone*>(&error) != nullptr)
            m_overwrite = Overwrite::No;
        m_hasFailed = true;
        m_writer.reset();
        throw;
    }
}

void SessionMirror::finish(const Session& session)
{
    try {
        update(session);
        if (m_writer) {
            std::exchange(m_writer, nullptr)->finish();
            return;
        }
    } catch (const Error& error) {
        spdlog::warn("Writing the session anew, after: {}", error.what());
    }
    SessionWriter::save(session, m_path, m_overwrite, m_listed);
}

void SessionMirror::catchUp(const Session& session)
{
    if (!m_writer) {
        m_writer = SessionWriter::startRecording(m_path, m_overwrite, session.catalogue(), m_listed);
        m_overwrite = Overwrite::Yes;
        m_writer->setStart(session.start());
        m_end = session.start().time;
    }
    m_writer->setCatalogue(session.catalogue());

    std::vector<ProcessSlice> slices;
    if (session.processes()) {
        session.processes()->forEach({m_end, Timestamp::max()},
                                     [&](const ProcessSlice& slice) { slices.push_back(slice); });
    }
    appendSamples(session);
    m_writer->append({}, m_end, slices);
    if (session.spans())
        m_writer->writeSpans(*session.spans());
    if (session.stacks())
        m_writer->writeStacks(*session.stacks());
    // Last, so that it never names a range whose samples are missing.
    m_writer->edit(changesIn(session));
}

void SessionMirror::appendSamples(const Session& session)
{
    m_counterEnds.resize(session.catalogue().size(), session.start().time);
    do {
        m_end = std::min(m_end + ticksInOneCommit * m_interval, session.range().end);
        std::vector<Record> records;
        for (const CounterIndex counter : session.catalogue().all()) {
            if (session.catalogue()[counter].derivation)
                continue;
            Timestamp& end = m_counterEnds[position(counter)];
            for (SampleReader reader(session.series(counter), {end, m_end}); !reader.atEnd(); reader.advance()) {
                const Sample& sample = reader.current();
                records.push_back({counter, false, sample, session.estimates(counter).touches(sample.span)});
                end = sample.span.end;
            }
        }
        // Tick by tick, as a recording gets them.
        std::ranges::stable_sort(records, {}, [](const Record& one) { return one.sample.span.end; });
        m_writer->append(records, m_end);
    } while (m_end < session.range().end);
}

SessionEdit SessionMirror::changesIn(const Session& session)
{
    std::vector<Marker> markers(session.markers().begin(), session.markers().end());
    std::ranges::sort(markers, isMarkerBefore);
    SessionEdit edit;
    std::ranges::set_difference(m_markers, markers, std::back_inserter(edit.removed), isMarkerBefore);
    std::ranges::set_difference(markers, m_markers, std::back_inserter(edit.added), isMarkerBefore);
    m_markers = std::move(markers);

    edit.attachments = attachmentChanges(std::exchange(m_attachments, session.attachments()), session.attachments());
    return edit;
}

} // namespace countertop
