#include "acquisition/platform/windows/WindowsTables.h"

#include "acquisition/platform/windows/Win32.h"

#include <winternl.h>

#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): ntdll has it since Windows 7, and MinGW's header lacks it.
extern "C" NTSTATUS NTAPI NtQuerySystemInformationEx(SYSTEM_INFORMATION_CLASS, void*, ULONG, void*, ULONG, ULONG*);

namespace countertop {
namespace {

// The layouts that the portable decoders go by, against MinGW's.
static_assert(ProcessorRow::size == sizeof(SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION));
static_assert(ProcessorRow::idleTimeAt == offsetof(SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION, IdleTime));
static_assert(ProcessorRow::kernelTimeAt == offsetof(SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION, KernelTime));
static_assert(ProcessorRow::userTimeAt == offsetof(SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION, UserTime));
static_assert(ProcessorRow::interruptsAt == offsetof(SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION, Reserved2));
static_assert(PerformanceTable::leastSize == sizeof(SYSTEM_PERFORMANCE_INFORMATION));
static_assert(PerformanceTable::pageFaultsAt == offsetof(SYSTEM_PERFORMANCE_INFORMATION, PageFaults));
static_assert(PerformanceTable::contextSwitchesAt == offsetof(SYSTEM_PERFORMANCE_INFORMATION, ContextSwitches));

Bytes readProcessorTable(std::vector<std::uint8_t>& table)
{
    constexpr SYSTEM_INFORMATION_CLASS kind = SystemProcessorPerformanceInformation;
    const WORD groups = GetActiveProcessorGroupCount();
    table.clear();
    for (WORD group = 0; group < groups; ++group) {
        const auto size = static_cast<ULONG>(GetActiveProcessorCount(group) * ProcessorRow::size);
        table.resize(table.size() + size);
        void* rows = std::span(table).last(size).data();
        ULONG filled = 0;
        // The plain call sees only the group that this thread happens to be in, but Wine has no other.
        const NTSTATUS status = groups == 1
                                    ? NtQuerySystemInformation(kind, rows, size, &filled)
                                    : NtQuerySystemInformationEx(kind, &group, sizeof group, rows, size, &filled);
        // With one group missing, the others' CPUs would get wrong numbers.
        if (status < 0 || filled != size)
            return {};
    }
    return table;
}

} // namespace

TableReader processorTableReader()
{
    return [table = std::vector<std::uint8_t>()]() mutable { return readProcessorTable(table); };
}

TableReader performanceTableReader()
{
    constexpr ULONG room = 1024;
    return [table = std::vector<std::uint8_t>(room)]() mutable {
        ULONG filled = 0;
        const NTSTATUS status = NtQuerySystemInformation(SystemPerformanceInformation, table.data(), room, &filled);
        return status < 0 ? Bytes() : Bytes(table).first(std::min<std::size_t>(filled, table.size()));
    };
}

} // namespace countertop
