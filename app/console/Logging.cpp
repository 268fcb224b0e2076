#include "app/console/Logging.h"

#include "acquisition/core/Log.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"

#include <QFile>

#include <spdlog/async.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr std::size_t logFileBytes = 1U << 20U;
constexpr std::size_t olderLogFiles = 3;
constexpr std::size_t waitingLogLines = 128;

std::shared_ptr<spdlog::details::thread_pool> logThread;

/// Hands each line to a function, on the log's own thread.
class CallingSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    using Write = std::function<void(const spdlog::details::log_msg&)>;

    explicit CallingSink(Write write)
        : m_write(std::move(write))
    {
    }

protected:
    void sink_it_(const spdlog::details::log_msg& line) override { m_write(line); }
    void flush_() override {}

private:
    Write m_write;
};

std::shared_ptr<spdlog::logger> backgroundLogger(const std::string& name, CallingSink::Write write)
{
    auto logger = std::make_shared<spdlog::async_logger>(name, std::make_shared<CallingSink>(std::move(write)),
                                                         logThread, spdlog::async_overflow_policy::overrun_oldest);
    logger->set_error_handler([](const std::string&) {});
    return logger;
}

/// Opens the file with the first line, since that can wait for the disk too.
CallingSink::Write logFileWriter()
{
    return [path = QFile::encodeName(logFolder() + "/countertop.log").toStdString(), file = spdlog::sink_ptr(),
            hasTried = false](const spdlog::details::log_msg& line) mutable {
        if (!std::exchange(hasTried, true)) {
            file = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(path, logFileBytes, olderLogFiles);
            file->set_pattern("%Y-%m-%d %H:%M:%S.%e [%P] %l: %v");
        }
        if (file) {
            file->log(line);
            file->flush();
        }
    };
}

void printLogLine(const spdlog::details::log_msg& line)
{
    printMessage(QString::fromUtf8(line.payload.data(), static_cast<qsizetype>(line.payload.size())));
}

void logQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    const bool isTrouble = type != QtDebugMsg && type != QtInfoMsg;
    spdlog::log(isTrouble ? spdlog::level::warn : spdlog::level::info, "Qt: {}", message.toStdString());
    if (type == QtFatalMsg) {
        // Most often a display that cannot be reached, which is no reason for a core dump.
        const QString failure = message.section('\n', 0, 0) + " See " + logFolder() + "/countertop.log.";
        printMessage(failure);
        showIfUnseen(failure);
        stopLogging();
        std::_Exit(EXIT_FAILURE);
    }
}

} // namespace

void startLogging()
{
    logThread = std::make_shared<spdlog::details::thread_pool>(waitingLogLines, 1);
    spdlog::set_default_logger(backgroundLogger("countertop", logFileWriter()));
    // Standard error may be a file too, or a pipe that nobody reads.
    static const std::shared_ptr<spdlog::logger> console = backgroundLogger("console", &printLogLine);
    qInstallMessageHandler(&logQtMessage);
    setLogSink([](LogLevel level, const std::string& text) {
        spdlog::log(level == LogLevel::Info ? spdlog::level::info : spdlog::level::warn, "{}", text);
        // Each explains a gap.
        if (level == LogLevel::Warning)
            console->warn("{}", text);
    });
    spdlog::info("Countertop {} on Qt {}", COUNTERTOP_VERSION, qVersion());
}

void stopLogging()
{
    logThread.reset();
}

} // namespace countertop
