#include "acquisition/sources/cpu/netburst/Tables.h"

#include "acquisition/text/Table.h"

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

using facts::rowsOf;
using facts::TableRow;

Named namedIn(const TableRow& row, std::string_view column)
{
    return {row.text(column), row.text("alias"), row.text("description")};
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
    Event event{namedIn(row, "event")};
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
        event.masks.push_back({namedIn(row, "mask"), row.number<int>("bit")});
    }
    for (const TableRow& row : rowsOf(replayMetricsFile)) {
        const std::vector<const Escr*> escrs = escrsListed(all.escrs, row, "companion_escr");
        all.replayMetrics.push_back({namedIn(row, "metric"), row.number("perf_metric"), row.number("pebs_enable"),
                                     row.number("matrix_vert"), row.text("companion"),
                                     escrs.empty() ? nullptr : escrs.front()});
    }
    return all;
}

} // namespace

bool Named::answersTo(std::string_view typed) const
{
    return facts::equalsIgnoringCase(typed, name) || (!alias.empty() && facts::equalsIgnoringCase(typed, alias));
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
