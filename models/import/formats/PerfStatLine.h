#pragma once

#include "models/import/parsing/ImportOptions.h"

#include <vector>

namespace countertop {

/// One line of `perf stat -I`: what one event counted in one interval.
struct PerfStatLine {
    Duration time{};   ///< Of the interval's end.
    std::string place; ///< "CPU0", "S0-D0-C1" or "make-123"; empty for the whole.
    std::string count; ///< As it is written.
    DecimalMark mark = DecimalMark::Point;
    std::string unit;
    std::string event; ///< With its cgroup, if it has one. Empty if the line only has one of perf's own ratios.
    double percentRunning = 100;
    bool isUnmistakable = false; ///< No other tool's log has such a line.
};

/// No text is a count, and "M" is millions.
bool isPerfUnit(std::string_view word);

/// Reads the lines of one of perf's layouts.
class PerfStatSyntax {
public:
    /// These two, or the separator of -x.
    static constexpr char plainText = ' ';
    static constexpr char json = '{';

    explicit PerfStatSyntax(char layout)
        : m_layout(layout)
    {
    }

    std::optional<PerfStatLine> parse(std::string_view text);

private:
    std::optional<PerfStatLine> parseText(std::string_view text);
    std::optional<PerfStatLine> parseCells(std::string_view text);
    void readEventCells(std::size_t next, PerfStatLine& line) const;

    char m_layout;
    std::vector<std::string_view> m_cells;
};

} // namespace countertop
