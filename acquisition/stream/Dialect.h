#pragma once

#include "acquisition/stream/StreamFormat.h"

#include <memory>

namespace countertop {

/// Turns what another tool prints into the stream, so that the tool can be connected like an agent. It does no I/O.
class Dialect {
public:
    /// How one run of the tool has gone.
    struct Ending {
        enum class Type : std::uint8_t {
            Finished,  ///< It may be run again, to go on.
            BrokenOff, ///< Likewise, but it did not say that it was done.
            Replayed,  ///< It printed what the run before did, so it is a saved copy. Nothing was passed on.
            Silent,    ///< It printed nothing of the tool's.
            Declined,
        };

        Type type = Type::Finished;
        Phrase why; ///< If it has broken off or declined.
    };

    /// A tool that has said nothing for this long has finished what it was saying.
    static constexpr Duration quietAfter = 100ms;

    Dialect() = default;
    Dialect(const Dialect&) = delete;
    Dialect& operator=(const Dialect&) = delete;
    virtual ~Dialect() = default;

    /// Takes what has come on the command's two outputs, also if that is nothing.
    virtual void read(std::string_view output, std::string_view errors, Timestamp now) = 0;
    virtual bool isRecognised() const = 0;
    virtual Ending endRun() = 0;

    virtual std::string takeStream() = 0;
    virtual std::vector<StreamWarning> takeWarnings() = 0;
};

/// One of each that there is.
std::vector<std::unique_ptr<Dialect>> makeDialects(std::string_view command);

} // namespace countertop
