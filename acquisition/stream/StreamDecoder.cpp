#include "acquisition/stream/StreamDecoder.h"

#include "acquisition/core/Roles.h"
#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/DeclaredCounter.h"
#include "acquisition/stream/LenientJson.h"
#include "acquisition/stream/StreamFields.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace countertop {
namespace {

using Type = StreamMessage::Type;

constexpr std::int64_t mostWarningsSpelledOut = 20;
constexpr std::size_t keptBannerBytes = 600;
constexpr int leapInSteps = 20;
// A header may arrive this much later than it was sent.
constexpr Duration startingLag = 100ms;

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

/// A stream that opens with a span or a block has begun with it.
std::int64_t beginningOfLine(const nlohmann::json& object, std::int64_t stated)
{
    const std::int64_t since = wholeNumberOf(memberOf(object, "since")).value_or(stated);
    return std::min(object.contains("span") ? since : stated, stated - lengthOfBlock(object).count());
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
        m_run.series.emplace_back(static_cast<CounterIndex>(known->second));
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

void StreamDecoder::leaveGapsFor(std::string_view lostLine, std::optional<Timestamp> time)
{
    for (std::size_t open = lostLine.find('"'); open != std::string_view::npos;) {
        const std::size_t close = lostLine.find('"', open + 1);
        const auto named = m_run.numberOf.find(std::string(lostLine.substr(open + 1, close - open - 1)));
        if (named != m_run.numberOf.end())
            m_run.series[named->second].noteLostLine(time > m_run.latest ? time : std::nullopt);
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

bool StreamDecoder::releaseCarried()
{
    m_message.type = Type::Samples;
    m_message.time = m_run.latest + 1ns;
    for (ValueSeries& series : m_run.series)
        series.finish(m_message.records);
    return !m_message.records.empty();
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
