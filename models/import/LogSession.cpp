#include "models/import/LogSession.h"

#include "acquisition/core/Roles.h"
#include "acquisition/sampling/HeadlineCombiner.h"
#include "models/base/Heading.h"
#include "models/base/Language.h"
#include "models/base/Slug.h"
#include "models/base/TimeText.h"
#include "models/import/FirstView.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/parsing/LogText.h"
#include "models/import/table/TableFormat.h"
#include "models/session/Annotations.h"

#include <QFileInfo>
#include <QJsonArray>

namespace countertop {
namespace {

Phrase verbatimPhrase(const std::string& text)
{
    return {"%1", {text}};
}

Phrase groupByMeasure(const Counter& counter)
{
    if (counter.isState())
        return Phrase::tr("States");
    const std::string key = keyOf(counter.name.english());
    if (counter.role == Role::Frames || isFrameRateKey(key) || isFrameTimeKey(key))
        return Phrase::tr("Frames");
    switch (counter.plotted().unit) {
    case Unit::Watt:
        return Phrase::tr("Power");
    case Unit::Hertz:
        return Phrase::tr("Clocks");
    case Unit::Byte:
        return Phrase::tr("Memory and data");
    case Unit::Second:
        return Phrase::tr("Times");
    case Unit::Volt:
        return Phrase::tr("Voltages");
    case Unit::Ampere:
        return Phrase::tr("Currents");
    case Unit::Celsius:
        return Phrase::tr("Temperatures");
    case Unit::Percent:
        return Phrase::tr("Loads and shares");
    case Unit::Rpm:
        return Phrase::tr("Fans");
    default:
        return Phrase::tr("Other");
    }
}

} // namespace

LogSession::LogSession(LogBuilder& builder, const LogFormat& format)
    : m_builder(&builder)
    , m_format(&format)
{
}

CounterId LogSession::idOf(const LogBuilder::Column& column)
{
    std::string id = column.described.id;
    if (id.empty()) {
        const std::string track = slugOf(m_builder->m_tracks[column.track].name);
        const std::string name = slugOf(splitHeading(column.described.heading).name);
        id = std::string(m_format->id) + '/' + (track.empty() ? "" : track + '/') + (name.empty() ? "column" : name);
    }
    // The second "Fan" must not take the id of a "Fan 2".
    CounterId free(m_uniqueNames.numbered(id));
    while (!m_columnOf.try_emplace(free, m_ids.size()).second)
        free = CounterId(m_uniqueNames.numbered(id));
    return free;
}

bool LogSession::hasUsedInterval() const
{
    const auto hasGuessed = [](const LogBuilder::Track& track) { return track.queue.hasUsedInterval(); };
    return m_builder->m_untimedInterval || std::ranges::any_of(m_builder->m_tracks, hasGuessed);
}

std::optional<Phrase> LogSession::intervalCaveat() const
{
    if (m_builder->m_options.interval || !hasUsedInterval())
        return std::nullopt;
    const Untranslated forFiles;
    return Phrase::tr("The log does not say how long a row lasts, so its totals and rates assume %1; give the true "
                      "time with --interval.")
        .arg(formatLength(m_builder->m_untimedInterval.value_or(1s)).toStdString());
}

Counter LogSession::describe(std::size_t index) const
{
    const LogBuilder::Column& column = m_builder->m_columns[index];
    const LogColumn& described = column.described;
    const std::string& track = m_builder->m_tracks[column.track].name;
    Counter counter{.id = m_ids[index],
                    .name = verbatimPhrase(described.heading),
                    .description =
                        Phrase::tr("“%1” in a log of %2.").arg(described.heading).arg(std::string(m_format->name)),
                    .kind = column.kind(),
                    .unit = column.unit.unit,
                    .source = std::string(m_format->id),
                    .caveat = described.caveat};
    if (described.containedIn)
        counter.containedIn = m_ids.at(static_cast<std::size_t>(*described.containedIn));
    if (column.meaning == Meaning::Limit) {
        counter.limitOf =
            described.limitOf ? m_ids.at(static_cast<std::size_t>(*described.limitOf)) : CounterId(counter.source);
    }
    // A log may give a column a unit that its name does not suggest, and so may the user.
    counter.role = described.role;
    if (!suitsItsRole(counter))
        counter.role = Role::None;
    if (counter.isState() != (column.meaning == Meaning::State) && counter.role != Role::Headline)
        counter.role = counter.isState() ? Role::None : Role::State;
    const std::string& group = described.group.empty() ? track : described.group;
    counter.group = group.empty() ? groupByMeasure(counter) : verbatimPhrase(group);
    return counter;
}

std::vector<Headline> LogSession::headlinesOf(const Catalogue& columns, std::span<const std::size_t> indices) const
{
    Selection present;
    Selection cpuLoads;
    for (const CounterIndex counter : columns.all()) {
        const LogBuilder::Column& column = m_builder->m_columns[indices[position(counter)]];
        if (column.hasOnlyZeros && !column.described.isZeroAReading)
            continue;
        present.push_back(counter);
        if (column.described.isCpuLoad && columns[counter].plotted() == Measure{Unit::Percent})
            cpuLoads.push_back(counter);
    }
    std::vector<Headline> headlines = planHeadlines(columns, present);
    if (cpuLoads.size() == 1) {
        Counter load = cpuLoadCounter();
        load.source = m_format->id;
        load.parts = {columns[cpuLoads.front()].id};
        headlines.push_back({load, Combination::HighestLevel, cpuLoads});
    }
    std::erase_if(headlines, [&](const Headline& one) { return m_columnOf.contains(one.counter.id); });
    return headlines;
}

std::size_t LogSession::combine(const Headline& headline, std::span<const std::size_t> indices)
{
    Spool& spool = m_builder->m_spool;
    Combined& combined = m_combined[headline.counter.id];
    if (combined.parts != headline.counter.parts)
        combined = {headline.counter.parts, spool.add(headline.counter.kind), {}};

    std::vector<Kind> kinds;
    std::deque<Series> series;
    std::vector<SampleReader> readers;
    for (const CounterIndex part : headline.parts) {
        const LogBuilder::Column& column = m_builder->m_columns[indices[position(part)]];
        kinds.push_back(column.kind());
        series.push_back(spool.view({&column.series, 1})->load({}, column.kind()));
        readers.emplace_back(series.back(), TimeRange{combined.end, Timestamp::max()});
    }
    HeadlineCombiner combiner(headline.combination, kinds);
    const auto endOf = [](const SampleReader& one) { return one.atEnd() ? Timestamp::max() : one.current().span.end; };
    for (auto next = std::ranges::min_element(readers, {}, endOf); !next->atEnd();
         next = std::ranges::min_element(readers, {}, endOf)) {
        combiner.add(next - readers.begin(), next->current());
        next->advance();
        while (const std::optional<Sample> sample = combiner.next()) {
            spool.append(combined.series, *sample);
            combined.end = sample->span.end;
        }
    }
    return combined.series;
}

void LogSession::list(Counter counter, std::size_t series)
{
    if (counter.total() && !counter.caveat)
        counter.caveat = intervalCaveat();
    const std::size_t place = position(m_catalogue.add(std::move(counter)));
    m_series.resize(m_catalogue.size());
    m_series[place] = series;
}

std::vector<TimeRange> LogSession::runs() const
{
    std::vector<TimeRange> all;
    for (const LogBuilder::Track& track : m_builder->m_tracks)
        all.insert(all.end(), track.runs.begin(), track.runs.end());
    std::ranges::sort(all, {}, &TimeRange::begin);
    std::vector<TimeRange> joined;
    for (const TimeRange& run : all) {
        if (joined.empty() || run.begin > joined.back().end)
            joined.push_back(run);
        joined.back().end = std::max(joined.back().end, run.end);
    }
    return joined;
}

std::pair<WallTime, LogDating> LogSession::wallStart() const
{
    const TimeRange range = m_builder->m_range;
    const LogTime first = m_builder->m_firstTime.value_or(LogTime());
    const auto [elapsed, stated] = m_builder->m_clock.value_or(std::pair(first.value, first));
    const LogTime shown{stated.value + m_builder->m_clockCorrection, stated.clock};
    const Duration sinceShown = range.begin - logOrigin + (first.value - elapsed);
    if (shown.clock == LogClock::Local || shown.clock == LogClock::Utc)
        return {wallTimeOf(shown) + sinceShown, LogDating::Dated};

    // The file was last written when the log ended, unless it has been copied since.
    const QFileInfo file(m_builder->m_notes.path());
    const QDateTime written = file.exists() ? file.lastModified() : QDateTime::currentDateTime();
    const WallTime guess = WallTime(std::chrono::milliseconds(written.toMSecsSinceEpoch())) - range.length();
    if (shown.clock != LogClock::TimeOfDay)
        return {guess, LogDating::Undated};
    const auto midnight = std::chrono::floor<std::chrono::days>(guess).time_since_epoch();
    const WallTime onThatDay = wallTimeOf({midnight + shown.value, LogClock::Local}) + sinceShown;
    return {onThatDay + std::chrono::floor<std::chrono::days>(guess + 1min - onThatDay), LogDating::TimeOfDay};
}

void LogSession::noteAssumptions() const
{
    LogNotes& notes = m_builder->m_notes;
    QStringList empty;
    QStringList zeros;
    for (const LogBuilder::Column& column : m_builder->m_columns) {
        const QString heading = excerptOf(column.described.heading);
        if (!column.hasValues && column.meaning != Meaning::Ignored)
            empty << heading;
        else if (column.hasValues && column.hasOnlyZeros && isPowerRole(column.described.role))
            zeros << heading;
    }
    // One device may lack what another has.
    for (const LogBuilder::Column& column : m_builder->m_columns) {
        if (column.hasValues && m_builder->m_tracks.size() > 2)
            empty.removeAll(excerptOf(column.described.heading));
    }
    empty.removeDuplicates();
    zeros.removeDuplicates();
    if (!empty.isEmpty())
        notes.add(tr("Left out for having no values: %1.").arg(LogNotes::listOf(empty)));
    if (!zeros.isEmpty()) {
        notes.add(tr("Zero throughout, which may mean no sensor, and so part of no headline: %1.")
                      .arg(LogNotes::listOf(zeros)));
    }
    if (std::ranges::any_of(m_builder->m_tracks, [](const auto& track) { return track.queue.hasSpreadRows(); }))
        notes.add(tr("Rows that have the same time were spread evenly over the time since the one before."));
    if (const std::optional<Phrase> caveat = intervalCaveat()) {
        notes.add(tr("The log does not say how long a row lasts; %1 was assumed. Give the true time with --interval.")
                      .arg(QString::fromStdString(caveat->facts.front())));
    }
    if (m_builder->m_options.interval && !hasUsedInterval())
        notes.add(tr("The log has times of its own, so --interval was not used."));
    for (const auto& [heading, choice] : m_builder->m_options.columns) {
        if (!m_builder->m_usedChoices.contains(heading) && !m_builder->m_options.isForSeveralFiles)
            notes.add(tr("The log has no column “%1” for --unit or --kind to change.").arg(excerptOf(heading)));
    }
}

void LogSession::refuseLoneMoment(const Catalogue& columns) const
{
    const bool isOneMoment = std::ranges::all_of(m_builder->m_tracks, [](const LogBuilder::Track& track) {
        return track.runs.empty() || (track.runs.size() == 1 && track.queue.hasUsedInterval());
    });
    const bool hasWatts = std::ranges::any_of(
        columns.all(), [&](CounterIndex one) { return columns[one].plotted() == Measure{Unit::Watt}; });
    if (isOneMoment && hasWatts && !m_builder->m_options.interval)
        m_builder->m_notes.refuse(
            tr("All its rows are of one moment, so it does not say how long they last; give that with --interval."));
}

void LogSession::markFirstView(Session& session) const
{
    Selection zeros = m_catalogue.all();
    std::erase_if(zeros, [this](CounterIndex one) {
        const auto column = m_columnOf.find(m_catalogue[one].id);
        return column == m_columnOf.end() || !m_builder->m_columns[column->second].hasOnlyZeros;
    });
    Catalogue marked = m_catalogue;
    for (const CounterIndex index : firstViewOfLog(session, zeros)) {
        Counter counter = marked[index];
        counter.isPreselected = true;
        marked.add(std::move(counter));
    }
    session.setCatalogue(std::move(marked));
}

std::optional<Imported> LogSession::take(bool isFinished)
{
    if (isFinished) {
        m_builder->endRun();
        m_builder->checkLateTotals();
    }
    while (m_ids.size() < m_builder->m_columns.size())
        m_ids.push_back(idOf(m_builder->m_columns[m_ids.size()]));
    Catalogue columns;
    columns.machine = m_catalogue.machine = m_builder->m_machine;
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < m_ids.size(); ++index) {
        if (m_builder->m_columns[index].hasValues) {
            columns.add(describe(index));
            indices.push_back(index);
        }
    }
    if (indices.empty())
        return std::nullopt;

    if (isFinished)
        refuseLoneMoment(columns);

    m_catalogue.sources = {{.id = std::string(m_format->id), .name = verbatimPhrase(std::string(m_format->name))}};
    for (const Headline& headline : headlinesOf(columns, indices))
        list(headline.counter, combine(headline, indices));
    for (const CounterIndex counter : columns.all())
        list(columns[counter], m_builder->m_columns[indices[position(counter)]].series);

    const std::vector<TimeRange> allRuns = runs();
    if (isFinished)
        noteAssumptions();
    const auto [wallTime, dating] = wallStart();
    const TimeRange range = m_builder->m_range;
    const std::shared_ptr<SpoolView> blocks = m_builder->m_spool.view(m_series);
    Session session(m_catalogue, {range.begin, std::max(wallTime, WallTime())}, range.end, blocks);
    for (std::size_t run = 0; allRuns.size() > 1 && run < allRuns.size(); ++run) {
        const Marker marker{allRuns[run].begin, "Run " + std::to_string(run + 1), allRuns[run].length()};
        session.addMarkers({&marker, 1});
    }
    for (const std::size_t index : indices) {
        const LogBuilder::Column& column = m_builder->m_columns[index];
        if (!column.described.isEstimate)
            continue;
        for (const TimeRange& run : m_builder->m_tracks[column.track].runs)
            session.addEstimate(m_catalogue.find(m_ids[index]).value_or(CounterIndex()), run);
    }

    if (isFinished)
        markFirstView(session);
    const QStringList notes = m_builder->m_notes.all();
    session.attach(logsAttachment, QJsonArray{QJsonObject{{"file", QFileInfo(m_builder->m_notes.path()).fileName()},
                                                          {"format", QString::fromUtf8(m_format->id)},
                                                          {"notes", QJsonArray::fromStringList(notes)}}});
    return Imported{{std::move(session), RecordingState::Finished, notes}, blocks, dating, m_builder->m_usedChoices};
}

} // namespace countertop
