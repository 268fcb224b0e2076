#include "models/import/FirstView.h"

#include "acquisition/core/Roles.h"
#include "models/analysis/FrameStatistics.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TableFormat.h"

#include <algorithm>
#include <set>

namespace countertop {
namespace {

constexpr std::ptrdiff_t mostCurvesOfShortLog = 16;

/// Columns that a headline or the frames show once more, and those of the other programs with frames.
std::set<CounterId> sideColumnsOf(const Session& log)
{
    const Catalogue& catalogue = log.catalogue();
    const std::optional<CounterIndex> frames = framesOfBusiestProgram(log, allTime);
    std::set<CounterId> columns;
    std::vector<Phrase> otherPrograms;
    for (const CounterIndex index : catalogue.all()) {
        const Counter& counter = catalogue[index];
        if (counter.parts.size() == 1)
            columns.insert(counter.parts.front());
        if (frames && counter.role == Role::Frames && counter.group != catalogue[*frames].group)
            otherPrograms.push_back(counter.group);
    }
    for (const CounterIndex index : catalogue.all()) {
        const Counter& counter = catalogue[index];
        if ((frames && isFrameRateKey(keyOf(counter.name.english()))) ||
            std::ranges::count(otherPrograms, counter.group) > 0)
            columns.insert(counter.id);
    }
    return columns;
}

void keepUsualFigures(const Catalogue& catalogue, Selection& shown)
{
    std::set<std::pair<std::string, Unit>> seen;
    Selection kept;
    for (const CounterIndex index : shown) {
        const Counter& counter = catalogue[index];
        const std::string key = keyOf(counter.name.english());
        // Several sensors may report one figure of the CPU, while GPUs of one heading are different ones.
        const bool isNews = seen.emplace(key, counter.unit).second || key.starts_with("gpu");
        const bool hasPlace = counter.role == Role::Throttle ? !isKeyOfOneCore(key) : counter.role != Role::None;
        if ((hasPlace && counter.role != Role::State) || (isNews && isUsualFigure(key, counter.unit)))
            kept.push_back(index);
    }
    shown = std::move(kept);
}

} // namespace

Selection firstViewOfLog(const Session& log, const Selection& zeros)
{
    const Catalogue& catalogue = log.catalogue();
    const std::set<CounterId> side = sideColumnsOf(log);
    Selection shown = catalogue.all();
    std::erase_if(shown, [&](CounterIndex one) {
        return side.contains(catalogue[one].id) || std::ranges::binary_search(zeros, one);
    });

    const auto curves =
        std::ranges::count_if(shown, [&](CounterIndex one) { return !isPerCoreRole(catalogue[one].role); });
    const bool isUnderstood = std::ranges::any_of(shown, [&](CounterIndex one) {
        return catalogue[one].role == Role::Headline || catalogue[one].role == Role::Frames;
    });
    if (curves > mostCurvesOfShortLog && isUnderstood)
        keepUsualFigures(catalogue, shown);
    return shown;
}

} // namespace countertop
