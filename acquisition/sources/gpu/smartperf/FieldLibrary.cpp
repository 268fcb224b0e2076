#include "acquisition/sources/gpu/smartperf/FieldLibrary.h"

#include "acquisition/sources/gpu/smartperf/Fields.h"
#include "acquisition/text/Spelling.h"

namespace countertop::smartperf {

std::vector<Counter> FieldLibrary::events() const
{
    std::vector<Counter> counters;
    for (const std::string& key : usualKeys()) {
        if (const std::optional<Field> field = knownField(key))
            counters.push_back(field->counter);
    }
    return counters;
}

std::variant<Explanation, Problem> FieldLibrary::explain(const CounterId& id) const
{
    const std::string key = id.text().substr(id.text().find('/') + 1);
    const std::optional<Field> field = idOf(key) == id ? knownField(key) : std::nullopt;
    if (!field) {
        std::vector<std::string> ids;
        std::ranges::transform(events(), std::back_inserter(ids), [](const Counter& one) { return one.id.text(); });
        return Problem{Phrase::tr("SmartPerf has no %1.").arg(id.text()),
                       Phrase::tr("The nearest is %1.").arg(nearestSpelling(id.text(), ids, Likeness::OfAPart))};
    }

    Explanation explanation{field->counter};
    if (key != powerKey && key != longestFrameKey)
        explanation.encoding.emplace_back("key", key);
    const auto column = static_cast<std::size_t>(std::ranges::find(gpuColumns, key) - gpuColumns.begin());
    if (column < gpuColumns.size())
        explanation.encoding.emplace_back("csv_column", static_cast<std::int64_t>(column + 3));
    if (const auto* place = std::ranges::find(realtimeColumns, column); place != realtimeColumns.end())
        explanation.encoding.emplace_back("realtime_place", std::int64_t{place - realtimeColumns.begin() + 1});
    return explanation;
}

} // namespace countertop::smartperf
