#pragma once

#include "models/import/parsing/LogFormat.h"

namespace countertop {

std::unique_ptr<LogParser> recogniseHomeAssistant(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseIntelGpuTop(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseMpstat(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseNvidiaBoxes(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseNvidiaDmon(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePerfStat(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePidstat(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePowermetrics(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recognisePowerstat(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseSadf(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseSar(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseTegrastats(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseTurbostat(LogHead head, LogBuilder& builder);
std::unique_ptr<LogParser> recogniseVmstat(LogHead head, LogBuilder& builder);

/// Throws Error, with what to do instead, for what a known tool prints that holds no log. Otherwise it is null.
std::unique_ptr<LogParser> refuseLookalikes(LogHead head, LogBuilder& builder);

using RecogniseLog = decltype(LogFormat::recognise);

/// These logs are often copied from a terminal or a web page. The format gets their lines without colour codes and
/// no-break spaces.
std::unique_ptr<LogParser> recogniseAsPlainText(RecogniseLog recognise, LogHead head, LogBuilder& builder);

template <RecogniseLog Recognise>
std::unique_ptr<LogParser> asPlainText(LogHead head, LogBuilder& builder)
{
    return recogniseAsPlainText(Recognise, head, builder);
}

} // namespace countertop
