#pragma once

#include "acquisition/sources/gpu/smartperf/Printout.h"
#include "acquisition/sources/gpu/smartperf/RoundDecoder.h"
#include "acquisition/stream/Dialect.h"

namespace countertop::smartperf {

/// An hour of CPU, GPU, power, heat, frames, memory clock and GPU counters.
inline constexpr auto usualDaemonCommand = "SP_daemon -N 3600 -c -g -p -t -f -d -gc";

/// SP_daemon, heard live. Release 5 prints on standard output, and release 6 on standard error.
class DaemonDialect final : public Dialect {
public:
    explicit DaemonDialect(std::string_view command);

    void read(std::string_view output, std::string_view errors, Timestamp now) override;
    bool isRecognised() const override { return m_isRecognised; }
    Ending endRun() override;
    std::string takeStream() override;
    std::vector<StreamWarning> takeWarnings() override;

private:
    void decode(const std::vector<Round>& rounds);
    std::string declareNewCounters();

    /// Each is read by itself, since nothing tells in which order the two were written.
    struct Output {
        Printout printout;
        std::string unfinishedLine;
        std::int64_t lineCount = 0;

        void read(std::string_view bytes);
        void close();
    };

    /// All that belongs to one run of the command.
    struct Run {
        std::array<Output, 2> outputs;
        bool hasRounds = false;
        bool isReplay = false;
    };

    const bool m_asksForGpuCounters;
    Run m_run;
    bool m_isRecognised = false;
    std::optional<RoundDecoder> m_decoder;
    std::string m_firstTimestamp;
    Timestamp m_lastHeard;
    Timestamp m_lastRoundHeard;
    std::int64_t m_roundCount = 0;
    std::optional<std::size_t> m_declared; ///< None until the stream has begun.
    std::vector<StreamWarning> m_warnings;
};

} // namespace countertop::smartperf
