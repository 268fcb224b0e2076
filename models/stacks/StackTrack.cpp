#include "models/stacks/StackTrack.h"

#include "models/series/Packing.h"
#include "models/stacks/StackCodec.h"

#include <algorithm>
#include <optional>

namespace countertop {

void StackTrack::append(const StackList& list)
{
    for (const StackFrame& frame : list.added.frames) {
        const int above = frame.caller == StackFrame::noCaller ? 0 : m_depths[frame.caller];
        if (m_depths.emplace_back(above + 1) > deepestStack) {
            m_depths.resize(m_names.frames.size());
            throw DamagedData();
        }
    }
    m_names.append(list.added);
    m_caveats.add(list.caveats);

    std::vector<StackSample> samples = list.samples;
    std::ranges::stable_sort(samples, {}, &StackSample::time);
    for (std::span rest = samples; !rest.empty();) {
        const std::span part = rest.first(std::min(rest.size(), mostSamplesInBlock));
        add({part.front().time, part.back().time, [bytes = encodeStackSamples(part)] { return bytes; }, [] {}});
        rest = rest.subspan(part.size());
    }
}

void StackTrack::appendFrom(const StackTrack& other, TimeRange range, const Changes& changes, StackListBuilder& names)
{
    std::vector<std::optional<std::uint32_t>> functions(other.m_names.functions.size());
    std::vector<std::optional<std::uint32_t>> stacks(other.m_names.frames.size());
    std::vector<std::optional<std::uint32_t>> threads(other.m_names.threads.size());
    const auto copyOfStack = [&](std::uint32_t stack) {
        std::vector<StackListBuilder::Call> calls;
        for (const StackFrame& frame : other.framesOf(stack)) {
            std::optional<std::uint32_t>& function = functions[frame.function];
            function =
                function ? *function : names.placeOf(changes.ofFunction(other.m_names.functions[frame.function]));
            calls.push_back({*function, frame.line});
        }
        return names.stackOf(calls);
    };

    names.caveats().add(other.m_caveats);
    const bool isWhole = other.forEach(range, [&](std::span<const StackSample> samples) {
        for (const StackSample& sample : samples) {
            std::optional<std::uint32_t>& stack = stacks[sample.stack];
            std::optional<std::uint32_t>& thread = threads[sample.thread];
            stack = stack ? *stack : copyOfStack(sample.stack);
            thread = thread ? *thread : names.threadOf(changes.ofThread(other.m_names.threads[sample.thread]));
            const Timestamp time =
                other.m_caveats.lacksTimes ? std::clamp(sample.time, range.begin, range.end) : sample.time;
            names.add({time + changes.shift, sample.amount, *stack, *thread});
            if (names.waitingSamples() == mostSamplesInBlock)
                append(names.take());
        }
    });
    names.caveats().add({.lacksSamples = !isWhole});
    append(names.take());
}

bool StackTrack::forEach(TimeRange range, const Visitor& visit, const std::stop_token& stop) const
{
    range = m_caveats.lacksTimes ? allTime : range;
    bool isWhole = true;
    for (const StackBlock& block : m_blocks) {
        if (block.last <= range.begin || block.first > range.end || stop.stop_requested())
            continue;
        std::vector<StackSample> samples;
        bool isSound = true;
        try {
            samples = decodeStackSamples(block.read());
        } catch (const DamagedData&) {
            isSound = false;
        }
        std::erase_if(samples, [&](const StackSample& sample) {
            const bool isKnown = sample.stack < m_names.frames.size() && sample.thread < m_names.threads.size() &&
                                 sample.time >= block.first && sample.time <= block.last;
            isSound = isSound && isKnown;
            return !isKnown || sample.time <= range.begin || sample.time > range.end;
        });
        if (!isSound)
            block.noteDamage();
        isWhole = isWhole && isSound;
        visit(samples);
    }
    return isWhole;
}

std::vector<StackFrame> StackTrack::framesOf(std::uint32_t stack) const
{
    std::vector<StackFrame> frames;
    frames.reserve(m_depths[stack]);
    for (; stack != StackFrame::noCaller; stack = m_names.frames[stack].caller)
        frames.push_back(m_names.frames[stack]);
    return frames;
}

} // namespace countertop
