#include "acquisition/core/Log.h"

namespace countertop {
namespace {

void (*logSink)(LogLevel, const std::string&) = nullptr;

} // namespace

void setLogSink(void (*sink)(LogLevel, const std::string&))
{
    logSink = sink;
}

void writeLog(LogLevel level, const std::string& text)
{
    if (logSink != nullptr)
        logSink(level, text);
}

} // namespace countertop
