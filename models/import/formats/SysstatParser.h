#pragma once

#include "models/import/formats/LineLogParser.h"

namespace countertop {

/// What sar, mpstat, pidstat and sadf share. Each field of each device has a track of its own, since their sections go
/// over the same time again.
class SysstatParser : public LineLogParser {
public:
    using LineLogParser::LineLogParser;

protected:
    struct Row {
        LogTime time;
        std::optional<Duration> length;
    };

    /// Whether a column of this heading tells devices or processes apart, or is otherwise no figure.
    static bool isLabel(std::string_view heading);

    /// A row's cells. The last label takes all that are left over.
    void takeRow(const Row& row, std::span<const std::string> headings, std::span<const std::string_view> cells);

    /// `device` is "all" for all CPUs, "CPU 3" for one, and empty for the machine.
    void takeField(const Row& row, const std::string& device, const std::string& field, std::string_view cell);

    /// As sadf names a CPU or all of them.
    static std::string deviceNamed(std::string_view name);

    std::string m_tool = "sar";

private:
    void put(const Row& row, const std::string& device, LogColumn column, std::optional<double> value);

    std::string m_fieldBefore;
    std::optional<double> m_waiting; ///< The latest %iowait, which comes before its %idle.
};

} // namespace countertop
