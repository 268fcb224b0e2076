#include "acquisition/sources/cpu/stacks/StackUnwinder.h"

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/cpu/stacks/SampleRings.h"

#include <fstream>

namespace countertop {

namespace {

std::string folderOfProcess(ProcessId process)
{
    return "proc/" + std::to_string(static_cast<int>(process));
}

std::string identityOf(const CodeMapping& mapping)
{
    if (!mapping.buildId.empty())
        return mapping.buildId + ' ' + std::filesystem::path(mapping.path).filename().string();
    // That of a 32-bit program lies low, and is another.
    if (mapping.path == "[vdso]")
        return mapping.begin >> 32U == 0 ? "low vdso" : "vdso";
    // A rebuilt file may get the same inode.
    std::error_code error;
    const auto written = std::filesystem::last_write_time(mapping.path, error).time_since_epoch().count();
    return mapping.path + ' ' + std::to_string(mapping.inode) + ' ' + std::to_string(written);
}

/// Finer digits are noise that does not compress.
Timestamp toMicroseconds(Timestamp time)
{
    return std::chrono::floor<std::chrono::microseconds>(time);
}

} // namespace

void StackUnwinder::add(std::span<const TaskRecord> records)
{
    ++m_batches;
    for (const TaskRecord& record : records)
        std::visit([&](const auto& content) { take(record, content); }, record.content);
}

void StackUnwinder::forgetProcesses()
{
    m_processes.clear();
}

/// A suite of tests may run hundreds of programs, each with its debug information.
void StackUnwinder::forgetUnusedFilesIfLarge()
{
    constexpr std::uint64_t mostUnusedBytes = 256U << 20U;
    const auto isUnused = [](const auto& entry) { return entry.second.use_count() == 1; };
    std::uint64_t bytes = 0;
    for (const auto& entry : m_files) {
        const std::optional<CodeFile>& file = *entry.second;
        bytes += isUnused(entry) && file ? file->bytes() : 0;
    }
    if (bytes > mostUnusedBytes)
        std::erase_if(m_files, isUnused);
}

void StackUnwinder::map(Process& process, const CodeMapping& mapping)
{
    const bool hasFile =
        mapping.path == "[vdso]" || (mapping.path.starts_with('/') && !mapping.path.starts_with("//") &&
                                     !mapping.path.starts_with("/memfd:") && !mapping.path.starts_with("/dev/zero"));
    SharedFile file;
    if (hasFile) {
        SharedFile& known = m_files[identityOf(mapping)];
        // One that was gone when it was needed may be back.
        const auto wasMissed = [](const std::optional<CodeFile>& one) { return one && one->bytes() == 0; };
        if (!known || wasMissed(*known))
            known = std::make_shared<std::optional<CodeFile>>();
        file = known;
    }
    process.code.add(mapping.begin, mapping.end, {mapping, file});
}

/// For one that ran before it was followed, or whose records may have been lost.
void StackUnwinder::readMappings(ProcessId id, Process& process)
{
    std::string maps;
    std::getline(std::ifstream('/' + folderOfProcess(id) + "/maps"), maps, '\0');
    for (const CodeMapping& mapping : codeMappingsIn(maps)) {
        if (const Mapped* const known = process.code.find(mapping.begin);
            known == nullptr || known->mapping.path != mapping.path || known->mapping.begin != mapping.begin)
            map(process, mapping);
    }
}

void StackUnwinder::take(const TaskRecord& record, const CodeMapping& mapping)
{
    map(m_processes[record.process], mapping);
}

void StackUnwinder::take(const TaskRecord& record, const TaskRecord::Renamed& renamed)
{
    Process& process = m_processes[record.process];
    if (renamed.isByExec)
        process = {.born = record.time, .mayLackMappings = false};
    process.threads[record.thread] = {renamed.name};
}

void StackUnwinder::take(const TaskRecord& record, const TaskRecord::Forked& forked)
{
    Process& parent = m_processes[forked.parent];
    const std::string name = parent.threads[forked.parentThread].name;
    if (forked.parent != record.process)
        m_processes[record.process] = {
            .code = parent.code, .born = record.time, .mayLackMappings = parent.mayLackMappings};
    m_processes[record.process].threads[record.thread] = {name};
}

void StackUnwinder::take(const TaskRecord& record, const TaskRecord::Exited& /*exited*/)
{
    Process& process = m_processes[record.process];
    process.threads.erase(record.thread);
    // Of one that ran before it was followed, not all threads are known.
    if (process.threads.empty() &&
        (process.born != Timestamp() || static_cast<int>(record.thread) == static_cast<int>(record.process)))
        m_processes.erase(record.process);
}

void StackUnwinder::take(const TaskRecord& /*record*/, const TaskRecord::Throttled& /*throttled*/)
{
    m_names.caveats().lacksSamples = true;
}

void StackUnwinder::take(const TaskRecord& record, const TaskRecord::Lost& lost)
{
    // Not all lost records were samples, and one CPU gives no more than one in a period.
    const Duration length = record.time - lost.since;
    const auto count =
        std::min(static_cast<std::int64_t>(lost.count), std::max<std::int64_t>(length / SampleRings::period, 1));
    const std::uint32_t stack = m_names.stackOf({{{m_names.placeOf(StackFunction::lost())}}});
    const std::uint32_t thread = lost.mayHoldMappings ? m_names.threadOf(StackFunction::lost().name) : threadOf(record);
    for (std::int64_t one = 1; one <= count; ++one)
        m_names.add({toMicroseconds(lost.since + length / count * one), toSeconds(SampleRings::period), stack, thread});
    for (auto& [id, process] : m_processes)
        process.mayLackMappings = process.mayLackMappings || lost.mayHoldMappings;
}

std::uint32_t StackUnwinder::threadOf(const TaskRecord& record)
{
    Thread& thread = m_processes[record.process].threads[record.thread];
    if (!thread.place) {
        const std::string number = std::to_string(static_cast<int>(record.thread));
        if (thread.name.empty())
            thread.name = SysRoot("/").text(folderOfProcess(record.process) + "/task/" + number + "/comm");
        thread.place = m_names.threadOf(thread.name.empty() ? number : thread.name + ' ' + number);
    }
    return *thread.place;
}

const UnwindRule* StackUnwinder::addCallsAt(std::uint64_t address, ProcessId id,
                                            const UnwoundProcessor::Registers& registers)
{
    Process& process = m_processes[id];
    const Mapped* const mapped = process.code.find(address);
    if (mapped != nullptr && mapped->file) {
        std::optional<CodeFile>& file = *mapped->file;
        if (!file)
            forgetUnusedFilesIfLarge();
        const CodeFile::Place& place =
            (file ? *file : file.emplace(mapped->mapping, id))
                .placeAt(address - mapped->mapping.begin + mapped->mapping.fileOffset, m_names);
        m_calls.insert(m_calls.end(), place.calls.begin(), place.calls.end());
        return place.rule ? &*place.rule : &UnwindRule::byFramePointer();
    }

    if (mapped != nullptr && std::exchange(process.jitReadIn, m_batches) != m_batches)
        process.jit.catchUp(id, process.born);
    const StackFunction* const function = process.jit.functionAt(address);
    // An address outside all code is no call: the unwinding has gone astray.
    if (mapped != nullptr || m_calls.empty())
        m_calls.push_back({m_names.placeOf(function != nullptr ? *function : StackFunction::unknown())});
    if (function != nullptr && function->module == PerfMap::pythonModule &&
        address != registers[UnwoundProcessor::programCounter])
        return &UnwindRule::ofPythonStub(registers[UnwoundProcessor::framePointer] ==
                                         registers[UnwoundProcessor::stackPointer]);
    return mapped != nullptr ? &UnwindRule::byFramePointer() : nullptr;
}

bool StackUnwinder::addCalls(ProcessId id, const TaskRecord::Sampled& sample)
{
    if (!sample.registers) {
        if (!sample.isInKernel)
            addCallsAt(sample.address, id, {});
        return false;
    }
    UnwoundProcessor::Registers registers = *sample.registers;
    const StackCopy stack{registers[UnwoundProcessor::stackPointer], sample.stack};
    // A return address lies after its call, and so perhaps in the next function.
    for (bool isAfterCall = false; m_calls.size() <= deepestStack;) {
        const UnwindRule* const rule =
            addCallsAt(registers[UnwoundProcessor::programCounter] - (isAfterCall ? 1 : 0), id, registers);
        const auto outcome = rule != nullptr ? rule->apply(registers, stack) : UnwindRule::Outcome::Failed;
        // Where there may be no frame pointer, a zero is no sign of the end.
        if (outcome != UnwindRule::Outcome::Caller)
            return outcome == UnwindRule::Outcome::Outermost && rule != &UnwindRule::byFramePointer();
        isAfterCall = !rule->isOfSignal();
    }
    return false;
}

void StackUnwinder::take(const TaskRecord& record, const TaskRecord::Sampled& sample)
{
    if (Process& process = m_processes[record.process]; std::exchange(process.mayLackMappings, false))
        readMappings(record.process, process);
    m_calls.clear();
    if (sample.isInKernel)
        m_calls.push_back({m_names.placeOf(StackFunction::kernel())});
    if (!addCalls(record.process, sample))
        m_calls.push_back({m_names.placeOf(StackFunction::truncated())});
    m_names.add(
        {toMicroseconds(record.time), toSeconds(SampleRings::period), m_names.stackOf(m_calls), threadOf(record)});
}

} // namespace countertop
