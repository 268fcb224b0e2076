#include "models/import/table/TablePlan.h"
#include "models/import/table/TableRows.h"

namespace countertop {
namespace {

constexpr std::size_t mostTableColumns = 10'000;
constexpr std::size_t longestTableCell = 65'536;
constexpr std::size_t mostSampledLines = 100;
constexpr std::size_t mostSampledBytes = 4U << 20U;
constexpr std::size_t mostLinesOfCell = 20;
constexpr std::size_t mostBackwardLines = 2'000'000;
constexpr std::size_t mostBackwardBytes = 200'000'000;

struct HeldLine {
    std::string text;
    std::int64_t number = 0;
    bool isEnded = true;

    explicit HeldLine(const LogLine& line)
        : text(line.text)
        , number(line.number)
        , isEnded(line.isEnded)
    {
    }
    LogLine line() const { return {text, number, isEnded}; }
};

std::string headingOfCell(std::string_view cell)
{
    return QString::fromUtf8(cell).replace("\"\"", "\"").trimmed().toStdString();
}

/// What follows a number's whole part: its decimals and its unit.
std::size_t lengthAfterWholePart(std::string_view cell)
{
    return cell.size() - std::min(cell.find_first_not_of("-0123456789"), cell.size());
}

/// A row of sums that was added in a spreadsheet has a number where the time is, too.
bool isSummaryLabel(std::string_view cell)
{
    static constexpr auto labels =
        std::to_array<std::string_view>({"Total", "TOTAL", "total", "Totals", "Sum", "Summe", "Gesamt", "Average",
                                         "Avg", "Mean", "Mittelwert", "Median"});
    return std::ranges::count(labels, cell) > 0;
}

/// Finds a table's headers and rows among a file's lines. After each new header it holds back some lines, from which
/// the layout is made.
class TableReader final : public LogParser {
    Q_DECLARE_TR_FUNCTIONS(countertop::TableReader)

public:
    TableReader(std::unique_ptr<TableFormat> format, TableStart start, LogBuilder& builder)
        : m_format(std::move(format))
        , m_start(std::move(start))
        , m_builder(&builder)
        , m_rows(builder)
        , m_headings(m_start.headings)
        , m_headerLine(m_start.line)
        , m_isSampling(!m_headings.empty())
    {
    }

    void read(const LogLine& line) override
    {
        // A cell may hold line breaks. If its quote does not close soon, it was a stray one.
        if (!m_openLines.empty()) {
            m_openLines.emplace_back(line);
            joinOpenLines();
        } else if (!split(line) && line.isEnded && line.number >= m_start.line) {
            m_openLines.emplace_back(line);
        } else {
            take(line);
        }
    }

    void catchUp() override
    {
        constexpr int fewestLines = 6;
        const auto rows = std::ranges::count_if(m_sampled, [this](const HeldLine& held) { return holdsRow(held); });
        if (m_isSampling && rows >= fewestLines)
            endSampling();
        m_rows.conclude(false);
    }

    void finish() override
    {
        releaseOpenLines();
        while (m_isSampling || m_isHoldingBackwards) {
            if (m_isSampling)
                endSampling();
            else
                releaseBackwards();
        }
        releaseWideLine(false);
        releaseShortLine(false);
        m_rows.conclude(true);
    }

private:
    LogNotes& notes() const { return m_builder->notes(); }

    bool split(const LogLine& line)
    {
        notes().setLine(line.number);
        const bool isClosed = splitCells(line.text, m_start.delimiter, m_cells);
        m_trailing = delimitersAtEnd(line);
        if (m_cells.size() > mostTableColumns)
            notes().refuseLine(tr("It has more than %1 columns; log fewer, or split the file.").arg(mostTableColumns));
        const auto isTooLong = [](std::string_view cell) { return cell.size() > longestTableCell; };
        if (line.text.size() > longestTableCell && std::ranges::any_of(m_cells, isTooLong))
            notes().refuseLine(tr("A cell is longer than 64 KiB; shorten it."));
        return isClosed;
    }

    void joinOpenLines()
    {
        HeldLine joined = m_openLines.front();
        for (const HeldLine& further : std::span(m_openLines).subspan(1))
            joined.text += ' ' + further.text;
        joined.isEnded = m_openLines.back().isEnded;
        const bool isClosed = splitCells(joined.text, m_start.delimiter, m_cells);
        if (isClosed && (m_headings.empty() || m_cells.size() <= m_headings.size())) {
            m_openLines.clear();
            splitAndTake(joined.line());
        } else if (isClosed || m_openLines.size() == mostLinesOfCell) {
            releaseOpenLines();
        }
    }

    void releaseOpenLines()
    {
        for (const HeldLine& held : std::exchange(m_openLines, {}))
            splitAndTake(held.line());
    }

    void splitAndTake(const LogLine& line)
    {
        split(line);
        take(line);
    }

    /// Its cells are at hand.
    void take(const LogLine& line)
    {
        if (m_cells.empty())
            return;
        if (m_isHoldingBackwards) {
            holdBackwards(line);
        } else if (!m_isSampling && liesInFooter()) {
            notes().addForLine(tr("Skipped, as part of a table under other headings."), line.text);
        } else if (line.number < m_start.line) {
            takeAside(line);
        } else if (m_headings.empty() && m_start.hasHeader) {
            takeHeader(line);
        } else if (m_headings.empty() || m_isSampling) {
            sample(line);
        } else if (!takeRow(line)) {
            releaseShortLine(false);
            split(line);
            if (m_format->isHeader(m_cells))
                takeHeader(line);
            else
                takeAside(line);
        }
    }

    bool isLineOfWords() const
    {
        return !m_format->isToolWritten() && m_cells.size() > 1 &&
               std::ranges::none_of(m_cells, [](std::string_view cell) {
                   return isNumberCell(cell) || isTimeCell(cell) || isNoValue(cell) || parseYesOrNo(cell);
               });
    }

    /// It begins where a line of words has as many cells as the row below it, and ends at a header of the log's own.
    bool liesInFooter()
    {
        if (std::exchange(m_wordsAbove, 0) == m_cells.size() && looksLikeRow())
            m_isInFooter = true;
        m_isInFooter = m_isInFooter && !m_format->isHeader(m_cells);
        return m_isInFooter;
    }

    void takeAside(const LogLine& line)
    {
        m_wordsAbove =
            m_lastRow.cells > 0 && isLineOfWords() && !std::ranges::equal(m_cells, m_unitsRow) ? m_cells.size() : 0;
        const bool namesDelimiter = line.text.starts_with("sep=") && line.text.size() == 5;
        const bool repeatsUnits = std::ranges::equal(m_cells, m_unitsRow);
        if (!namesDelimiter && !repeatsUnits && !m_format->takeAside(m_cells, m_rows.columns(), *m_builder))
            notes().skipLine(line.text);
    }

    void takeHeader(const LogLine& line)
    {
        std::vector<std::string> headings(m_cells.size());
        std::ranges::transform(m_cells, headings.begin(), headingOfCell);
        if (headings.front().starts_with("# "))
            headings.front().erase(0, 2);
        m_builder->noteHeader();
        if (!line.isEnded && !m_headings.empty() && headings.size() <= m_headings.size())
            return;
        m_rows.nameAddedColumns(headings, *m_format);
        if (headings == m_headings && m_hasLayout && !m_format->restatesColumns())
            return;
        m_headings = std::move(headings);
        m_headerLine = line.number;
        m_isSampling = true;
    }

    /// One device's rows may be called so, and then go on as the others do.
    bool isSummary() const { return isSummaryLabel(m_cells[0]) && !m_hasTotalsDevice; }

    bool looksLikeRow() const
    {
        return !m_cells.empty() && 2 * (m_cells.size() + m_trailing) >= m_headings.size() &&
               m_format->isData(m_cells) && std::ranges::any_of(m_cells, [](std::string_view cell) {
                   return isNumberCell(cell) || isTimeCell(cell);
               });
    }

    void sample(const LogLine& line)
    {
        if (m_headings.empty()) {
            m_headings.resize(m_cells.size());
            m_headerLine = line.number;
            m_isSampling = true;
        }
        if (isSummaryLabel(m_cells[0]) && std::exchange(m_lastLabel, m_cells[0]) == m_cells[0])
            m_hasTotalsDevice = true;
        const bool isRow = looksLikeRow();
        const bool isHeader = !isRow && (m_format->isHeader(m_cells) || (m_sampledRows > 1 && isLineOfWords()));
        m_sampled.emplace_back(line);
        m_sampledBytes += line.text.size();
        m_sampledRows += isRow ? 1 : 0;
        if (isHeader || m_sampledRows == mostSampledLines || m_sampledBytes > mostSampledBytes ||
            m_sampled.size() > 2 * mostTableColumns)
            endSampling();
    }

    TableHead headOf(std::span<const HeldLine> lines)
    {
        TableHead head{.headings = m_headings, .numbers = &m_rows.numbers()};
        std::size_t wideRows = 0;
        for (const HeldLine& held : lines) {
            split(held.line());
            if (!looksLikeRow() || (isSummary() && !head.rows.empty())) {
                if (&held == lines.data() && takeUnitsRow(m_cells, head.headings))
                    m_unitsRow.assign(m_cells.begin(), m_cells.end());
                head.asides.emplace_back(m_cells.begin(), m_cells.end());
            } else if (held.isEnded || head.rows.empty()) {
                wideRows += m_cells.size() > m_headings.size() ? 1 : 0;
                for (const std::string_view cell : m_cells)
                    m_rows.numbers().learnFrom(cell);
                head.rows.emplace_back(m_cells.begin(), m_cells.end()).resize(m_headings.size());
            }
        }
        notes().setLine(m_headerLine);
        if (wideRows > 0 && wideRows == head.rows.size()) {
            notes().refuseLine(tr("The rows have more cells than this header has headings. Name every column; if the "
                                  "numbers have decimal commas, save the file with semicolons."));
        }
        if (const std::string cell = m_rows.numbers().doubtfulPoint(); m_start.delimiter == ';' && !cell.empty()) {
            notes().refuseLine(
                tr("In “%1” the point could mark decimals or thousands; give --decimal point or --decimal comma.")
                    .arg(excerptOf(cell)));
        }
        if (m_start.delimiter == ';')
            m_rows.numbers().assumeComma();
        head.keys.resize(head.headings.size());
        std::ranges::transform(head.headings, head.keys.begin(), keyOf);
        return head;
    }

    void endSampling()
    {
        const std::vector<HeldLine> lines = std::exchange(m_sampled, {});
        m_isSampling = false;
        m_sampledBytes = m_sampledRows = 0;
        releaseWideLine(false);
        const TableHead head = headOf(lines);
        m_hasLayout = !head.rows.empty();
        m_isHoldingBackwards =
            m_hasLayout && !std::exchange(m_knowsOrder, true) && runsBackwards(head, *m_format, *m_builder);
        if (m_hasLayout && !m_isHoldingBackwards)
            m_rows.setLayout(planTable(head, *m_format, *m_builder), head);
        m_lastRow = {};
        for (const HeldLine& held : lines)
            splitAndTake(held.line());
    }

    /// A table with the newest row first waits for its end, or for another header.
    void holdBackwards(const LogLine& line)
    {
        if (!looksLikeRow() && m_format->isHeader(m_cells)) {
            if (std::ranges::equal(m_cells, m_headings, {}, headingOfCell))
                return;
            releaseBackwards();
            splitAndTake(line);
            return;
        }
        const std::size_t cells = m_cells.size() + m_trailing;
        if (!line.isEnded && cells < m_lastRow.cells) {
            notes().skipCutLine();
            return;
        }
        m_lastRow.cells = cells;
        m_backwards.emplace_back(line).isEnded = true;
        m_backwardBytes += line.text.size();
        if (m_backwards.size() > mostBackwardLines || m_backwardBytes > mostBackwardBytes)
            notes().refuseLine(tr("With the newest row first, a table may have up to 200 MB and two million rows; sort "
                                  "it with the oldest first."));
    }

    void releaseBackwards()
    {
        std::vector<HeldLine> lines = std::exchange(m_backwards, {});
        // Units and names stay above the rows, and totals below them.
        const auto isReading = [this](const HeldLine& held) { return holdsRow(held) && !isSummary(); };
        const auto first = std::ranges::find_if(lines, isReading);
        std::reverse(first, std::find_if(lines.rbegin(), std::make_reverse_iterator(first), isReading).base());
        m_builder->preview() = {};
        m_isHoldingBackwards = false;
        m_isSampling = true;
        for (const HeldLine& held : lines)
            splitAndTake(held.line());
    }

    bool holdsRow(const HeldLine& held)
    {
        split(held.line());
        return looksLikeRow();
    }

    bool takeRow(const LogLine& line)
    {
        if (!m_hasLayout || !m_format->isData(m_cells) || isSummary())
            return false;
        if (m_shortLine) {
            releaseShortLine(looksLikeRow());
            split(line);
        }
        if (m_wideLine) {
            const bool staysWide = m_cells.size() == m_wideCells && looksLikeRow();
            releaseWideLine(staysWide);
            split(line);
        }
        if (m_cells.size() > m_rows.width()) {
            if (!looksLikeRow())
                return false;
            // One such row has a stray delimiter, and its values would land in the wrong columns.
            m_wideLine.emplace(line);
            m_wideCells = m_cells.size();
            return true;
        }
        if (!line.isEnded && isCutShort(line) && !m_format->isHeader(m_cells) &&
            !m_format->takeAside(m_cells, m_rows.columns(), *m_builder)) {
            notes().skipCutLine();
            return true;
        }
        if (m_format->isToolWritten() && hasFewerCells() && looksLikeRow()) {
            m_shortLine.emplace(line);
            return true;
        }
        return addRow();
    }

    bool addRow()
    {
        if (!m_rows.add(m_cells))
            return false;
        const std::size_t tail = lengthAfterWholePart(m_cells.back());
        m_lastRow = {m_cells.size(), m_trailing, tail, tail == m_lastRow.tail ? m_lastRow.sameTails + 1 : 1,
                     m_cells.back().size() - tail};
        return true;
    }

    bool hasFewerCells() const { return m_cells.size() + m_trailing < m_lastRow.cells + m_lastRow.trailing; }

    /// Among other rows it only lacks empty cells. At the end of a run, it is where the logger was stopped.
    void releaseShortLine(bool hasRowAfter)
    {
        const std::optional<HeldLine> held = std::exchange(m_shortLine, std::nullopt);
        if (!held)
            return;
        split(held->line());
        if (!hasRowAfter)
            notes().skipCutLine();
        else if (!addRow())
            takeAside(held->line());
    }

    void releaseWideLine(bool isRow)
    {
        const std::optional<HeldLine> held = std::exchange(m_wideLine, std::nullopt);
        if (!held)
            return;
        split(held->line());
        if (isRow)
            m_rows.widen(m_cells.size());
        if (!isRow || !m_rows.add(m_cells))
            notes().addForLine(tr("Skipped, as it has more cells than the header has headings."));
    }

    std::size_t delimitersAtEnd(const LogLine& line) const
    {
        std::size_t count = 0;
        for (std::string_view rest = line.text; !rest.empty(); rest.remove_suffix(1)) {
            if (rest.back() != ' ' && rest.back() != m_start.delimiter)
                break;
            count += rest.back() != ' ' ? 1 : 0;
        }
        return count;
    }

    /// A last line without a break is whole if it is shaped like the row before.
    bool isCutShort(const LogLine& line) const
    {
        if (m_lastRow.cells == 0)
            return false;
        const std::string_view last = m_cells.back();
        const bool isShorterThanWholePart = last.size() < m_lastRow.wholePart || last.ends_with('.');
        const bool hasLostDigits = m_trailing == 0 && m_lastRow.sameTails >= (isShorterThanWholePart ? 2U : 5U) &&
                                   m_cells.size() == m_lastRow.cells && isNumberCell(last) &&
                                   lengthAfterWholePart(last) < m_lastRow.tail;
        return hasFewerCells() || hasLostDigits || std::ranges::count(line.text, '"') % 2 == 1 ||
               m_rows.endsInCutTime(m_cells);
    }

    struct RowShape {
        std::size_t cells = 0;
        std::size_t trailing = 0;
        std::size_t tail = 0; ///< Of the last cell.
        std::size_t sameTails = 0;
        std::size_t wholePart = 0;
    };

    std::unique_ptr<TableFormat> m_format;
    TableStart m_start;
    LogBuilder* m_builder;
    TableRows m_rows;
    std::vector<std::string_view> m_cells;
    std::size_t m_trailing = 0; ///< Delimiters after the last of them.
    std::vector<std::string> m_headings;
    std::vector<std::string> m_unitsRow;
    std::int64_t m_headerLine = 0;
    std::string m_lastLabel;
    bool m_hasTotalsDevice = false;
    std::size_t m_wordsAbove = 0;
    bool m_isInFooter = false;
    bool m_hasLayout = false;
    bool m_isSampling = false;
    std::vector<HeldLine> m_sampled;
    std::size_t m_sampledRows = 0;
    std::size_t m_sampledBytes = 0;
    bool m_knowsOrder = false;
    bool m_isHoldingBackwards = false;
    std::vector<HeldLine> m_backwards;
    std::size_t m_backwardBytes = 0;
    std::vector<HeldLine> m_openLines;
    std::optional<HeldLine> m_shortLine;
    std::optional<HeldLine> m_wideLine;
    std::size_t m_wideCells = 0;
    RowShape m_lastRow;
};

} // namespace

std::unique_ptr<LogParser> makeTableReader(std::unique_ptr<TableFormat> format, TableStart start, LogBuilder& builder)
{
    return std::make_unique<TableReader>(std::move(format), std::move(start), builder);
}

} // namespace countertop
