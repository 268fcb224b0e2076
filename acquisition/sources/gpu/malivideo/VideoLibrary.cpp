#include "acquisition/sources/gpu/malivideo/VideoLibrary.h"

#include "acquisition/sources/gpu/malivideo/Protocol.h"

#include <algorithm>

namespace countertop::malivideo {

std::vector<Counter> VideoLibrary::events() const
{
    std::vector<Counter> counters{receivedCounter(), connectedCounter()};
    std::ranges::transform(builtInEntries(), std::back_inserter(counters), &counterFor);
    for (Counter& counter : counters)
        counter.source = "mali-video";
    counters.insert(counters.begin(), loadCounter())->source = "amvx";
    return counters;
}

std::variant<Explanation, Problem> VideoLibrary::explain(const CounterId& id) const
{
    const std::vector<Counter> counters = events();
    const auto counter = std::ranges::find(counters, id, &Counter::id);
    if (counter == counters.end()) {
        return Problem{Phrase::tr("The Mali video engine has no %1.").arg(id.text()),
                       Phrase::tr("It has cnt0 to cnt20, evn0 to evn4, act0, act1, received, connected and load, each "
                                  "after mali-video/.")};
    }
    Explanation explanation{*counter};
    if (const std::optional<Entry> entry = Entry::fromKey(std::string_view(id.text()).substr(idPrefix.size()))) {
        explanation.encoding = {{"message", std::string(enablingCode(entry->type))},
                                {"number", std::int64_t{entry->number}},
                                {"gator_counter", std::string(gatorPrefix) + entry->key()}};
    }
    return explanation;
}

} // namespace countertop::malivideo
