#include "models/base/System.h"
#include "models/live/CommandSpans.h"
#include "models/live/OutputTerminal.h"
#include "models/live/SpanInbox.h"

#include <QFileInfo>
#include <QProcess>

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

namespace countertop {
namespace {

constexpr auto inboxPeriod = 200ms;
// More than a terminal holds.
constexpr int readsToEmptyATerminal = 64;

/// Reads on a thread of its own.
class SpanCollector final : public CommandSpans {
public:
    SpanCollector(const SpanSources& sources, const std::vector<Output>& outputs, Receiver receiver);
    SpanCollector(const SpanCollector&) = delete;
    SpanCollector& operator=(const SpanCollector&) = delete;
    ~SpanCollector() override;

    void prepare(QProcess& process) const override;
    void beginCommand() override;
    void readLastLines() override;
    void endCommand(Timestamp time) override;
    SpanFaults faults() override;

private:
    struct Watched {
        explicit Watched(Output output)
            : terminal(output.target)
            , ofCommand(output.ofCommand)
        {
        }

        OutputTerminal terminal;
        int ofCommand;
        std::string unended;
        std::string unpassed;
    };

    void run();
    void readOutputs(int mostReads);
    void passOutputsOn();
    void deliver(SpanList spans, std::vector<Marker> markers = {});

    Receiver m_receiver;
    int m_wake;
    std::atomic<bool> m_isStopping = false;
    std::mutex m_mutex; ///< For all that follows.
    std::optional<SpanInbox> m_inbox;
    OutputSpans m_lines;
    std::list<Watched> m_outputs;
    SpanFaults m_faults;
    std::thread m_thread;
};

SpanCollector::SpanCollector(const SpanSources& sources, const std::vector<Output>& outputs, Receiver receiver)
    : m_receiver(std::move(receiver))
    , m_wake(::eventfd(0, EFD_CLOEXEC))
    , m_lines(sources.lines)
{
    if (sources.takesRecords)
        m_inbox.emplace();
    if (!sources.lines.isEmpty())
        m_outputs = std::list<Watched>(outputs.begin(), outputs.end());
    if (m_inbox || !m_outputs.empty())
        m_thread = std::thread([this] { run(); });
}

SpanCollector::~SpanCollector()
{
    m_isStopping = true;
    ::eventfd_write(m_wake, 1);
    if (m_thread.joinable())
        m_thread.join();
    ::close(m_wake);
}

void SpanCollector::prepare(QProcess& process) const
{
    if (m_inbox) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("COUNTERTOP_SPANS", m_inbox->address());
        // It holds one path, which may be another profiler's.
        const QFileInfo nvtx(helperPath("libcountertop-nvtx.so"));
        if (nvtx.exists() && environment.value("NVTX_INJECTION64_PATH").isEmpty())
            environment.insert("NVTX_INJECTION64_PATH", nvtx.canonicalFilePath());
        process.setProcessEnvironment(environment);
    }
    if (!m_outputs.empty()) {
        process.setChildProcessModifier([this] {
            for (const Watched& output : m_outputs)
                ::dup2(output.terminal.commandsEnd(), output.ofCommand);
        });
    }
}

void SpanCollector::beginCommand()
{
    const std::lock_guard lock(m_mutex);
    const Timestamp now = BootClock::now();
    m_lines.beginCommand(now, wallTimeAt(now));
}

void SpanCollector::readLastLines()
{
    if (m_outputs.empty())
        return;
    const std::lock_guard lock(m_mutex);
    readOutputs(readsToEmptyATerminal);
    for (Watched& output : m_outputs)
        m_lines.read("\n", output.unended, BootClock::now());
}

void SpanCollector::endCommand(Timestamp time)
{
    const std::lock_guard lock(m_mutex);
    m_lines.endCommand(time);
    deliver(m_lines.takeSpans(), m_lines.takeMarkers());
    if (m_inbox)
        m_inbox->finishCommand([this](SpanList spans) { deliver(std::move(spans)); });
    ::eventfd_write(m_wake, 1);
}

SpanFaults SpanCollector::faults()
{
    const std::lock_guard lock(m_mutex);
    return m_faults;
}

void SpanCollector::run()
{
    std::vector<pollfd> sources{{m_wake, POLLIN, 0}};
    for (const Watched& output : m_outputs)
        sources.push_back({output.terminal.ourEnd(), POLLIN, 0});
    Timestamp due = BootClock::now() + inboxPeriod;
    for (bool isLast = false; !isLast; passOutputsOn()) {
        const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::max<Duration>(due - BootClock::now(), 0s));
        ::poll(sources.data(), sources.size(), static_cast<int>(wait.count()));
        if (eventfd_t count = 0; sources.front().revents != 0)
            ::eventfd_read(m_wake, &count);
        isLast = m_isStopping;

        const std::lock_guard lock(m_mutex);
        readOutputs(isLast ? readsToEmptyATerminal : 1);
        if (BootClock::now() < due || isLast)
            continue;
        due = BootClock::now() + inboxPeriod;
        deliver(m_lines.takeSpans(), m_lines.takeMarkers());
        if (m_inbox)
            m_inbox->drain([this](SpanList spans) { deliver(std::move(spans)); });
    }
}

void SpanCollector::readOutputs(int mostReads)
{
    for (Watched& output : m_outputs) {
        for (int read = 0; read < mostReads; ++read) {
            const std::string bytes = output.terminal.read();
            if (bytes.empty())
                break;
            m_lines.read(bytes, output.unended, BootClock::now());
            output.unpassed += bytes;
        }
    }
}

/// Without the lock, since a reader may take its time.
void SpanCollector::passOutputsOn()
{
    for (Watched& output : m_outputs) {
        std::unique_lock lock(m_mutex);
        const std::string bytes = std::exchange(output.unpassed, {});
        lock.unlock();
        output.terminal.passOn(bytes);
    }
}

void SpanCollector::deliver(SpanList spans, std::vector<Marker> markers)
{
    m_faults.add(spans.faults);
    if (!spans.isEmpty() || !markers.empty())
        m_receiver(std::move(spans), std::move(markers));
}

} // namespace

std::unique_ptr<CommandSpans> collectCommandSpans(const SpanSources& sources,
                                                  const std::vector<CommandSpans::Output>& outputs,
                                                  const CommandSpans::Receiver& receiver)
{
    return std::make_unique<SpanCollector>(sources, outputs, receiver);
}

} // namespace countertop
