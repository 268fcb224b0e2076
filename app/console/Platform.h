#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/core/FileLog.h"
#include "acquisition/core/SourceSettings.h"

#include <QObject>

#include <filesystem>

// All that this layer needs from the operating system beyond Qt.

namespace countertop {

/// As it was at the first call, before we choose a platform of our own.
bool hasDisplay();

bool standardOutputIsTerminal();
bool standardErrorIsTerminal();
bool isRunning(ProcessId process);
QString logFolder();
/// The Linux machine whose sys, proc and dev lie under `root`.
Hardware copiedHardware(const std::filesystem::path& root, const SourceSettings& settings,
                        const std::shared_ptr<FileLog>& log = {});

/// A write past `ulimit -f` then fails like any other, instead of ending the process. Commands do not inherit that.
void surviveFileSizeLimit();

/// For as long as `context` lives, Ctrl-C, SIGTERM and a closed terminal call `stop` from the event loop instead of
/// ending the process. Once for a process.
void onStopSignal(QObject& context, std::function<void()> stop);
/// They end the process again. One that has come by now still calls `stop`, before this returns.
void stopListeningToSignals();

} // namespace countertop
