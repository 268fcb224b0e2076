#pragma once

#include "acquisition/core/Counter.h"

#include <span>

namespace countertop {

/// Prints the stream of docs/stream.md. Nothing leaves before flush().
class MeterStream {
public:
    using Values = std::vector<std::pair<CounterId, std::optional<double>>>;

    explicit MeterStream(std::span<const Counter> counters);

    void write(Timestamp time, const Values& values);
    /// To twelve decimals.
    void writeBlock(Timestamp end, Duration every, const CounterId& counter, std::span<const double> values);
    void writeMark(Timestamp time, const std::string& text);
    void writeSpan(TimeRange range, const std::string& name, const std::string& thread);
    /// Throws Error if nobody reads any more.
    void flush();

private:
    std::string m_text;
};

/// A level in W, V or A, with the id `stem` and a word for that. Watts are shown and the others are not.
Counter meterCounter(const std::string& stem, const std::string& group, Unit unit);

} // namespace countertop
