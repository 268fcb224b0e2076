#include "acquisition/stream/StreamEncoder.h"

#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/StreamFormat.h"

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>

namespace countertop {
namespace {

constexpr std::size_t countersPerLine = 16;

/// The fewest digits that read back as the same number, whatever the locale.
template <typename Number>
std::string& appendDigits(std::string& out, Number number)
{
    std::array<char, 32> digits{};
    return out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

std::string& beginTimedLine(std::string& out, Timestamp time)
{
    return appendDigits(out += "{\"t\":", time.time_since_epoch().count());
}

} // namespace

StreamEncoder::StreamEncoder(Audience audience, Timestamp start)
    : m_audience(audience)
    , m_start(start)
{
}

std::string StreamEncoder::header(const Machine& machine, std::string_view version) const
{
    nlohmann::json rest = toJson(machine);
    rest["agent"] = version;
    rest["requests"] = m_audience == Audience::Desktop;
    rest["t"] = m_start.time_since_epoch().count();
    rest["unix_ns"] = wallTimeAt(m_start).time_since_epoch().count();
    // First, so that a person or `file` can tell what this is.
    return "{\"countertop\":" + std::to_string(streamVersion) + ',' + toText(rest).substr(1) + '\n';
}

std::string StreamEncoder::describe(std::shared_ptr<const Catalogue> catalogue, const Selection& chosen)
{
    std::vector<bool> isChosen(catalogue->size());
    for (const CounterIndex counter : chosen)
        isChosen[position(counter)] = true;
    m_numbers.resize(catalogue->size());

    std::string lines = toText({{"machine", toJson(catalogue->machine)},
                                {"sources", toJson(catalogue->sources)},
                                {"refusals", toJson(catalogue->refusals)}}) +
                        '\n';
    std::size_t written = 0;
    for (const CounterIndex index : catalogue->all()) {
        std::optional<std::size_t>& number = m_numbers[position(index)];
        Counter counter = (*catalogue)[index];
        if (number ? counter == (*m_catalogue)[index] : m_audience == Audience::File && !isChosen[position(index)])
            continue;
        if (!number)
            number = m_declared++;
        counter.isPreselected = isChosen[position(index)];
        if (written++ % countersPerLine != 0)
            lines += ',';
        else
            lines += written == 1 ? "{\"counters\":[" : "]}\n{\"counters\":[";
        lines += toJsonText(counter);
    }
    m_catalogue = std::move(catalogue);
    return written > 0 ? lines + "]}\n" : lines;
}

void StreamEncoder::appendRows(std::string& out, std::span<const Record> records) const
{
    const TimeRange streamed{m_start, Timestamp::max()};
    const Record* rowsFirst = nullptr;
    for (const Record& record : records) {
        const std::optional<std::size_t> number = m_numbers.at(position(record.counter));
        if (!number || record.sample.span.overlap(streamed).isEmpty())
            continue;
        const Sample sample = split((*m_catalogue)[record.counter].kind, record.sample, streamed);
        if (rowsFirst != nullptr && rowsFirst->sample.span == record.sample.span &&
            rowsFirst->extendsPrevious == record.extendsPrevious && rowsFirst->isEstimate == record.isEstimate) {
            out += ',';
        } else {
            out += rowsFirst != nullptr ? "]}\n" : "";
            appendDigits(beginTimedLine(out, sample.span.end) += ",\"d\":", sample.span.length().count());
            out += record.isEstimate ? R"(,"estimate":true)" : "";
            out += record.extendsPrevious ? R"(,"joins":true,"row":[)" : R"(,"row":[)";
            rowsFirst = &record;
        }
        appendDigits(appendDigits(out, *number) += ',', sample.value);
    }
    out += rowsFirst != nullptr ? "]}\n" : "";
}

std::string StreamEncoder::marker(const Marker& marker)
{
    std::string line;
    return beginTimedLine(line, marker.time) += ",\"mark\":" + toText(marker.text) + "}\n";
}

std::string StreamEncoder::time(Timestamp now, bool isEnd)
{
    std::string line;
    return beginTimedLine(line, now) += isEnd ? ",\"end\":true}\n" : "}\n";
}

std::string StreamEncoder::reply(const Request& request, Timestamp now)
{
    std::string line;
    beginTimedLine(line, now) += request.type == Request::Type::Sync ? ",\"sync\":" : ",\"read\":";
    return appendDigits(line, request.id) += "}\n";
}

} // namespace countertop
