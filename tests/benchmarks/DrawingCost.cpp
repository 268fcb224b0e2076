// Measures a frame of the timeline while it pans, for sessions of different sizes, in one run.

#include "acquisition/core/Headlines.h"
#include "ui/timeline/PlotArea.h"

#include <QApplication>

#include <cstdio>
#include <ctime>
#include <random>

namespace countertop {
namespace {

constexpr Duration sampleLength = 100ms;

/// Four noisy power curves and a heat map of the cores.
Session noisySession(int cores, Duration length)
{
    Catalogue catalogue;
    for (const char* id : {"power/system", "power/cpu", "power/gpu", "power/dram"})
        catalogue.add({.id = CounterId(id), .kind = Kind::Amount, .unit = Unit::Joule});
    for (int core = 0; core < cores; ++core)
        catalogue.add(coreLoadCounter(core));

    const Timestamp start(1h);
    Session session(catalogue, {start, {}}, start);
    std::mt19937 random(1);
    std::vector<Record> records(catalogue.size());
    for (Timestamp time = start; time < start + length; time += sampleLength) {
        for (std::uint32_t counter = 0; counter < records.size(); ++counter) {
            const auto noise = static_cast<double>(random() % 11);
            records[counter] = {CounterIndex{counter},
                                false,
                                {{time, time + sampleLength}, counter < 4 ? 20.0 * counter + 20 + noise : 10 * noise}};
        }
        session.append(records, time + sampleLength);
    }
    return session;
}

/// The median CPU time of a frame, in milliseconds, with `span` in view.
double frameMilliseconds(const Session& session, Duration span)
{
    constexpr int frames = 61;
    Viewport view(session, Viewport::Mode::Saved);
    SeriesColours colours;
    PlotArea plots(view, colours);
    plots.setPlots(planPlots(session, session.catalogue().all(), MissingPlots::Omit));
    plots.resize(1140, 660);
    plots.show();
    QApplication::processEvents();
    view.show({session.range().begin, session.range().begin + span});

    std::vector<double> costs;
    for (int frame = 0; frame < frames; ++frame) {
        const std::clock_t before = std::clock();
        view.pan(span / 100);
        plots.viewport()->repaint();
        costs.push_back(1e3 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(costs);
    return costs[frames / 2];
}

void measureFrames()
{
    const double minute = frameMilliseconds(noisySession(16, 2min), 1min);
    const auto report = [&](const char* name, double cost) {
        std::printf("%-28s %5.1f ms a frame, %.2f times the first\n", name, cost, cost / minute);
    };
    report("16 cores, a minute in view", minute);
    report("16 cores, 12 hours in view", frameMilliseconds(noisySession(16, 24h), 12h));
    report("480 cores, a minute in view", frameMilliseconds(noisySession(480, 2min), 1min));
}

} // namespace
} // namespace countertop

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    countertop::measureFrames();
}
