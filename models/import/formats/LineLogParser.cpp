#include "models/import/formats/LineLogParser.h"

#include <numeric>

namespace countertop {

void LineLogParser::finish()
{
    if (m_platformPower >= m_packagePower)
        return;
    for (const auto& [key, id] : m_columns) {
        if (LogColumn& column = m_builder->column(id); column.role == Role::PlatformPower) {
            column.role = Role::None;
            notes().add(tr("%1 stays below the processors' power, so it is not taken for the whole machine's.")
                            .arg(excerptOf(column.heading)));
        }
    }
}

std::optional<ColumnId> LineLogParser::findColumn(const std::string& key) const
{
    const auto found = m_columns.find(key);
    return found == m_columns.end() ? std::nullopt : std::optional(found->second);
}

LogColumn LineLogParser::coreLoadColumn(std::string heading, std::string_view cpu)
{
    return {.heading = std::move(heading),
            .unit = "%",
            .role = Role::CoreLoad,
            .id = "cpu/" + std::string(cpu) + "/load",
            .group = "CPU cores"};
}

void LineLogParser::setMeanLoad(std::span<const double> coreLoads)
{
    if (coreLoads.empty())
        return;
    const auto describe = [] { return LogColumn{.heading = "Mean of the cores", .unit = "%", .isCpuLoad = true}; };
    set(columnFor("\nmean load", describe),
        std::accumulate(coreLoads.begin(), coreLoads.end(), 0.0) / static_cast<double>(coreLoads.size()));
}

void LineLogParser::setLoadFromIdle(std::optional<double> idle, std::optional<double> waiting)
{
    const auto describe = [] {
        return LogColumn{.heading = "Busy", .unit = "%", .isCpuLoad = true, .isZeroAReading = true};
    };
    if (idle)
        set(columnFor("\nbusy", describe), std::max(100 - *idle - waiting.value_or(0), 0.0));
}

void LineLogParser::putInside(const std::string& innerKey, const std::string& outerKey)
{
    if (const std::optional<ColumnId> inner = findColumn(innerKey); inner && findColumn(outerKey))
        m_builder->column(*inner).containedIn = findColumn(outerKey);
}

void LineLogParser::set(ColumnId column, std::optional<double> value)
{
    if (!value)
        return;
    m_builder->set(column, *value);
    const Role role = m_builder->column(column).role;
    m_packagePower += role == Role::CpuPower ? *value : 0;
    m_platformPower += role == Role::PlatformPower ? *value : 0;
}

std::optional<double> LineLogParser::numberIn(std::string_view cell, DecimalMark mark) const
{
    const std::optional<double> number = wholeNumberIn(cell, m_builder->options().decimalMark.value_or(mark));
    if (!number && !isNoValue(cell))
        notes().addForLine(tr("A value is no number, and so is a gap."), cell);
    return number;
}

std::string LineLogParser::numberRepeats(std::string key)
{
    if (const int count = ++m_repeats[key]; count > 1)
        key += " #" + std::to_string(count);
    return key;
}

void LineLogParser::forgetRepeats()
{
    for (auto& [key, count] : m_repeats)
        count = 0;
}

std::optional<double> wholeNumberIn(std::string_view text, DecimalMark mark)
{
    if (const std::optional<double> plain = parsePlainNumber(text, mark == DecimalMark::Point ? '.' : ','))
        return plain;
    const std::optional<LogNumber> number = parseNumber(text, mark);
    return number && number->suffix.empty() ? std::optional(number->value) : std::nullopt;
}

bool isAllDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

} // namespace countertop
