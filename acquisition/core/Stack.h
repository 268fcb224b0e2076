#pragma once

#include "acquisition/core/Time.h"

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace countertop {

// docs/stacks.md states these limits.
inline constexpr std::size_t longestFunctionName = 2000;
inline constexpr std::size_t deepestStack = 1024;
inline constexpr std::size_t mostStackFunctions = 1'000'000;
inline constexpr std::size_t mostStackFrames = 8'000'000;
inline constexpr std::size_t mostStackThreads = 1'000'000;

struct StackFunction {
    enum class Kind : std::uint8_t {
        Named,
        Unnamed, ///< Its name is its offset in the module's file.
        Remark,  ///< It stands where functions are not known, and its name says why.
    };

    std::string name;
    std::string module; ///< The name of the program's or library's file.
    std::string buildId;
    std::string sourceFile;
    Kind kind = Kind::Named;

    static StackFunction kernel() { return {.name = "[kernel]", .kind = Kind::Remark}; }
    static StackFunction lost() { return {.name = "[lost]", .kind = Kind::Remark}; }
    static StackFunction truncated() { return {.name = "[truncated]", .kind = Kind::Remark}; }
    static StackFunction unknown(std::string in = {}) { return {"[unknown]", std::move(in), {}, {}, Kind::Remark}; }

    /// "main", "gzip+0x4710" or "[unknown] in gzip".
    std::string title() const;
    /// Whatever their builds, unless they are unnamed.
    bool isSameAs(const StackFunction& other) const
    {
        return name == other.name && module == other.module && (kind != Kind::Unnamed || buildId == other.buildId);
    }
    bool operator==(const StackFunction&) const = default;
};

/// One call in a stack. Frames form a tree, and a stack is the place of its innermost.
struct StackFrame {
    static constexpr std::uint32_t noCaller = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t caller = noCaller; ///< It comes before this one.
    std::uint32_t function = 0;
    std::uint32_t line = 0; ///< Of the function's source file; 0 if unknown.

    bool operator==(const StackFrame&) const = default;
};

struct StackSample {
    Timestamp time;
    double amount = 0; ///< The seconds of CPU time before `time` that it stands for.
    std::uint32_t stack = 0;
    std::uint32_t thread = 0;
};

/// All that samples refer to. It only grows.
struct StackNames {
    std::vector<StackFunction> functions;
    std::vector<StackFrame> frames;
    std::vector<std::string> threads;

    bool isEmpty() const { return functions.empty() && frames.empty() && threads.empty(); }
    void append(const StackNames& more);
};

/// What a reader of the samples must know.
struct StackCaveats {
    bool lacksKernel = false;
    bool lacksSamples = false; ///< Some were never taken, and are not counted as lost.
    bool hasEstimatedAmounts = false;
    bool lacksTimes = false; ///< The amounts are then counts of an unknown unit.

    void add(const StackCaveats& more);
    bool operator==(const StackCaveats&) const = default;
};

/// What one source has gathered since its list before.
struct StackList {
    StackNames added;
    std::vector<StackSample> samples;
    StackCaveats caveats;

    void append(const StackList& more);
};

/// Gives each function, stack and thread one place, and keeps them within the limits.
class StackListBuilder {
public:
    struct Call {
        std::uint32_t function = 0;
        std::uint32_t line = 0;
    };

    /// One that differs from a known one only in its source file is that one.
    std::uint32_t placeOf(StackFunction function);
    /// The line is left out if it is not in the source file by which the function is known.
    Call callOf(const StackFunction& function, std::uint32_t line);
    /// Of at least one call, the innermost first.
    std::uint32_t stackOf(std::span<const Call> calls);
    std::uint32_t threadOf(const std::string& name);

    void add(const StackSample& sample) { m_list.samples.push_back(sample); }
    std::size_t waitingSamples() const { return m_list.samples.size(); }
    StackCaveats& caveats() { return m_list.caveats; }
    StackList take();

private:
    struct HashOfFrame {
        std::size_t operator()(const StackFrame& frame) const;
    };

    std::uint32_t frameOf(const StackFrame& frame);

    StackList m_list;
    std::unordered_map<std::string, std::uint32_t> m_functions;
    std::vector<std::size_t> m_sourceFileHashes;
    std::unordered_map<StackFrame, std::uint32_t, HashOfFrame> m_frames;
    std::unordered_map<std::string, std::uint32_t> m_threads;
};

} // namespace countertop
