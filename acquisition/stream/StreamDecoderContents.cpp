#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/StreamDecoder.h"
#include "acquisition/stream/StreamFields.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace countertop {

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
            m_run.series[known->second].add(m_message.time, counter->kind, number, m_message.records);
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
    const Timestamp known = m_run.series[number].namedAt().value_or(Timestamp());
    if (time < known - (m_message.time - time) / 2)
        warn(Phrase::tr(
                 R"(The block of %1 reaches back into time that has passed; check "every", and that "t" is its end.)")
                 .arg(counter->id.text()));
    m_run.series[number].restartAt(m_message.time);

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
        isWhole = number < m_run.series.size() && value;
        if (isWhole && m_run.series[static_cast<std::size_t>(number)].namedAt() >= span.end) {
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
        m_run.series[position(record.counter)].restartAt(span.end);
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

} // namespace countertop
