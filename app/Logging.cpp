#include "app/Logging.h"

#include "acquisition/core/Log.h"
#include "app/Console.h"
#include "app/Platform.h"

#include <QFile>

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr std::size_t logFileBytes = 1U << 20U;
constexpr std::size_t olderLogFiles = 3;

void logQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    const bool isTrouble = type != QtDebugMsg && type != QtInfoMsg;
    spdlog::log(isTrouble ? spdlog::level::warn : spdlog::level::info, "Qt: {}", message.toStdString());
    if (type == QtFatalMsg) {
        // Most often a display that cannot be reached, which is no reason for a core dump.
        printMessage(message.section('\n', 0, 0) + " See " + logFolder() + "/countertop.log.");
        std::_Exit(EXIT_FAILURE);
    }
}

} // namespace

void startLogging()
{
    auto logger = std::make_shared<spdlog::logger>("countertop");
    logger->set_error_handler([](const std::string&) {});
    try {
        const std::string path = QFile::encodeName(logFolder() + "/countertop.log").toStdString();
        logger->sinks().push_back(
            std::make_shared<spdlog::sinks::rotating_file_sink_mt>(path, logFileBytes, olderLogFiles));
    } catch (const spdlog::spdlog_ex&) {
        logger->set_level(spdlog::level::off);
    }
    logger->set_pattern("%Y-%m-%d %H:%M:%S.%e [%P] %l: %v");
    logger->flush_on(spdlog::level::info);
    spdlog::set_default_logger(std::move(logger));
    qInstallMessageHandler(&logQtMessage);
    setLogSink([](LogLevel level, const std::string& text) {
        spdlog::log(level == LogLevel::Info ? spdlog::level::info : spdlog::level::warn, "{}", text);
        // Each explains a gap.
        if (level == LogLevel::Warning)
            printMessage(QString::fromStdString(text));
    });
    spdlog::info("Countertop {} on Qt {}", COUNTERTOP_VERSION, qVersion());
}

} // namespace countertop
