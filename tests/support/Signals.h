#pragma once

#include <QTest>

#include <csignal>

namespace countertop::test {

/// Fails the test if there is no such process. One that has ended has the id 0, with which kill() would signal ctest
/// and every other test.
inline void sendSignal(qint64 process, int signal)
{
    QVERIFY2(process > 0, "The process to be signalled is not running.");
    ::kill(static_cast<pid_t>(process), signal);
}

} // namespace countertop::test
