#pragma once

#include "acquisition/sources/gpu/smartperf/Round.h"

#include <optional>
#include <utility>

namespace countertop::smartperf {

/// Gathers the lines that SP_daemon prints, "order:3 gpuLoad=61.0", into rounds. Any other text is passed over.
class Printout {
public:
    void readLine(std::string_view line, std::int64_t number);
    /// Takes the open round to be whole, if it has told its time.
    void settle();
    void close();

    std::vector<Round> takeRounds() { return std::exchange(m_rounds, {}); }
    bool hasBegun() const { return m_lastOrder.has_value(); }
    /// Whether the latest run has said that it is done.
    bool hasFinished() const { return m_hasFinished; }
    /// The line in which the daemon has said that it will not run, if any.
    const std::string& refusal() const { return m_refusal; }

private:
    void readValue(std::uint64_t order, std::string_view key, std::string_view value);

    std::vector<Round> m_rounds;
    Round m_open{.beginsRun = true};
    std::optional<std::uint64_t> m_lastOrder;
    std::int64_t m_lineNumber = 0;
    bool m_hasFinished = false;
    std::string m_refusal;
};

} // namespace countertop::smartperf
