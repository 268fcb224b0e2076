#include "acquisition/sources/system/proc/TrafficCollector.h"

#include "acquisition/text/KernelText.h"

namespace countertop {

TrafficCollector::TrafficCollector(Source source, KernelFile table)
    : m_source(std::move(source))
    , m_table(std::move(table))
{
}

Discovery TrafficCollector::discover()
{
    Discovery found{m_source, {}};
    readTable();
    if (m_devices.empty()) {
        found.source.problem = m_table.problem();
        return found;
    }

    // The totals come first, so a direction is also its total's number.
    found.counters = {totalCounter(In), totalCounter(Out)};
    for (auto& [name, device] : m_devices) {
        for (const Direction direction : {In, Out}) {
            std::optional<Counter> counter = deviceCounter(name, direction);
            if (!counter || std::ranges::count(found.counters, counter->id, &Counter::id) > 0)
                continue;
            if (device.isPhysical)
                counter->containedIn = found.counters[direction].id;
            device.counters[direction] = found.counters.size();
            found.counters.push_back(std::move(*counter));
        }
    }
    for (Counter& counter : found.counters) {
        counter.group = m_source.name;
        counter.kind = Kind::Amount;
        counter.unit = Unit::Byte;
    }
    return found;
}

void TrafficCollector::select(const Wanted& wanted)
{
    if (wantsAny(wanted))
        return;
    for (auto& [name, device] : m_devices) {
        device.totals = {};
        device.wasPresent = false;
    }
}

void TrafficCollector::sample(Timestamp now, SampleSink& out)
{
    readTable();
    sampleDirection(In, now, out);
    sampleDirection(Out, now, out);

    // Containers come and go by the thousand, each with an interface of a new name.
    std::erase_if(m_devices,
                  [](const auto& entry) { return !entry.second.readings[In] && !entry.second.counters[In]; });
    for (auto& [name, device] : m_devices)
        device.wasPresent = device.readings[In].has_value();
}

void TrafficCollector::readTable()
{
    for (auto& [name, device] : m_devices)
        device.readings = {};

    for (std::string_view text = m_table.read().value_or(""); !text.empty();) {
        const std::optional<Row> row = parseRow(takeLine(text));
        if (!row)
            continue;
        auto entry = m_devices.find(row->device);
        if (entry == m_devices.end()) {
            const std::string name(row->device);
            entry = m_devices.emplace(name, Device{.isPhysical = isPhysical(name)}).first;
        }
        entry->second.readings = {row->bytes[In], row->bytes[Out]};
    }
}

void TrafficCollector::sampleDirection(Direction direction, Timestamp now, SampleSink& out)
{
    std::optional<Sample> sum;
    bool isWhole = true;
    for (auto& [name, device] : m_devices) {
        const auto increase = device.totals[direction].advance(now, device.readings[direction]);
        if (!increase) {
            // A physical device that was reset or removed took some bytes with it.
            isWhole = isWhole && !(device.isPhysical && device.wasPresent);
            continue;
        }
        const Sample moved{increase->span, static_cast<double>(increase->steps)};
        if (const auto counter = device.counters[direction])
            out.add(*counter, moved);
        if (device.isPhysical)
            sum = Sample{moved.span, moved.value + (sum ? sum->value : 0)};
    }
    if (sum && isWhole)
        out.add(direction, *sum);
}

} // namespace countertop
