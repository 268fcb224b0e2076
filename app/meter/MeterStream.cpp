#include "app/meter/MeterStream.h"

#include "acquisition/stream/CatalogueJson.h"
#include "models/base/Error.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>
#include <cstdio>
#include <map>

namespace countertop {

namespace {

std::int64_t nanosecondsOf(Timestamp time)
{
    return time.time_since_epoch().count();
}

} // namespace

MeterStream::MeterStream(std::span<const Counter> counters)
{
    nlohmann::json list = nlohmann::json::array();
    for (const Counter& counter : counters)
        list.emplace_back(toJson(counter))["default"] = counter.isPreselected;
    m_text = "{\"countertop\":1}\n" + toText({{"counters", list}}) + '\n';
}

void MeterStream::write(Timestamp time, const Values& values)
{
    nlohmann::json object = nlohmann::json::object();
    for (const auto& [counter, value] : values)
        object[counter.text()] = value ? nlohmann::json(*value) : nlohmann::json();
    m_text += toText({{"t", nanosecondsOf(time)}, {"values", object}}) + '\n';
}

void MeterStream::writeBlock(Timestamp end, Duration every, const CounterId& counter, std::span<const double> values)
{
    if (values.empty())
        return;
    m_text += R"({"t":)" + std::to_string(nanosecondsOf(end)) + R"(,"every":)" + std::to_string(every.count()) +
              R"(,"divisor":1e12,"values":{)" + toText(counter.text()) + ":[";
    std::array<char, 24> digits{};
    for (const double value : values) {
        m_text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), std::llrint(value * 1e12)).ptr);
        m_text += ',';
    }
    m_text.back() = ']';
    m_text += "}}\n";
}

void MeterStream::writeMark(Timestamp time, const std::string& text)
{
    m_text += toText({{"t", nanosecondsOf(time)}, {"mark", text}}) + '\n';
}

void MeterStream::writeSpan(TimeRange range, const std::string& name, const std::string& thread)
{
    m_text += toText({{"t", nanosecondsOf(range.end)},
                      {"since", nanosecondsOf(range.begin)},
                      {"span", name},
                      {"thread", thread}}) +
              '\n';
}

void MeterStream::flush()
{
    if (std::fwrite(m_text.data(), 1, m_text.size(), stdout) != m_text.size() || std::fflush(stdout) != 0)
        throw Error("Its stream is no longer read.");
    m_text.clear();
}

Counter meterCounter(const std::string& stem, const std::string& group, Unit unit)
{
    static const std::map<Unit, std::pair<const char*, Phrase>> words{
        {Unit::Watt, {"/power", Phrase::tr("Power")}},
        {Unit::Volt, {"/voltage", Phrase::tr("Voltage")}},
        {Unit::Ampere, {"/current", Phrase::tr("Current")}}};
    const auto& [word, name] = words.at(unit);
    return {.id = CounterId(stem + word),
            .name = name,
            .description = Phrase::tr("As the meter reports it."),
            .group = {"%1", {group}},
            .unit = unit,
            .isPreselected = unit == Unit::Watt};
}

} // namespace countertop
