#include "models/live/CommandSpans.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace countertop {
namespace {

constexpr auto inboxPeriod = 200ms;
// More than a terminal holds.
constexpr int readsToEmptyATerminal = 64;

} // namespace

CommandSpans::CommandSpans(const SpanSources& sources, const std::vector<Output>& outputs, Receiver receiver)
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

CommandSpans::~CommandSpans()
{
    m_isStopping = true;
    ::eventfd_write(m_wake, 1);
    if (m_thread.joinable())
        m_thread.join();
    ::close(m_wake);
}

void CommandSpans::prepare(QProcess& process) const
{
    if (m_inbox) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("COUNTERTOP_SPANS", m_inbox->address());
        // It holds one path, which may be another profiler's.
        const QFileInfo nvtx(QCoreApplication::applicationDirPath() + "/../libexec/countertop/libcountertop-nvtx.so");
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

void CommandSpans::beginCommand()
{
    const std::lock_guard lock(m_mutex);
    const Timestamp now = BootClock::now();
    m_lines.beginCommand(now, wallTimeAt(now));
}

void CommandSpans::readLastLines()
{
    if (m_outputs.empty())
        return;
    const std::lock_guard lock(m_mutex);
    readOutputs(readsToEmptyATerminal);
    for (Watched& output : m_outputs)
        m_lines.read("\n", output.unended, BootClock::now());
}

void CommandSpans::endCommand(Timestamp time)
{
    const std::lock_guard lock(m_mutex);
    m_lines.endCommand(time);
    deliver(m_lines.takeSpans(), m_lines.takeMarkers());
    if (m_inbox)
        m_inbox->finishCommand([this](SpanList spans) { deliver(std::move(spans)); });
    ::eventfd_write(m_wake, 1);
}

SpanFaults CommandSpans::faults()
{
    const std::lock_guard lock(m_mutex);
    return m_faults;
}

void CommandSpans::run()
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

void CommandSpans::readOutputs(int mostReads)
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
void CommandSpans::passOutputsOn()
{
    for (Watched& output : m_outputs) {
        std::unique_lock lock(m_mutex);
        const std::string bytes = std::exchange(output.unpassed, {});
        lock.unlock();
        output.terminal.passOn(bytes);
    }
}

void CommandSpans::deliver(SpanList spans, std::vector<Marker> markers)
{
    m_faults.add(spans.faults);
    if (!spans.isEmpty() || !markers.empty())
        m_receiver(std::move(spans), std::move(markers));
}

} // namespace countertop
