#pragma once

#include "acquisition/core/Time.h"

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace countertop {

inline constexpr std::size_t longestSpanName = 250;
inline constexpr std::size_t mostSpanNames = 100'000;
/// Traces round their times to microseconds, so neighbours may overlap by that much.
inline constexpr Duration harmlessSpanOverlap = 1us;

/// What spans nest on: a thread, a task or a build's job.
struct SpanThread {
    std::string host; ///< As a counter's.
    std::string name;

    auto operator<=>(const SpanThread&) const = default;
};

inline std::string titleOf(const SpanThread& thread)
{
    return thread.host.empty() ? thread.name : thread.name + " · " + thread.host;
}

/// A named stretch of work. Its name and thread are places in its SpanList, and its range is never empty.
struct Span {
    enum class Form : std::uint8_t {
        Whole,
        Unfinished, ///< Its end never came, so it lasted at least this long.
        Several,    ///< For drawing, it stands for short ones that lie close together. It has the longest's name.
    };

    TimeRange range;
    double units = 0; ///< Of work done.
    std::uint32_t name = 0;
    std::uint32_t thread = 0;
    Form form = Form::Whole;
};

/// How often each thing has gone wrong on the way.
struct SpanFaults {
    enum Kind : std::uint8_t { Lost, EndWithoutBegin, Unreadable, Renamed, KindCount };

    std::array<std::int64_t, KindCount> counts{};

    void add(const SpanFaults& more);

    bool operator==(const SpanFaults&) const = default;
};

/// Some spans with all that they refer to.
struct SpanList {
    std::vector<std::string> names;
    std::vector<SpanThread> threads;
    std::vector<Span> spans;
    SpanFaults faults;

    bool isEmpty() const { return spans.empty() && faults == SpanFaults(); }
};

class SpanListBuilder {
public:
    /// The name and thread that `span` has are replaced.
    void add(Span span, const std::string& name, const SpanThread& thread);
    void add(const Span& span, const SpanList& from) { add(span, from.names[span.name], from.threads[span.thread]); }
    /// For a source that tells of spans as they end, so that of two equal ones the later is the outer.
    void addEnded(const Span& span, const std::string& name, const SpanThread& thread);
    void count(SpanFaults::Kind fault, std::int64_t times = 1) { m_list.faults.counts.at(fault) += times; }

    const SpanList& list() const { return m_list; }
    std::size_t textBytes() const { return m_textBytes; }
    /// It starts anew.
    SpanList take() { return std::exchange(*this, {}).m_list; }

private:
    SpanList m_list;
    std::unordered_map<std::string, std::uint32_t> m_names;
    std::map<SpanThread, std::uint32_t> m_threads;
    std::size_t m_textBytes = 0;
};

/// Keeps one source's names within the limits. A name with an id in it would be new each time.
class SpanNames {
public:
    /// Counts the fault if it has to take the name that all further ones share.
    const std::string& admit(std::string_view name, SpanListBuilder& faults);

private:
    std::unordered_set<std::string> m_known;
};

} // namespace countertop
