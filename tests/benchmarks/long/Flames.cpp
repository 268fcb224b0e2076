#include "LongSessions.h"
#include "models/session/ProcessHistory.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "ui/charts/FlameChart.h"
#include "ui/common/Theme.h"

#include <QImage>
#include <QPainter>

#include <random>

namespace countertop::benchmark {

namespace {

constexpr int flameSamples = 1'000'000;

/// As a compiler's: 5,000 functions in stacks 10 to 40 deep, of which some are hot and most are rare.
std::shared_ptr<StackTrack> simulatedStacks(Timestamp start, std::mt19937& random)
{
    StackListBuilder list;
    std::vector<std::uint32_t> stacks;
    std::vector<StackListBuilder::Call> calls;
    for (int stack = 0; stack < 100'000; ++stack) {
        const std::size_t depth = 10 + random() % 31;
        const std::size_t kept = std::min(calls.size(), depth - 1 - random() % 3);
        calls.erase(calls.begin(), calls.end() - static_cast<std::ptrdiff_t>(stack % 500 == 0 ? 0 : kept));
        while (calls.size() < depth)
            calls.insert(calls.begin(),
                         list.callOf({"simulated::function" + std::to_string(random() % 5000), "program"},
                                     static_cast<std::uint32_t>(random() % 50)));
        stacks.push_back(list.stackOf(calls));
    }
    std::uniform_real_distribution<double> share;
    for (int sample = 1; sample <= flameSamples; ++sample) {
        const auto stack = static_cast<std::size_t>(std::pow(share(random), 4) * static_cast<double>(stacks.size()));
        list.add({start + sample * 1ms, 0.001, stacks[stack], list.threadOf("main")});
    }
    auto track = std::make_shared<StackTrack>();
    track->append(list.take());
    return track;
}

Session simulatedProfile(std::mt19937& random)
{
    Catalogue catalogue;
    catalogue.machine = {.cpuCount = 4, .simulated = true};
    const CounterIndex power =
        catalogue.add({.id = CounterId("power/cpu"), .unit = Unit::Watt, .role = Role::Headline});
    const CounterIndex load = catalogue.add({.id = CounterId("cpu/load"), .unit = Unit::Percent});
    const Timestamp start(1s);
    Session session(catalogue, Anchor::at(start), start);
    Batch batch{.watched = {start, start + flameSamples * 1ms}};
    for (Timestamp time = start; time < batch.watched.end; time += 100ms) {
        for (const CounterIndex counter : {power, load})
            batch.records.push_back({counter, false, {{time, time + 100ms}, 25 + static_cast<double>(random() % 10)}});
        if ((time - start) % 2s == 0s)
            batch.processes.push_back({{time, time + 2s}, 2400ms, 5600ms});
    }
    session.append(batch);
    session.setStacks(simulatedStacks(start, random));
    return session;
}

double millisecondsToDraw(const Session& session, TimeRange range, FlameGraph::Direction direction)
{
    QImage picture(1000, 500, QImage::Format_RGB32);
    const Timestamp begin = BootClock::now();
    const FlameGraph graph(std::make_shared<const FunctionShares>(FunctionShares::of(session, range)),
                           StackWeight::Energy, direction);
    QPainter painter(&picture);
    FlameChart(graph, CallTree::root, picture.width()).paint(painter, Theme::light(), picture.rect());
    return 1000 * toSeconds(BootClock::now() - begin);
}

} // namespace

void measureFlames(const QDir& scratch)
{
    std::mt19937 random(26); // NOLINT(bugprone-random-generator-seed): it is to be repeatable
    SessionWriter::save(simulatedProfile(random), scratch.filePath("stacks.ctop"), Overwrite::No);
    const Session session = openSession(scratch.filePath("stacks.ctop")).session;
    const auto medianOf = [&](Duration length, FlameGraph::Direction direction) {
        std::array<double, 7> times{};
        for (double& time : times) {
            const Timestamp begin =
                session.range().begin + (session.range().length() - length) / 100 * static_cast<int>(random() % 100);
            time = millisecondsToDraw(session, {begin, begin + length}, direction);
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    };
    printHeading("A flame graph from a million samples", "Countertop", "");
    printRow("All of them", medianOf(session.range().length(), FlameGraph::Direction::TopDown), 0, "ms",
             {.figure = 200});
    printRow("All of them, bottom up", medianOf(session.range().length(), FlameGraph::Direction::BottomUp), 0, "ms",
             {.figure = 200});
    printRow("Any tenth", medianOf(session.range().length() / 10, FlameGraph::Direction::TopDown), 0, "ms",
             {.figure = 200});
    printRow("Any second", medianOf(1s, FlameGraph::Direction::TopDown), 0, "ms", {.figure = 200});
}

} // namespace countertop::benchmark
