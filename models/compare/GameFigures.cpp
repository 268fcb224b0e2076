#include "models/compare/GameFigures.h"

#include "models/analysis/FrameReport.h"

namespace countertop {
namespace {

std::optional<double> joulesOfAFrame(const FrameStatistics& frames, std::span<const CounterId> parts)
{
    std::optional<double> sum;
    for (const CounterId& part : parts) {
        const auto known = std::ranges::find(frames.joulesPerFrame, part, &std::pair<CounterId, double>::first);
        if (known == frames.joulesPerFrame.end())
            return std::nullopt;
        sum = sum.value_or(0) + known->second;
    }
    return sum;
}

} // namespace

std::optional<GameFigures> GameFigures::of(const Candidate& candidate, std::span<const CounterId> energyParts)
{
    const Session& session = *candidate.session;
    const std::optional<CounterIndex> counter =
        framesOfBusiestProgram(session, {candidate.runs.front().begin, candidate.runs.back().end});
    std::vector<FrameStatistics> runs;
    for (const TimeRange& run : candidate.runs) {
        const std::vector<FrameStatistics> found = counter ? frameStatistics(session, {*counter}, run) : runs;
        if (found.empty())
            return std::nullopt;
        runs.push_back(found.front());
    }

    const auto figure = [&](const char* id, const QString& name, Unit unit, const auto& valueOf) {
        std::vector<std::optional<double>> values(runs.size());
        std::ranges::transform(runs, values.begin(), valueOf);
        const bool isRate = unit == Unit::Count;
        return Figure{.id = QString(idPrefix) + id, .name = name, .measure = {unit, isRate}, .isFrameRate = isRate}
            .withValues(candidate, std::move(values));
    };
    using Frames = const FrameStatistics&;
    return GameFigures{
        figure("average-fps", tr("Average FPS"), Unit::Count, [](Frames one) { return one.averageFps; }),
        figure("low-1-percent", tr("1% low"), Unit::Count, [](Frames one) { return one.onePercent.average; }),
        figure("low-0.1-percent", tr("0.1% low"), Unit::Count, [](Frames one) { return one.tenthPercent.average; }),
        figure("p99", tr("Frame time, p99"), Unit::Second, [](Frames one) { return one.frameSeconds[2]; }),
        figure("energy", tr("Energy per frame"), Unit::Joule,
               [&](Frames one) { return joulesOfAFrame(one, energyParts); }),
        FrameReport::jsonOf(runs.front(), QString::fromStdString(session.catalogue()[runs.front().counter].id.text()))};
}

std::vector<Figure> GameFigures::all() const
{
    std::vector<Figure> figures{averageFps, onePercentLow, tenthPercentLow, p99};
    if (energyPerFrame.overRuns)
        figures.push_back(energyPerFrame);
    return figures;
}

} // namespace countertop
