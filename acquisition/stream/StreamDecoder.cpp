#include "acquisition/stream/StreamDecoder.h"

#include "acquisition/core/Pause.h"
#include "acquisition/core/Roles.h"
#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/DeclaredCounter.h"
#include "acquisition/stream/LenientJson.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace countertop {
namespace {

using Type = StreamMessage::Type;

constexpr std::int64_t mostWarningsSpelledOut = 20;
constexpr std::size_t keptBannerBytes = 600;
constexpr int leapInSteps = 20;
// A header may arrive this much later than it was sent.
constexpr Duration startingLag = 100ms;

/// awk and JavaScript print large numbers as 1.5e+18.
std::optional<std::int64_t> wholeNumberOf(const nlohmann::json& value)
{
    constexpr double largest = 4e18;
    if (!value.is_number() || std::abs(value.get<double>()) > largest)
        return std::nullopt;
    return value.is_number_float() ? std::llround(value.get<double>()) : value.get<std::int64_t>();
}

std::optional<double> sampleValueOf(const nlohmann::json& value)
{
    const bool isUsable = value.is_number() && std::abs(value.get<double>()) <= largestStreamValue;
    return isUsable ? std::optional(value.get<double>()) : std::nullopt;
}

/// The "t" of a line that is no JSON, if that much of it is whole.
std::optional<std::int64_t> salvageTime(std::string_view line)
{
    const std::size_t key = line.find("\"t\"");
    const std::size_t colon = line.find(':', key);
    const std::size_t comma = line.find(',', colon);
    if (comma == std::string_view::npos)
        return std::nullopt;
    return wholeNumberOf(parseLeniently(line.substr(colon + 1, comma - colon - 1)));
}

bool declaresPartOfHeadline(const nlohmann::json& counters, bool isFromAgent)
{
    return counters.is_array() && std::ranges::any_of(counters, [&](const nlohmann::json& entry) {
               const auto declared = readDeclaredCounter(entry, isFromAgent);
               const Counter* counter = std::get_if<Counter>(&declared);
               return counter != nullptr && feedsHeadline(counter->role);
           });
}

/// The longest that has come twice, so that neither one stall nor a burst of lines sets it.
template <std::size_t Count>
Duration usualOf(std::array<Duration, Count> steps)
{
    std::ranges::sort(steps, std::greater());
    return steps[1] > 0s ? steps[1] : steps[0];
}

/// Nothing unless the line holds a block that fits a stream.
std::optional<Duration> stepOfBlock(const nlohmann::json& object)
{
    const std::int64_t every = wholeNumberOf(memberOf(object, "every")).value_or(0);
    return every > 0 && every <= Duration(longestBlockStep).count() ? std::optional(Duration(every)) : std::nullopt;
}

Duration lengthOfBlock(const nlohmann::json& object)
{
    const std::optional<Duration> every = stepOfBlock(object);
    if (!every)
        return 0s;
    std::size_t longest = 0;
    for (const nlohmann::json& values : memberOf(object, "values"))
        longest = std::max(longest, values.is_array() ? values.size() : 0);
    return *every * static_cast<std::int64_t>(longest);
}

/// A stream that opens with a span or a block has begun with it.
std::int64_t beginningOfLine(const nlohmann::json& object, std::int64_t stated)
{
    const std::int64_t since = wholeNumberOf(memberOf(object, "since")).value_or(stated);
    return std::min(object.contains("span") ? since : stated, stated - lengthOfBlock(object).count());
}

std::string shortened(std::string text, std::size_t bytes)
{
    // Not in the middle of a character.
    while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80)
        --bytes;
    text.resize(std::min(text.size(), bytes));
    return text;
}

} // namespace

void StreamDecoder::finish()
{
    m_lines.finish();
    m_owesWrapUp = true;
}

const StreamMessage* StreamDecoder::next()
{
    m_message.records.clear();
    m_message.blocks.clear();
    m_message.blockLength = {};
    m_message.marker.reset();
    m_message.span.reset();
    while (!std::exchange(m_owesOffer, false)) {
        bool hasMessage = false;
        if (!readNextLine(hasMessage))
            return std::exchange(m_owesWrapUp, false) && wrapUp() ? &m_message : nullptr;
        if (hasMessage) {
            m_hasSamplesOfOffer = m_hasSamplesOfOffer || m_message.type == Type::Samples;
            return &m_message;
        }
    }
    m_message.type = Type::Offer;
    return &m_message;
}

/// Returns false if there is none.
bool StreamDecoder::readNextLine(bool& hasMessage)
{
    const std::optional<std::string_view> fresh = m_rereads.empty() ? m_lines.next() : std::nullopt;
    if (!fresh && m_rereads.empty() && m_owesWrapUp)
        acceptLeap();
    if (!fresh && m_rereads.empty())
        return false;

    m_isRereading = !fresh;
    const HeldLine held = fresh ? HeldLine{{}, m_lines.lineNumber(), {}} : std::move(m_rereads.front());
    if (!fresh)
        m_rereads.pop_front();
    m_line = fresh.value_or(held.text);
    m_lineNumber = held.number;
    hasMessage = readLine(m_line);
    return true;
}

/// One time that is far too late would put all lines after it in the past, so a leap waits for the next to bear it out.
bool StreamDecoder::holdsBack(Timestamp time)
{
    const std::optional<HeldLine> leap = std::exchange(m_leap, std::nullopt);
    if (leap && time >= leap->time) {
        m_rereads = {*leap, {std::string(m_line), m_lineNumber, time}};
        return true;
    }
    if (leap) {
        const std::int64_t current = std::exchange(m_lineNumber, leap->number);
        warn(Phrase::tr("Its time lies far beyond that of the lines around it, so the line is left out."));
        m_lineNumber = current;
        leaveGapsFor(leap->text);
    }
    const Duration step = time - m_run.latest;
    const bool leaps = step / leapInSteps > (m_run.latestStep > 0s ? m_run.latestStep : 1s);
    if (!m_isRereading && leaps && time > Timestamp(m_run.timePassed + startingLag))
        m_leap = {std::string(m_line), m_lineNumber, time};
    return m_leap.has_value();
}

void StreamDecoder::acceptLeap()
{
    if (m_leap)
        m_rereads.push_front(std::move(*m_leap));
    m_leap.reset();
}

bool StreamDecoder::readLine(std::string_view line)
{
    if (!m_hasHeader)
        return readBanner(line);
    countLine();
    if (line.find_first_not_of(" \t") == std::string_view::npos)
        return false;
    if (const nlohmann::json object = parseLeniently(line); object.is_object())
        return readObject(object);
    warn(m_lines.wasCutOff() ? Phrase::tr("The last line is cut off, and is left out.")
                             : Phrase::tr("The line is not one JSON object, and is left out."));
    leaveGapsFor(line, m_run.origin ? timeOf(salvageTime(line)) : std::nullopt);
    // A sender that died in the middle of a line may have been started again, with other counters under its numbers.
    if (const std::size_t key = line.rfind("\"countertop\""); key != std::string_view::npos) {
        if (const std::size_t brace = line.rfind('{', key); brace != std::string_view::npos && brace > 0)
            m_rereads.push_front({std::string(line.substr(brace)), m_lineNumber, {}});
    }
    return false;
}

bool StreamDecoder::readBanner(std::string_view line)
{
    // A prompt or a byte order mark may stand before it on the same line.
    if (const std::size_t brace = line.find('{'); brace != std::string_view::npos) {
        if (const nlohmann::json object = parseLeniently(line.substr(brace)); object.contains("countertop")) {
            readHeader(object);
            return true;
        }
    }
    m_banner.append(line.substr(0, keptBannerBytes)).append(line.empty() ? "" : "\n");
    m_banner.erase(0, m_banner.size() - std::min(m_banner.size(), keptBannerBytes));
    if (m_lineNumber >= mostBannerLines)
        refuse(Phrase::tr(R"(No stream has begun within 10,000 lines; its first line is {"countertop": 1}.)"));
    return false;
}

bool StreamDecoder::readObject(const nlohmann::json& object)
{
    // A terminal on the way sends our own requests back.
    if (object.contains("ask"))
        return false;
    if (object.contains("countertop")) {
        // The run before has its say first.
        if (m_leap || releaseCarried()) {
            m_rereads.push_front({std::string(m_line), m_lineNumber, {}});
            acceptLeap();
            return !m_message.records.empty();
        }
        if (!endOffer())
            readHeader(object);
        return true;
    }
    if (m_leap && object.contains("counters")) {
        m_rereads.push_front({std::string(m_line), m_lineNumber, {}});
        acceptLeap();
        return false;
    }
    if (m_hasSamplesOfOffer && declaresPartOfHeadline(memberOf(object, "counters"), m_run.header.isFromAgent))
        return endOffer();
    const bool changesOffer = object.contains("counters") || object.contains("sources");
    if (changesOffer)
        readOffer(object);
    // The offer has to be known before the values that use it.
    if (changesOffer && object.contains("values"))
        warn(Phrase::tr(R"("counters" and "values" need a line each; these values are left out.)"));
    return !changesOffer && readTimed(object);
}

/// Returns whether that needs a message. The line is then read again after it.
bool StreamDecoder::endOffer()
{
    if (!std::exchange(m_hasSamplesOfOffer, false))
        return false;
    m_rereads.push_front({std::string(m_line), m_lineNumber, {}});
    m_message.type = Type::EndOfOffer;
    return true;
}

void StreamDecoder::readHeader(const nlohmann::json& object)
{
    if (const std::optional<std::int64_t> version = wholeNumberOf(memberOf(object, "countertop"));
        version > streamVersion) {
        refuse(Phrase::tr("The stream has format %1, and this Countertop reads up to %2; update Countertop.")
                   .arg(std::to_string(version.value_or(0)))
                   .arg(std::to_string(streamVersion)));
    } else if (version < 1) {
        refuse(Phrase::tr(R"("countertop" has to be the number of the stream's format: {"countertop": 1}.)"));
    }
    m_hasHeader = true;
    m_secondBegan = {};
    m_run = {.header = {.isFromAgent = object.contains("agent"), .takesRequests = memberOf(object, "requests") == true},
             .offer = {.machine = machineOf(object), .sources = {{"stream", Phrase::tr("Stream")}}},
             .origin = wholeNumberOf(memberOf(object, "t"))};
    m_run.offer.machine.hostName = shortened(m_run.offer.machine.hostName, longestStreamName);
    if (const auto wall = wholeNumberOf(memberOf(object, "unix_ns")); wall && *wall > 0 && m_run.origin)
        m_run.header.wallTime = WallTime(Duration(*wall));
    readOffer(object);
    m_message.type = Type::Header;
}

void StreamDecoder::readOffer(const nlohmann::json& object)
{
    m_owesOffer = true;
    if (object.contains("sources")) {
        m_run.offer.sources = sourcesOf(memberOf(object, "sources"));
        m_run.offer.refusals = refusalsOf(memberOf(object, "refusals"));
    }
    if (const nlohmann::json& machine = memberOf(object, "machine"); machine.is_object()) {
        const Machine described = machineOf(machine);
        m_run.offer.machine.gpus = described.gpus;
        m_run.offer.machine.conditions = described.conditions;
    }
    const nlohmann::json& counters = memberOf(object, "counters");
    if (!counters.is_array() && object.contains("counters"))
        warn(Phrase::tr(
            R"("counters" has to be a list, such as [{"id": "plug/power", "kind": "level", "unit": "W"}].)"));
    for (std::size_t i = 0; counters.is_array() && i < counters.size(); ++i)
        declare(counters[i]);
}

void StreamDecoder::declare(const nlohmann::json& entry)
{
    // One that is described wrongly keeps its number, which rows go by.
    std::vector<std::optional<Counter>>& counters = m_run.offer.counters;
    const auto [known, isNew] = m_run.numberOf.try_emplace(textOf(memberOf(entry, "id")), counters.size());
    if (isNew && counters.size() == mostStreamCounters)
        refuse(Phrase::tr("The stream has more than 20,000 counters; send fewer."));
    if (isNew) {
        counters.emplace_back();
        m_run.progress.emplace_back();
    }

    std::optional<Counter>& slot = counters[known->second];
    auto declared = readDeclaredCounter(entry, m_run.header.isFromAgent);
    if (Counter* counter = std::get_if<Counter>(&declared); counter == nullptr)
        warn(std::get<Phrase>(declared));
    else if (slot && (slot->kind != counter->kind || slot->unit != counter->unit))
        warn(Phrase::tr("%1 keeps its first kind and unit; give the new counter another id.").arg(known->first));
    else
        slot = std::move(*counter);
}

bool StreamDecoder::readTimed(const nlohmann::json& object)
{
    const std::optional<std::int64_t> stated = wholeNumberOf(memberOf(object, "t"));
    const bool isSpan = object.contains("span");
    m_message.blockLength = lengthOfBlock(object);
    if (!m_run.origin && stated)
        m_run.origin = beginningOfLine(object, *stated);
    const std::optional<Timestamp> time = timeOf(stated);
    if (!time) {
        warn(stated ? Phrase::tr("Its time lies more than a year from the line before, so the line is left out.")
                    : Phrase::tr(R"(The line has no "t", a number of nanoseconds below 4e18, and is left out.)"));
        leaveGapsFor(m_line);
        return false;
    }
    m_message.time = *time;
    for (const auto& [key, type] : {std::pair("sync", Type::SyncReply), std::pair("read", Type::ReadReply)}) {
        if (const std::optional<std::int64_t> id = wholeNumberOf(memberOf(object, key))) {
            m_message.type = type;
            m_message.id = *id;
            return true;
        }
    }
    m_message.type = Type::Samples;
    if (object.contains("row"))
        return readRow(object);
    // An agent's marks come among its rows, and like them not in the order of time.
    if (m_run.header.isFromAgent && object.contains("mark") && !object.contains("values") && *time >= Timestamp()) {
        readMarker(object);
        return true;
    }
    // Threads need not tell of their spans in the order of time.
    const bool isOnlySpan = isSpan && !object.contains("values") && !object.contains("mark");
    if (isOnlySpan && *time <= m_run.latest && *time >= Timestamp()) {
        readSpan(object);
        return true;
    }
    if (*time < m_run.latest) {
        warn(Phrase::tr("Its time goes backwards, so the line is left out; use a clock that only goes forward."));
        leaveGapsFor(m_line);
        return false;
    }
    if (holdsBack(std::max(*time - m_message.blockLength, m_run.latest)))
        return false;

    if (*time > m_run.latest)
        m_run.latestStep = std::max(*time - m_run.latest, isOnlySpan ? m_run.latestStep : 0s);
    m_run.latest = *time;
    ++m_run.timedLines;
    m_run.hasEnded = memberOf(object, "end") == true;
    if (object.contains("values"))
        readValues(object);
    if (object.contains("mark"))
        readMarker(object);
    if (isSpan)
        readSpan(object);
    else if (object.size() > 1 && !m_run.hasEnded && !object.contains("values") && !object.contains("mark"))
        warn(Phrase::tr(R"(The line has neither "values" nor a "mark" or "span".)"));
    return true;
}

void StreamDecoder::readValues(const nlohmann::json& object)
{
    const nlohmann::json& values = memberOf(object, "values");
    const std::optional<Duration> every = stepOfBlock(object);
    const double divisor = object.contains("divisor") ? sampleValueOf(memberOf(object, "divisor")).value_or(0) : 1;
    if (!values.is_object()) {
        warn(Phrase::tr(R"("values" has to be an object, such as {"plug/power": 40.5}.)"));
        return;
    }
    for (const auto& [id, value] : values.get_ref<const nlohmann::json::object_t&>()) {
        const auto known = m_run.numberOf.find(id);
        if (known == m_run.numberOf.end()) {
            warn(Phrase::tr(R"(%1 is unknown, so its value is left out; declare it in a "counters" line first.)")
                     .arg(shortened(id, longestStreamName)));
        } else if (value.is_array() && every && divisor >= 1) {
            readBlock(known->second, value, *every, divisor);
        } else if (const std::optional<Counter>& counter = m_run.offer.counters[known->second]) {
            const std::optional<double> number = sampleValueOf(value);
            if (value.is_array())
                warn(
                    Phrase::tr(
                        R"(The block of %1 leaves a gap; "every" has to be up to a minute in nanoseconds, and a "divisor" 1 or more.)")
                        .arg(id));
            else if (!number && !value.is_null())
                warn(Phrase::tr("The value of %1 is not a number of up to 1e30, and leaves a gap.").arg(id));
            readValue(known->second, counter->kind, number);
        }
    }
}

void StreamDecoder::readBlock(std::size_t number, const nlohmann::json& values, Duration every, double divisor)
{
    const std::optional<Counter>& counter = m_run.offer.counters[number];
    if (!counter || values.empty())
        return;
    Timestamp time = m_message.time - every * std::ssize(values);
    // A sender that takes each block's end from its clock lets them overlap a little; whoever stores them cuts that.
    const Timestamp known = m_run.progress[number].namedAt.value_or(Timestamp());
    if (time < known - (m_message.time - time) / 2)
        warn(Phrase::tr(
                 R"(The block of %1 reaches back into time that has passed; check "every", and that "t" is its end.)")
                 .arg(counter->id.text()));
    m_run.progress[number] = {.namedAt = m_message.time};

    std::vector<double> run;
    const auto endRun = [&] {
        if (const Timestamp begin = time - every * std::ssize(run); !run.empty())
            addBlock({static_cast<CounterIndex>(number), begin, every,
                      std::make_shared<const std::vector<double>>(std::exchange(run, {}))},
                     counter->isState());
    };
    bool hasWarned = false;
    for (const nlohmann::json& value : values) {
        const std::optional<double> sample = sampleValueOf(value);
        if (sample && time + every > known && time >= Timestamp())
            run.push_back(*sample / divisor);
        else
            endRun();
        if (!sample && !value.is_null() && !std::exchange(hasWarned, true))
            warn(
                Phrase::tr("The value of %1 is not a number of up to 1e30, and leaves a gap.").arg(counter->id.text()));
        time += every;
    }
    endRun();
}

/// A pin stays as it is for most of its samples, so only its changes are kept.
void StreamDecoder::addBlock(SampleBlock block, bool isOfState)
{
    if (!isOfState) {
        m_message.blocks.push_back(std::move(block));
        return;
    }
    const std::vector<double>& values = *block.values;
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::find_if(first, values.end(), [&](double value) { return value != *first; });
        const TimeRange span{block.begin + block.every * (first - values.begin()),
                             block.begin + block.every * (end - values.begin())};
        m_message.records.push_back({block.counter, false, {span, *first}});
        first = end;
    }
}

void StreamDecoder::readValue(std::size_t number, Kind kind, std::optional<double> value)
{
    Progress& progress = m_run.progress[number];
    const Timestamp now = m_message.time;
    const std::optional<Timestamp> since = std::exchange(progress.namedAt, now);
    const std::optional<Timestamp> broken = std::exchange(progress.brokenAt, {});
    const bool hasLostLine = std::exchange(progress.hasLostLine, false);
    if (!since)
        return;
    if (*since == now) {
        // A coarse clock gives two lines one time.
        progress.carried += kind == Kind::Amount ? value.value_or(0) : 0;
        return;
    }

    // An amount counts from a line that was left out. Where that line's time is lost too, it is taken to have kept
    // step.
    Timestamp begin = *since;
    if (kind == Kind::Amount && broken && *broken > begin && *broken < now) {
        begin = *broken;
    } else if (kind == Kind::Amount && hasLostLine && progress.lastLength > 0s &&
               now - begin > progress.lastLength * 3 / 2) {
        begin = now - progress.lastLength;
    }
    if (const Duration usual = usualOf(progress.steps);
        kind == Kind::Level && usual > 0s && isPause(now - begin, usual))
        begin = now - usual;
    std::ranges::rotate(progress.steps, progress.steps.end() - 1);
    progress.steps.front() = now - *since;
    if (!value || begin != *since) {
        // What was carried accrued before this gap.
        if (progress.carried != 0 && progress.lastLength > 0s)
            joinCarriedToLast(number, *since);
        progress.carried = 0;
    }
    progress.lastLength = value ? now - begin : 0s;
    if (value)
        m_message.records.push_back(
            {static_cast<CounterIndex>(number), false, {{begin, now}, *value + std::exchange(progress.carried, 0)}});
}

bool StreamDecoder::readRow(const nlohmann::json& object)
{
    const nlohmann::json& row = memberOf(object, "row");
    const Duration length(wholeNumberOf(memberOf(object, "d")).value_or(0));
    const TimeRange span{m_message.time - std::clamp<Duration>(length, 0s, longestStream), m_message.time};
    const bool joins = memberOf(object, "joins") == true;
    const bool isEstimate = memberOf(object, "estimate") == true;
    bool isWhole = row.is_array() && row.size() % 2 == 0 && !span.isEmpty() && span.begin >= Timestamp();
    for (std::size_t i = 0; isWhole && i < row.size(); i += 2) {
        const auto number = static_cast<std::uint64_t>(wholeNumberOf(row[i]).value_or(-1));
        const std::optional<double> value = sampleValueOf(row[i + 1]);
        isWhole = number < m_run.progress.size() && value;
        if (isWhole && m_run.progress[static_cast<std::size_t>(number)].namedAt >= span.end) {
            warn(Phrase::tr("Its time goes backwards, so the line is left out; use a clock that only goes forward."));
            m_message.records.clear();
            return false;
        }
        m_message.records.push_back({static_cast<CounterIndex>(number), joins, {span, value.value_or(0)}, isEstimate});
    }
    if (!isWhole) {
        warn(Phrase::tr("The row has no length, an unknown counter or no number, and is left out."));
        m_message.records.clear();
        return false;
    }
    for (const Record& record : m_message.records)
        m_run.progress[position(record.counter)].namedAt = span.end;
    m_run.latest = std::max(m_run.latest, span.end);
    return true;
}

void StreamDecoder::readMarker(const nlohmann::json& object)
{
    const nlohmann::json& text = memberOf(object, "mark");
    if (!text.is_string() && !text.is_number()) {
        warn(Phrase::tr(R"(A "mark" has to be text, and this one is left out.)"));
        return;
    }
    if (++m_markerCount > mostStreamMarkers)
        refuse(Phrase::tr("The stream has more than 100,000 marks; send what is so frequent as a counter."));
    const std::string whole = text.is_string() ? textOf(text) : toText(text);
    if (whole.size() > longestMarker)
        warn(Phrase::tr("The mark is cut to 4,000 bytes."));
    m_message.marker = shortened(whole, longestMarker);

    const std::optional<std::int64_t> since = wholeNumberOf(memberOf(object, "since"));
    const Timestamp begin = std::max(timeOf(since).value_or(Timestamp::max()), Timestamp());
    m_message.markedLength = begin < m_message.time ? m_message.time - begin : 0s;
    if (object.contains("since") && begin > m_message.time)
        warn(Phrase::tr(R"("since" has to be a time before "t", so this mark is no range.)"));
}

void StreamDecoder::readSpan(const nlohmann::json& object)
{
    const auto wordOf = [&](const char* key) {
        const nlohmann::json& value = memberOf(object, key);
        return shortened(value.is_number() ? toText(value) : textOf(value), longestSpanName);
    };
    const std::optional<Timestamp> begin = timeOf(wholeNumberOf(memberOf(object, "since")));
    const nlohmann::json& units = memberOf(object, "units");
    if (!begin || *begin > m_message.time) {
        warn(Phrase::tr(R"(A "span" needs a "since" that is no later than "t", so this one is left out.)"));
        return;
    }
    if (*begin < Timestamp())
        warn(Phrase::tr(R"(The span began before the stream, and is cut there; put a "t" into the first line.)"));
    if (!units.is_null() && sampleValueOf(units).value_or(-1) < 0)
        warn(Phrase::tr(R"("units" has to be a number of 0 or more, and is left out.)"));
    m_message.span = {wordOf("span"), (memberOf(object, "thread").is_number() ? "thread " : "") + wordOf("thread"),
                      m_message.time - std::max(*begin, Timestamp()), std::max(sampleValueOf(units).value_or(0), 0.0)};
}

/// Spread over the time since the line before the lost one, the next amount would be too low a rate.
void StreamDecoder::leaveGapsFor(std::string_view lostLine, std::optional<Timestamp> time)
{
    for (std::size_t open = lostLine.find('"'); open != std::string_view::npos;) {
        const std::size_t close = lostLine.find('"', open + 1);
        const auto named = m_run.numberOf.find(std::string(lostLine.substr(open + 1, close - open - 1)));
        if (named != m_run.numberOf.end() && time > m_run.latest)
            m_run.progress[named->second].brokenAt = time;
        else if (named != m_run.numberOf.end())
            m_run.progress[named->second].hasLostLine = true;
        open = close;
    }
}

bool StreamDecoder::wrapUp()
{
    if (m_run.timedLines >= 3 && m_run.latest < Timestamp(100us) && !m_run.header.isFromAgent)
        m_warnings.push_back(
            {0, Phrase::tr(R"(The whole stream lasts under 0.1 ms; check that "t" is in nanoseconds.)")});
    if (m_warningCount > mostWarningsSpelledOut)
        m_warnings.push_back({0, Phrase::tr("Faults in all: %1.").arg(std::to_string(m_warningCount))});

    return releaseCarried();
}

/// What was carried has no next sample to go into, so it joins the last.
bool StreamDecoder::releaseCarried()
{
    m_message.type = Type::Samples;
    m_message.time = m_run.latest + 1ns;
    for (std::size_t number = 0; number < m_run.progress.size(); ++number) {
        if (const Progress& progress = m_run.progress[number]; progress.carried != 0 && progress.namedAt)
            joinCarriedToLast(number, *progress.namedAt);
    }
    return !m_message.records.empty();
}

void StreamDecoder::joinCarriedToLast(std::size_t number, Timestamp end)
{
    m_message.records.push_back({static_cast<CounterIndex>(number),
                                 true,
                                 {{end, end + 1ns}, std::exchange(m_run.progress[number].carried, 0)}});
}

std::optional<Timestamp> StreamDecoder::timeOf(std::optional<std::int64_t> nanoseconds)
{
    if (!nanoseconds)
        return std::nullopt;
    m_run.origin = m_run.origin.value_or(*nanoseconds);
    const Timestamp time(Duration(*nanoseconds - m_run.origin.value_or(0)));
    const bool isBelievable = time >= Timestamp(-longestStreamStep) &&
                              time <= std::min(m_run.latest + longestStreamStep, Timestamp(longestStream));
    return isBelievable ? std::optional(time) : std::nullopt;
}

void StreamDecoder::countLine()
{
    if (m_run.latest - m_secondBegan >= 1s) {
        m_secondBegan = m_run.latest;
        m_linesInSecond = 0;
    }
    if (++m_linesInSecond > mostLinesASecond + 1) {
        refuse(Phrase::tr(R"(More than 100,000 lines fall into one second; check that "t" is in nanoseconds and )"
                          "moves on, or send fewer."));
    }
}

void StreamDecoder::warn(Phrase text)
{
    if (++m_warningCount <= mostWarningsSpelledOut)
        m_warnings.push_back({m_lineNumber, std::move(text)});
    else if (m_warningCount == mostWarningsSpelledOut + 1)
        m_warnings.push_back({m_lineNumber, Phrase::tr("From here on, faults are only counted.")});
}

void StreamDecoder::refuse(Phrase text) const
{
    throw StreamRefusal({m_lineNumber, std::move(text)});
}

} // namespace countertop
