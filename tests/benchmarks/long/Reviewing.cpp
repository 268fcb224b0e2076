#include "LongSessions.h"
#include "acquisition/Collectors.h"
#include "models/document/Fetcher.h"
#include "ui/page/SessionPage.h"
#include "ui/review/ReviewPanel.h"
#include "ui/timeline/PlotArea.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QCursor>
#include <QJsonDocument>
#include <QProcess>
#include <QScrollBar>
#include <QWindow>

#include <cstdio>
#include <ctime>
#include <random>

namespace countertop::benchmark {
namespace {

constexpr int openingRuns = 21;
constexpr int zoomingRuns = 7;
constexpr int framesPerRun = 300;
constexpr double frameAt60Hz = 16.7;
constexpr double longestSlowFrame = 20;

/// Of all threads, since the process began.
double cpuMilliseconds()
{
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double clockMilliseconds()
{
    return 1e3 * toSeconds(BootClock::now().time_since_epoch());
}

double quantileOf(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size())));
}

template <typename Condition>
void runEventsUntil(const Condition& isMet)
{
    for (QApplication::processEvents(); !isMet();)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

Duration shortestViewOf(const Session& session)
{
    if (session.catalogue().find(CounterId("ppk2/current")))
        return Viewport::shortestSpan;
    return session.spans() ? Duration(1ms) : 1s;
}

/// From `shortest` up to all of it, with each order of magnitude as likely as any other.
TimeRange randomPartOf(TimeRange all, std::mt19937& random, Duration shortest = 1s)
{
    std::uniform_real_distribution<double> share;
    const Duration length =
        fromSeconds(toSeconds(shortest) * std::pow(toSeconds(all.length()) / toSeconds(shortest), share(random)));
    const Timestamp begin = all.begin + fromSeconds(toSeconds(all.length() - length) * share(random));
    return {begin, begin + length};
}

class FrameMeter {
public:
    explicit FrameMeter(int xServer)
    {
        if (xServer != 0 && ::clock_getcpuclockid(xServer, &m_serversClock.emplace()) != 0)
            throw std::runtime_error("the X server has ended");
    }

    template <typename Move>
    double millisecondsOf(const Move& move) const
    {
        const double before = spent();
        move();
        QApplication::processEvents();
        // The server answers once it has shown the frame.
        if (m_serversClock)
            QCursor::pos();
        return spent() - before;
    }

private:
    double spent() const
    {
        timespec servers{};
        if (m_serversClock)
            ::clock_gettime(*m_serversClock, &servers);
        return cpuMilliseconds() + 1e3 * toSeconds(std::chrono::seconds(servers.tv_sec) + Duration(servers.tv_nsec));
    }

    std::optional<clockid_t> m_serversClock;
};

class VirtualScreen {
public:
    VirtualScreen()
    {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp", "-noreset"});
        while (!m_server.canReadLine()) {
            if (!m_server.waitForReadyRead())
                throw std::runtime_error("Xvfb did not start");
        }
        m_display = ':' + m_server.readLine().trimmed();
    }
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;

    ~VirtualScreen()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    /// For a run of reviewOnce() on it.
    QStringList arguments() const
    {
        return {QString::number(m_server.processId()), "-platform", "xcb", "-display", m_display};
    }

private:
    QProcess m_server;
    QString m_display;
};

/// From all of it down to the shortest view, a notch of the wheel at a time, with a drag over a tenth of the view after
/// each.
std::vector<double> wheelAndDrag(SessionPage& page, const FrameMeter& meter, std::mt19937& random)
{
    Viewport& view = page.view();
    const TimeRange all = view.session().range();
    std::vector<double> frames;
    while (frames.size() < framesPerRun) {
        const Timestamp pointer = randomPartOf(all, random).begin;
        view.show(all);
        for (QApplication::processEvents(); view.range().length() > shortestViewOf(view.session());) {
            frames.push_back(meter.millisecondsOf(
                [&] { view.zoom(0.8, std::clamp(pointer, view.range().begin, view.range().end)); }));
            frames.push_back(meter.millisecondsOf([&] { view.pan(view.range().length() / 10); }));
        }
    }
    return frames;
}

void zoomAbout(SessionPage& page, const FrameMeter& meter, QJsonObject& figures)
{
    const Session& session = page.view().session();
    if (page.plotArea().verticalScrollBar()->maximum() > 0)
        throw std::runtime_error("not all plots are in sight");
    std::mt19937 random(1);
    std::vector<double> frames(framesPerRun);
    std::ranges::generate(frames, [&] {
        return meter.millisecondsOf(
            [&] { page.view().show(randomPartOf(session.range(), random, shortestViewOf(session))); });
    });
    const std::vector<double> gestures = wheelAndDrag(page, meter, random);
    std::vector<double> totals(framesPerRun);
    std::ranges::generate(totals, [&, counters = page.shown()] {
        const TimeRange range = randomPartOf(session.range(), random);
        const double before = cpuMilliseconds();
        if (std::ranges::any_of(counters, [&](CounterIndex one) { return session.tally(one, range).isEmpty(); }))
            throw std::runtime_error("a total is missing");
        return cpuMilliseconds() - before;
    });
    figures["frame"] = quantileOf(frames, 0.5);
    figures["slow frame"] = quantileOf(frames, 0.99);
    figures["gesture"] = quantileOf(gestures, 0.5);
    figures["slow gesture"] = quantileOf(gestures, 0.99);
    figures["totals"] = quantileOf(totals, 0.5);
}

/// Of several runs on each of two files, in turns.
class ReviewRuns {
public:
    ReviewRuns(const QString& how, const QString& measured, const QString& reference, int runs,
               const QStringList& more = {})
    {
        for (int run = 0; run < 2 * runs; ++run) {
            const double start = clockMilliseconds();
            const QByteArray json = outputOf(QApplication::applicationFilePath(),
                                             QStringList{how, run % 2 == 0 ? measured : reference} + more);
            QJsonObject figures = QJsonDocument::fromJson(json).object();
            figures["drawn"] = figures["drawn"].toDouble() - start;
            m_runs.at(run % 2).push_back(figures);
        }
    }

    double median(const char* figure, bool ofReference = false) const
    {
        std::vector<double> values;
        std::ranges::transform(m_runs.at(ofReference ? 1 : 0), std::back_inserter(values),
                               [&](const QJsonObject& run) { return run[figure].toDouble(); });
        return quantileOf(values, 0.5);
    }

    void print(const QString& what, const char* figure, const QString& unit, Target target) const
    {
        printRow(what, median(figure), median(figure, true), unit, target);
    }

private:
    std::array<std::vector<QJsonObject>, 2> m_runs;
};

void printFrames(const ReviewRuns& runs)
{
    runs.print("A jump of 24 lines to any range, median", "frame", "ms", {.ratio = 2, .figure = frameAt60Hz});
    runs.print("The same, p99", "slow frame", "ms", {.figure = longestSlowFrame});
    runs.print("A step of the wheel or of a drag, median", "gesture", "ms", {.ratio = 2, .figure = frameAt60Hz});
    runs.print("The same, p99", "slow gesture", "ms", {.figure = longestSlowFrame});
}

} // namespace

void reviewOnce(const QString& path, bool onlyOpens, int xServer)
{
    // On a busy machine, a frame that gave up waiting would look cheap.
    TaskQueue::timeout = 1min;
    Fetcher::timeout = 1min;
    LiveSession live(simulatedHardware(), 100ms);
    MainWindow window(live, MainWindow::Subject::Another);
    window.resize(1440, 1000);
    window.openFile(path);
    window.show();
    SessionPage& page = window.currentPage();
    if (page.view().isLive())
        throw std::runtime_error("the session did not open");
    QApplication::processEvents();
    QJsonObject figures{{"opening", cpuMilliseconds()}, {"drawn", clockMilliseconds()}};
    page.panel().show();
    QApplication::processEvents();
    figures["with panel"] = cpuMilliseconds();

    if (!onlyOpens) {
        runEventsUntil([&] { return window.windowHandle()->isExposed() && !page.panel().currentTab().isBusy(); });
        figures["statistics"] = cpuMilliseconds() - figures["with panel"].toDouble();
        page.panel().hide();
        QApplication::processEvents();
        zoomAbout(page, FrameMeter(xServer), figures);
        figures["memory"] = megabytesOf(QApplication::applicationPid(), "VmHWM");
    }
    std::puts(QJsonDocument(figures).toJson().constData());
}

void measureSpanReviewing(const QString& many, const QString& few)
{
    printHeading("Reviewing spans", "Twelve million", "A thousand");
    ReviewRuns("open-once", many, few, openingRuns).print("Start to a drawn window", "drawn", "ms", {.ratio = 2});
    const ReviewRuns zooming("review-once", many, few, 3, VirtualScreen().arguments());
    zooming.print("A jump to any range, median", "frame", "ms", {.figure = frameAt60Hz});
    zooming.print("The same, p99", "slow frame", "ms", {});
    zooming.print("A step of the wheel or of a drag, median", "gesture", "ms", {.figure = frameAt60Hz});
    zooming.print("The same, p99", "slow gesture", "ms", {});
    zooming.print("Peak resident memory", "memory", "MB", {});
}

void measureFastSignalReviewing(const QString& hour, const QString& minute)
{
    printHeading("Reviewing a current at 100 kHz", "An hour", "A minute");
    ReviewRuns("open-once", hour, minute, openingRuns).print("Start to a drawn window", "drawn", "ms", {.ratio = 2});
    const ReviewRuns zooming("review-once", hour, minute, 3, VirtualScreen().arguments());
    zooming.print("A jump to any range down to one sample, median", "frame", "ms", {.figure = frameAt60Hz});
    zooming.print("The same, p99", "slow frame", "ms", {});
    zooming.print("A step of the wheel or of a drag, median", "gesture", "ms", {.figure = frameAt60Hz});
    zooming.print("The same, p99", "slow gesture", "ms", {});
    zooming.print("Peak resident memory", "memory", "MB", {.figure = 150});
    zooming.print("Exact percentiles over all of it, in the background", "statistics", "ms", {});
}

void measureReviewing(const QDir& cache, Duration length)
{
    const QString day = Simulation{length}.fileIn(cache);
    const QString minute = Simulation{1min}.fileIn(cache);
    printHeading("Reviewing 200 simulated counters at 10 Hz", QString("%1 h").arg(length / 1h), "One minute");
    const ReviewRuns opening("open-once", day, minute, openingRuns);
    opening.print("Start to a drawn window, by the clock", "drawn", "ms", {.ratio = 1.25});
    opening.print("The same in CPU time", "opening", "ms", {.ratio = 1.25});
    opening.print("With the review panel opened after that", "with panel", "ms", {});

    const ReviewRuns zooming("review-once", day, minute, zoomingRuns);
    printFrames(zooming);
    zooming.print("Peak resident memory", "memory", "MB", {.figure = 120});
    printRow("Range totals of 24 counters, beside one frame of the minute", zooming.median("totals"),
             zooming.median("frame", true), "ms", {.ratio = 1});
    printRow("Their exact percentiles over all of it, in the background", zooming.median("statistics"), 0, "ms", {});

    printHeading("The same on a screen, with its X server", QString("%1 h").arg(length / 1h), "One minute");
    printFrames(ReviewRuns("review-once", day, minute, zoomingRuns, VirtualScreen().arguments()));

    printHeading("A simulated minute of a large machine", "480 cores", "16 cores");
    ReviewRuns("review-once", Simulation{1min, 4, 480}.fileIn(cache), Simulation{1min, 4, 16}.fileIn(cache), 1)
        .print("A zoom or pan of the heat map and 4 lines, median", "frame", "ms", {});
}

} // namespace countertop::benchmark
