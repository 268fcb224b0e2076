#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/core/FileLog.h"
#include "acquisition/core/ProcessSource.h"
#include "acquisition/core/SourceSettings.h"

#include <QObject>

#include <filesystem>
#include <span>

// All that this layer needs from the operating system beyond Qt.

namespace countertop {

/// First of all.
void prepareProcess();

/// As it was at the first call, before we choose a platform of our own.
bool hasDisplay();
/// Before the application is made, so that it can draw pictures on any machine.
void doWithoutDisplay();
/// Says why the program ends. Without a standard error, it waits until the user has read that.
void showIfUnseen(const QString& failure);

/// One that this system cannot serve.
struct AbsentOption {
    const char* name;
    const char* why;
};

std::span<const AbsentOption> absentOptions();

bool standardOutputIsTerminal();
bool standardErrorIsTerminal();
bool isRunning(ProcessId process);
QString logFolder();
/// The Linux machine whose sys, proc and dev lie under `root`.
Hardware copiedHardware(const std::filesystem::path& root, const SourceSettings& settings,
                        const std::shared_ptr<FileLog>& log = {});
/// Those of that machine, or of this one under "/". Null if this system has no source of them.
ProcessSourceMaker processesUnder(const std::filesystem::path& root, const ProcessOptions& options);

/// For as long as `context` lives, Ctrl-C, SIGTERM and a closed terminal call `stop` from the event loop instead of
/// ending the process. Once for a process.
void onStopSignal(QObject& context, std::function<void()> stop);
/// They end the process again. One that has come by now still calls `stop`, before this returns.
void stopListeningToSignals();

} // namespace countertop
