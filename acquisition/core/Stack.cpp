#include "acquisition/core/Stack.h"

#include <ranges>
#include <utility>

namespace countertop {

namespace {

/// For what is added once a limit is reached.
constexpr std::size_t sparePlaces = 8;

} // namespace

std::string StackFunction::title() const
{
    if (kind == Kind::Named || module.empty())
        return name;
    return kind == Kind::Unnamed ? module + '+' + name : name + " in " + module;
}

void StackNames::append(const StackNames& more)
{
    functions.insert(functions.end(), more.functions.begin(), more.functions.end());
    frames.insert(frames.end(), more.frames.begin(), more.frames.end());
    threads.insert(threads.end(), more.threads.begin(), more.threads.end());
}

void StackCaveats::add(const StackCaveats& more)
{
    lacksKernel = lacksKernel || more.lacksKernel;
    lacksSamples = lacksSamples || more.lacksSamples;
    hasEstimatedAmounts = hasEstimatedAmounts || more.hasEstimatedAmounts;
    lacksTimes = lacksTimes || more.lacksTimes;
}

void StackList::append(const StackList& more)
{
    added.append(more.added);
    samples.insert(samples.end(), more.samples.begin(), more.samples.end());
    caveats.add(more.caveats);
}

std::size_t StackListBuilder::HashOfFrame::operator()(const StackFrame& frame) const
{
    return (std::size_t{frame.caller} * 1'000'003 + frame.function) * 8191 + frame.line;
}

std::uint32_t StackListBuilder::placeOf(StackFunction function)
{
    for (std::string* text : {&function.name, &function.module, &function.buildId, &function.sourceFile})
        text->resize(std::min(text->size(), longestFunctionName));
    std::string key =
        function.name + '\0' + function.module + '\0' + function.buildId + static_cast<char>(function.kind);
    if (const auto known = m_functions.find(key); known != m_functions.end())
        return known->second;
    const bool isPlainRemark = function.kind == StackFunction::Kind::Remark && function.module.empty();
    if (m_functions.size() >= mostStackFunctions - sparePlaces && !isPlainRemark)
        return placeOf(StackFunction::unknown());
    m_sourceFileHashes.push_back(std::hash<std::string>()(function.sourceFile));
    m_list.added.functions.push_back(std::move(function));
    return m_functions.emplace(std::move(key), m_functions.size()).first->second;
}

StackListBuilder::Call StackListBuilder::callOf(const StackFunction& function, std::uint32_t line)
{
    const std::uint32_t place = placeOf(function);
    return {place, m_sourceFileHashes[place] == std::hash<std::string>()(function.sourceFile) ? line : 0};
}

std::uint32_t StackListBuilder::frameOf(const StackFrame& frame)
{
    const auto [known, isNew] = m_frames.try_emplace(frame, m_frames.size());
    if (isNew)
        m_list.added.frames.push_back(frame);
    return known->second;
}

std::uint32_t StackListBuilder::stackOf(std::span<const Call> calls)
{
    std::uint32_t stack = StackFrame::noCaller;
    if (calls.size() > deepestStack) {
        calls = calls.first(deepestStack - 1);
        stack = frameOf({.function = placeOf(StackFunction::truncated())});
    }
    for (const Call& call : calls | std::views::reverse) {
        const StackFrame frame{stack, call.function, call.line};
        if (m_frames.size() >= mostStackFrames - sparePlaces && !m_frames.contains(frame))
            return frameOf({.function = placeOf(StackFunction::lost())});
        stack = frameOf(frame);
    }
    return stack;
}

std::uint32_t StackListBuilder::threadOf(const std::string& name)
{
    const bool isRoom = m_threads.size() < mostStackThreads - 1 || m_threads.contains(name);
    const auto [known, isNew] =
        m_threads.try_emplace(isRoom ? name.substr(0, longestFunctionName) : "(further threads)", m_threads.size());
    if (isNew)
        m_list.added.threads.push_back(known->first);
    return known->second;
}

StackList StackListBuilder::take()
{
    return std::exchange(m_list, {.caveats = m_list.caveats});
}

} // namespace countertop
