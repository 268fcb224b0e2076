#pragma once

#include "acquisition/core/Batch.h"
#include "acquisition/core/SampleBlock.h"
#include "acquisition/sampling/RemoteMachine.h"
#include "acquisition/stream/LineSplitter.h"
#include "acquisition/stream/ValueSeries.h"

#include <nlohmann/json_fwd.hpp>

#include <deque>
#include <unordered_map>
#include <utility>

namespace countertop {

/// What a stream's first line says of it.
struct StreamHeader {
    bool isFromAgent = false;
    bool takesRequests = false;
    std::optional<WallTime> wallTime; ///< At the sender's time zero.
};

/// What one line says. Its times count from the first that the sender named, and a record's counter is its place in
/// the offer.
struct StreamMessage {
    enum class Type : std::uint8_t {
        Header, ///< A second one starts the stream anew, with another clock and another offer.
        Offer,  ///< The decoder's offer has changed.
        /// What follows replaces the offer or changes the headlines. Samples that wait for the offer as it is now can
        /// wait no longer. Until then, an offer only grows, and many of its changes can be taken at once.
        EndOfOffer,
        Samples,   ///< Possibly none; time has moved on in any case.
        SyncReply, ///< The sender's clock stood at `time` when it got the request `id`.
        ReadReply, ///< All samples up to the request `id` have been sent.
    };

    struct NamedSpan {
        std::string name;
        std::string thread;
        Duration length{}; ///< It ends at the message's time.
        double units = 0;
    };

    Type type = Type::Samples;
    Timestamp time;
    std::vector<Record> records;
    std::vector<SampleBlock> blocks;
    Duration blockLength{}; ///< How far its longest block reaches back.
    std::optional<std::string> marker;
    Duration markedLength{}; ///< The marker names a range of this length, which ends at `time`.
    std::optional<NamedSpan> span;
    std::int64_t id = 0;
};

/// Reads the stream of docs/stream.md, live or saved.
class StreamDecoder {
public:
    void push(std::string_view bytes) { m_lines.push(bytes); }
    /// How long a live sender has been going since its header. A time that keeps to that is no slip, however late.
    void setTimePassed(Duration length) { m_run.timePassed = length; }
    /// There are no more bytes. next() still gives what is left.
    void finish();

    /// Null when more bytes are needed. Throws StreamRefusal.
    const StreamMessage* next();
    /// Only the first few of a stream are spelled out; the rest are counted, and told of at its end.
    std::vector<StreamWarning> takeWarnings() { return std::exchange(m_warnings, {}); }

    bool hasHeader() const { return m_hasHeader; }
    const StreamHeader& header() const { return m_run.header; }
    const Offer& offer() const { return m_run.offer; }
    /// Whether an agent has said that it stopped on purpose.
    bool hasEnded() const { return m_run.hasEnded; }
    /// The last words of the text before the header: what a command that fails may print instead of one.
    const std::string& banner() const { return m_banner; }

private:
    /// All that a header starts anew.
    struct Run {
        StreamHeader header;
        Offer offer;
        std::vector<ValueSeries> series; ///< For each counter of the offer.
        std::unordered_map<std::string, std::size_t> numberOf;
        std::optional<std::int64_t> origin;
        Timestamp latest;
        Duration latestStep{};
        Duration timePassed{};
        std::int64_t timedLines = 0;
        bool hasEnded = false;
    };

    /// A line that is to be read later than it came.
    struct HeldLine {
        std::string text;
        std::int64_t number = 0;
        Timestamp time;
    };

    bool readNextLine(bool& hasMessage);
    bool holdsBack(Timestamp time);
    void acceptLeap();
    bool readLine(std::string_view line);
    bool readBanner(std::string_view line);
    bool readObject(const nlohmann::json& object);
    bool endOffer();
    void readHeader(const nlohmann::json& object);
    void readOffer(const nlohmann::json& object);
    void declare(const nlohmann::json& entry);
    bool readTimed(const nlohmann::json& object);
    void leaveGapsFor(std::string_view lostLine, std::optional<Timestamp> time = {});
    bool wrapUp();
    bool releaseCarried();
    std::optional<Timestamp> timeOf(std::optional<std::int64_t> nanoseconds);
    void countLine();
    void warn(Phrase text);
    [[noreturn]] void refuse(Phrase text) const;

    // In StreamDecoderContents.cpp.
    void readValues(const nlohmann::json& object);
    void readBlock(std::size_t number, const nlohmann::json& values, Duration every, double divisor);
    void addBlock(SampleBlock block, bool isOfState);
    bool readRow(const nlohmann::json& object);
    void readMarker(const nlohmann::json& object);
    void readSpan(const nlohmann::json& object);

    LineSplitter m_lines;
    std::string_view m_line;
    std::int64_t m_lineNumber = 0;
    std::optional<HeldLine> m_leap; ///< Until the next line shows whether its time was a slip.
    std::deque<HeldLine> m_rereads;
    bool m_isRereading = false;
    StreamMessage m_message;
    Run m_run;
    bool m_hasHeader = false;
    bool m_owesOffer = false;
    bool m_owesWrapUp = false;
    bool m_hasSamplesOfOffer = false;
    std::string m_banner;
    std::vector<StreamWarning> m_warnings;
    std::int64_t m_warningCount = 0;
    std::int64_t m_markerCount = 0;
    Timestamp m_secondBegan;
    std::int64_t m_linesInSecond = 0;
};

} // namespace countertop
