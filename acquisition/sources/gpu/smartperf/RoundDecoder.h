#pragma once

#include "acquisition/sources/gpu/smartperf/Fields.h"
#include "acquisition/sources/gpu/smartperf/Round.h"
#include "acquisition/stream/StreamFormat.h"

#include <map>

namespace countertop::smartperf {

/// Turns rounds into samples. Their times are the device's Unix time, less any steps that its clock has made.
class RoundDecoder {
public:
    static constexpr Duration roundLength = 1s;

    /// Without `reachesBack`, the first round only starts the clock, unless it has GPU windows.
    explicit RoundDecoder(bool reachesBack)
        : m_reachesBack(reachesBack)
    {
    }

    /// `waited` is the time that has really passed since the round before, if they are heard live.
    void add(const Round& round, std::optional<Duration> waited = {});
    /// Lists the counters of gpuCounterData before any has come.
    void expectGpuCounters();
    bool hasGpuWindows() const { return m_windowsEnd.has_value(); }

    /// No sample begins before it. None until a round has told its time.
    std::optional<Timestamp> start() const { return m_start; }
    /// They are only ever added to.
    const std::vector<Field>& fields() const { return m_fields; }
    /// Each counter's are in the order of time, and never overlap.
    std::vector<SampleSink::Entry> takeSamples() { return std::exchange(m_samples, {}); }
    std::vector<StreamWarning> takeWarnings() { return std::exchange(m_warnings, {}); }

private:
    bool advance(const Round& round, std::optional<Duration> waited);
    Duration stepTo(Timestamp stated, std::optional<Duration> waited);
    void addValue(const Round& round, std::string_view key, std::string_view text);
    void addPower(const Round& round);
    void addLongestFrame(std::string_view frameTimes);
    void addWindows(std::string_view text);
    void addWindow(std::string_view text, TimeRange span);
    std::optional<std::size_t> numberOf(std::string_view key, bool mayBePlain = false);
    void put(std::size_t number, TimeRange span, std::optional<double> value);
    void warn(Phrase text);

    bool m_reachesBack;
    std::vector<Field> m_fields;
    std::vector<Timestamp> m_coveredUntil;
    std::map<std::string, std::size_t, std::less<>> m_numbers;
    std::vector<SampleSink::Entry> m_samples;

    std::optional<Timestamp> m_start;
    Timestamp m_stated; ///< The latest round's time, as the device gave it.
    TimeRange m_span;
    bool m_isRoundTimed = false;
    std::optional<Timestamp> m_windowsEnd;
    bool m_windowsFollowOn = false;

    std::int64_t m_line = 0;
    std::vector<StreamWarning> m_warnings;
    std::vector<Phrase> m_warned;
};

/// From milliseconds of Unix time; none for what cannot be one.
std::optional<Timestamp> deviceTimeOf(std::string_view text);

} // namespace countertop::smartperf
