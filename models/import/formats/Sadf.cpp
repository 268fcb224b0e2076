#include "models/import/formats/LineFormats.h"
#include "models/import/formats/SysstatParser.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/Cells.h"

namespace countertop {
namespace {

constexpr std::string_view sadfHeaderStart = "# hostname;interval;timestamp;";

/// Each line begins with the host, the row's seconds and its time. With -d there follow the cells of a header, and
/// otherwise one device, field and value.
class SadfParser : public SysstatParser {
public:
    using SysstatParser::SysstatParser;

    void read(const LogLine& line) override
    {
        const bool isHeader = line.text.starts_with(sadfHeaderStart);
        splitCells(line.text, isHeader || !m_headings.empty() ? ';' : '\t', m_cells);
        const std::span<const std::string_view> rest =
            std::span(m_cells).subspan(std::min<std::size_t>(m_cells.size(), 3));
        if (isHeader && line.text.find("[...]") != std::string_view::npos)
            notes().refuseLine(LineLogParser::tr("With -h, sadf does not name all its columns; run it without."));
        if (isHeader) {
            m_headings.assign(rest.begin(), rest.end());
            return;
        }
        // Restarts and comments have an interval of -1.
        if (!rest.empty() && m_cells[1] == "-1")
            return;

        const std::optional<Row> row =
            rest.size() == (m_headings.empty() ? 3 : m_headings.size()) ? rowAtHand() : std::nullopt;
        if (!line.isEnded && (!row || !keyMatches(rest.back(), R"(.*[.,]\d\d)")))
            notes().skipCutLine();
        else if (!row)
            notes().skipLine(line.text);
        else if (m_headings.empty())
            takeField(*row, deviceNamed(rest[0]), std::string(rest[1]), rest[2]);
        else
            takeRow(*row, m_headings, rest);
    }

private:
    std::optional<Row> rowAtHand() const
    {
        std::optional<LogTime> time = parseLogTime(m_cells[2]);
        if (const std::optional<Duration> since1970 = checkedSeconds(wholeNumberIn(m_cells[2]).value_or(0));
            since1970 > 0s)
            time = {since1970.value_or(0s), LogClock::Utc};
        if (!time)
            return std::nullopt;
        builder().machine().hostName = m_cells[0];
        return Row{*time, checkedSeconds(wholeNumberIn(m_cells[1]).value_or(0)).value_or(0s)};
    }

    std::vector<std::string> m_headings;
    std::vector<std::string_view> m_cells;
};

} // namespace

std::unique_ptr<LogParser> recogniseSadf(LogHead head, LogBuilder& builder)
{
    const auto tells = [](const LogLine& line) {
        return line.text.starts_with(sadfHeaderStart) ||
               (line.text.size() < 200 &&
                keyMatches(
                    line.text,
                    R"([\w.-]+\t\d+\t(\d{4}-\d\d-\d\d [\d:]{8}( UTC)?|\d{10})\t[^\t]+\t(%\w+|kb\w+|\S+/s)\t[\d.]+)"));
    };
    return std::ranges::any_of(head, tells) ? std::make_unique<SadfParser>(builder) : nullptr;
}

} // namespace countertop
