#pragma once

#include <cstdint>

// A disk that fails on request, in place of the C library's calls that change files. A test links it, or preloads it
// into the program with the folder in FAULTY_DISK. The disk is full while FOLDER.full exists, and hangs while
// FOLDER.stalled does; whoever hangs creates FOLDER.waiting. It passes for an sshfs share while FOLDER.shared
// exists. It syncs nothing, which a killed process does not notice.

namespace countertop::test {

/// The text must last until another is set. Null for none.
void setFaultyDisk(const char* folder);

/// The process is killed in that call from now, counting from 1. A write gets half of its bytes out first.
void dieAtDiskCall(int call);

/// How often a file was to be synced.
int diskSyncs();

/// How often the process's first thread would have waited. In a test's own process it is let through.
int diskWaitsOfMainThread();

} // namespace countertop::test
