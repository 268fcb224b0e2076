#pragma once

#include "acquisition/core/Batch.h"
#include "acquisition/stream/Request.h"

namespace countertop {

/// Writes the agent's side of the stream. Each function returns whole lines.
class StreamEncoder {
public:
    enum class Audience : std::uint8_t {
        Desktop, ///< It can choose from all counters, and sends requests.
        File,    ///< It hears only of those that are read.
    };

    /// No sample reaches back before `start`.
    StreamEncoder(Audience audience, Timestamp start);

    std::string header(const Machine& machine, std::string_view version) const;
    /// The sources, and the counters that are new or have changed. `chosen` are those that it reads unasked.
    std::string describe(std::shared_ptr<const Catalogue> catalogue, const Selection& chosen);
    void appendRows(std::string& out, std::span<const Record> records) const;

    static std::string marker(const Marker& marker);
    /// That it is alive at this time, or has stopped.
    static std::string time(Timestamp now, bool isEnd = false);
    static std::string reply(const Request& request, Timestamp now);

private:
    Audience m_audience;
    Timestamp m_start;
    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<std::optional<std::size_t>> m_numbers; ///< By the catalogue's index.
    std::size_t m_declared = 0;
};

} // namespace countertop
