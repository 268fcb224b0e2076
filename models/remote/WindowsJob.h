#pragma once

#include "models/base/WindowsHandle.h"

#include <optional>

namespace countertop {

/// A process and all that it starts, as Windows groups them.
class WindowsJob {
public:
    enum class Lifetime : bool { Own, EndsWithThis };

    explicit WindowsJob(Lifetime lifetime)
        : m_job(CreateJobObjectW(nullptr, nullptr))
    {
        // A program that asks to leave its job would otherwise fail to start.
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_BREAKAWAY_OK | (lifetime == Lifetime::Own ? 0 : JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
        SetInformationJobObject(handle(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }

    HANDLE handle() const { return m_job.get(); }

    /// One that was created suspended, and so has started nothing yet.
    void takeAndResume(const PROCESS_INFORMATION& process) const
    {
        AssignProcessToJobObject(handle(), process.hProcess);
        ResumeThread(process.hThread);
    }

    std::optional<double> cpuSeconds() const
    {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
        QueryInformationJobObject(handle(), JobObjectBasicAccountingInformation, &used, sizeof used, nullptr);
        // Every process has page faults, so without any, no account was kept.
        if (used.TotalPageFaultCount == 0)
            return std::nullopt;
        return static_cast<double>(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) / 1e7;
    }

private:
    WindowsHandle m_job;
};

} // namespace countertop
