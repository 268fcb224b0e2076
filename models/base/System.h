#pragma once

#include <QString>

namespace countertop {

/// What Countertop does only on Linux.
enum class Ability : std::uint8_t { Capture, NoteProcesses, SampleStacks, Unlock };

bool systemCan(Ability ability);

/// Of a program of ours that users do not start themselves, such as "countertop-meter".
QString helperPath(const QString& name);
/// Of what is installed under share, such as "countertop/translations".
QString sharedPath(const QString& relative);
/// For the files of this user's running programs. No other user can reach it; empty if there is none such.
QString runtimeFolder();

/// The system's words for an error, by default the last one, without a full stop.
QString systemErrorText(int code = -1);

/// Of this process, with all its threads.
double ownCpuSeconds();

/// What a serial port is often called: a USB device's own, or else an adapter's.
const char* usualSerialPort(bool isAdapter);

} // namespace countertop
