#include "acquisition/netburst/Tables.h"

#include "acquisition/netburst/Text.h"

#include <algorithm>

namespace countertop::netburst {
namespace {

constexpr std::string_view countersFile =
#include "hardware/netburst/counters.tsv.inc"
    ;
constexpr std::string_view escrsFile =
#include "hardware/netburst/escrs.tsv.inc"
    ;
constexpr std::string_view eventsFile =
#include "hardware/netburst/events.tsv.inc"
    ;
constexpr std::string_view masksFile =
#include "hardware/netburst/masks.tsv.inc"
    ;
constexpr std::string_view replayMetricsFile =
#include "hardware/netburst/replay-metrics.tsv.inc"
    ;

class TableRow {
public:
    TableRow(std::string_view headings, std::string_view cells)
        : m_headings(splitAt(headings, '\t'))
        , m_cells(splitAt(cells, '\t'))
    {
    }

    std::string_view text(std::string_view column) const
    {
        const std::string_view cell = m_cells.at(std::ranges::find(m_headings, column) - m_headings.begin());
        return cell == "-" ? "" : cell;
    }

    template <typename Number = std::uint64_t>
    std::optional<Number> numberIfAny(std::string_view column) const
    {
        const std::optional<std::int64_t> value = parseInteger(text(column));
        return value ? std::optional(static_cast<Number>(*value)) : std::nullopt;
    }

    template <typename Number = std::uint64_t>
    Number number(std::string_view column) const
    {
        return numberIfAny<Number>(column).value_or(Number{});
    }

    std::vector<int> numbers(std::string_view column) const
    {
        std::vector<int> all;
        for (const std::string_view word : splitAt(text(column), ' ')) {
            if (const auto value = parseInteger(word))
                all.push_back(static_cast<int>(*value));
        }
        return all;
    }

    bool lists(std::string_view column, std::string_view word) const
    {
        return std::ranges::count(splitAt(text(column), ' '), word) > 0;
    }

    Named named(std::string_view column) const { return {text(column), text("alias"), text("description")}; }

private:
    std::vector<std::string_view> m_headings;
    std::vector<std::string_view> m_cells;
};

std::vector<TableRow> rowsOf(std::string_view file)
{
    const std::vector<std::string_view> lines = splitAt(file, '\n');
    std::vector<TableRow> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        if (!lines[line].empty())
            rows.emplace_back(lines.front(), lines[line]);
    }
    return rows;
}

std::vector<const Escr*> escrsListed(const std::vector<Escr>& escrs, const TableRow& row, std::string_view column)
{
    std::vector<const Escr*> listed;
    for (const Escr& one : escrs) {
        if (row.lists(column, one.name))
            listed.push_back(&one);
    }
    return listed;
}

Tagging taggingListed(const TableRow& row, const std::string& verb)
{
    if (row.lists("traits", verb + "_front_end"))
        return Tagging::FrontEnd;
    if (row.lists("traits", verb + "_execution"))
        return Tagging::Execution;
    return row.lists("traits", verb + "_replay") ? Tagging::Replay : Tagging::None;
}

Event readEvent(const TableRow& row, const std::vector<Escr>& escrs)
{
    Event event{row.named("event")};
    event.eventSelect = row.number("event_select");
    event.documentedEscrSelect = row.number("escr_select");
    event.escrs = escrsListed(escrs, row, "escrs");
    event.perfIndex = row.numberIfAny("perf_index");
    event.perfMasks = row.number("perf_masks");
    event.perfCounters = row.numbers("perf_counters");
    event.isOfBothThreads = row.lists("traits", "both_threads");
    event.needsModel3 = row.lists("traits", "from_model_3");
    event.setsTags = taggingListed(row, "tags");
    event.countsTags = taggingListed(row, "counts");
    event.companion = row.text("companion");
    return event;
}

Tables readTables()
{
    Tables all;
    for (const TableRow& row : rowsOf(countersFile)) {
        all.counters.push_back(
            {row.text("name"), row.number<int>("cascade_from"), row.numberIfAny<int>("extended_cascade_from")});
    }
    for (const TableRow& row : rowsOf(escrsFile))
        all.escrs.push_back(
            {row.text("escr"), row.number<Address>("address"), row.number("select"), row.numbers("counters")});
    for (const TableRow& row : rowsOf(eventsFile))
        all.events.push_back(readEvent(row, all.escrs));
    for (const TableRow& row : rowsOf(masksFile)) {
        Event& event =
            all.events.at(std::ranges::find(all.events, row.text("event"), &Event::name) - all.events.begin());
        event.masks.push_back({row.named("mask"), row.number<int>("bit")});
    }
    for (const TableRow& row : rowsOf(replayMetricsFile)) {
        const std::vector<const Escr*> escrs = escrsListed(all.escrs, row, "companion_escr");
        all.replayMetrics.push_back({row.named("metric"), row.number("perf_metric"), row.number("pebs_enable"),
                                     row.number("matrix_vert"), row.text("companion"),
                                     escrs.empty() ? nullptr : escrs.front()});
    }
    return all;
}

} // namespace

bool Named::answersTo(std::string_view typed) const
{
    return equalsIgnoringCase(typed, name) || (!alias.empty() && equalsIgnoringCase(typed, alias));
}

std::vector<int> Event::counters() const
{
    std::vector<int> all;
    for (const Escr* one : escrs)
        all.insert(all.end(), one->counters.begin(), one->counters.end());
    std::ranges::sort(all);
    return all;
}

const Tables& tables()
{
    static const Tables all = readTables();
    return all;
}

} // namespace countertop::netburst
