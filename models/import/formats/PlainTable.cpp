#include "models/base/Heading.h"
#include "models/import/formats/PlainGuesses.h"
#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

bool isTimeKey(const std::string& key)
{
    return keyMatches(
        key,
        "((elapsed|run|rel|relative|sample|unix|epoch|wall|system|local|utc|date)-?)?(time-?(stamp)?|elapsed|epoch|"
        "uptime|date|t|ts|zeit(stempel)?|uhrzeit|datum|temps|heure|tiempo|hora|tempo|tijd|czas|"
        "время|时间|時間|時刻)(-(in-)?(n?s|[mμu]s|secs?|seconds|min|utc|unix|epoch|elapsed))?|"
        "(milli)?seconds|secs?|ms|millis|minutes");
}

bool isValueCell(std::string_view cell)
{
    return isNumberCell(cell) || isTimeCell(cell);
}

class PlainTable final : public TableFormat {
    Q_DECLARE_TR_FUNCTIONS(countertop::PlainTable)

public:
    bool isToolWritten() const override { return false; }

    /// Only for those after the first, which have its time's heading or else its first one.
    bool isHeader(Cells cells) const override
    {
        return cells.size() > 1 && !m_knownKey.empty() && hasKey(cells, {m_knownKey}) &&
               std::ranges::none_of(cells, isValueCell);
    }

    void setFirstHeader(Cells cells, const std::optional<std::string>& timeColumn)
    {
        for (const std::string_view cell : cells) {
            const std::string key = keyOf(cell);
            if (m_knownKey.empty() ||
                (timeColumn ? key == keyOf(*timeColumn) : isTimeKey(key) && !isTimeKey(m_knownKey)))
                m_knownKey = key;
        }
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        // A role that does not fit the unit is dropped later.
        column.role = roleOfKey(key, {{"(cpu|cpu-package|package)(-power)?(-m?w|-watts)?", Role::CpuPower},
                                      {"gpu(-power)?(-draw)?(-m?w|-watts)?", Role::DiscreteGpuPower},
                                      {"dram(-power)?(-m?w|-watts)?", Role::DramPower},
                                      {"(system|wall)(-power)?(-m?w|-watts)?", Role::InputPower},
                                      {"gpu-(load|usage|util|utili[sz]ation)(-percent|-pct)?", Role::GpuLoad}});
        column.isCpuLoad = keyMatches(key, "cpu(-(load|usage|util|utili[sz]ation))?(-percent|-pct)?");
        column.isNeverNegative = keyMatches(key, "(.*-)?([cg]pu|package|pkg|dram|(un)?core|rapl|psys)\\d*(-.*)?");
        column.countsOnInPauses = true;
        markIfLimit(column, key);
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        if (const std::optional<std::size_t> time = guessTime(head, builder.options()))
            useTimeColumn(head, *time, layout);
        if (layout.time) {
            layout.isInUtc = keyMatches(head.keys[*layout.time], "(.*-)?(utc|gmt)");
            findDevices(head, *layout.time, layout);
        }
        settleEnergy(head, layout, builder);

        QStringList bare;
        for (std::size_t i = 0; i < head.keys.size(); ++i) {
            if (builder.chosen(layout.columns[i]).unit.empty() &&
                keyMatches(head.keys[i], "(.*-)?(power|energy|leistung)(-.*)?"))
                bare << excerptOf(layout.columns[i].heading);
        }
        if (!bare.isEmpty()) {
            builder.notes().add(tr("Without a unit these are plain numbers, and give no joules: %1. Give theirs like "
                                   "--unit '%2=W'.")
                                    .arg(LogNotes::listOf(bare), bare.first()));
        }
    }

private:
    static std::optional<std::size_t> guessTime(const TableHead& head, const ImportOptions& options)
    {
        if (options.timeColumn)
            return head.find({keyOf(*options.timeColumn)});
        std::optional<std::size_t> best;
        int bestRank = 0;
        for (std::size_t i = 0; i < head.keys.size(); ++i) {
            const bool isClock = mostCellsAre(head, i, isTimeCell);
            // "T [°C]" is none.
            const Unit unit = baseUnitOf({.unit = splitHeading(head.headings[i]).unit});
            const bool isNamed = isTimeKey(head.keys[i]) && (unit == Unit::Second || unit == Unit::Count) &&
                                 (isClock || mostCellsAre(head, i, isNumberCell));
            if (!isClock && !isNamed)
                continue;
            const bool moves =
                std::ranges::any_of(head.rows, [&](const TextRow& row) { return row[i] != head.rows[0][i]; });
            const int rank = (moves ? 4 : 0) + (isClock ? 2 : 0) + (isNamed ? 1 : 0);
            if (rank > bestRank) {
                best = i;
                bestRank = rank;
            }
        }
        return best;
    }

    std::string m_knownKey;
};

/// How a file's first lines look when split at one delimiter.
class PlainTableFinder {
public:
    PlainTableFinder(LogHead head, char delimiter)
        : m_head(head)
        , m_delimiter(delimiter)
    {
        for (const LogLine& line : head) {
            std::vector<std::string_view>& cells = m_lines.emplace_back();
            splitCells(line.text, delimiter, cells);
            const std::span<const std::string_view> first(cells.data(), std::min<std::size_t>(cells.size(), 50));
            const auto values = std::ranges::count_if(first, isValueCell);
            const auto words = std::ranges::count_if(first, [](std::string_view cell) {
                return !isNoValue(cell) && !isValueCell(cell) && !parseYesOrNo(cell);
            });
            m_shapes.push_back({static_cast<std::size_t>(values), static_cast<std::size_t>(words)});
        }
    }

    struct Find {
        TableStart start;
        std::vector<std::string_view> header;
        std::size_t score = 0;
    };

    /// The header is the line of words that most rows of numbers fit; a title or a note above it has fewer.
    Find best() const
    {
        Find best;
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            const std::vector<std::string_view>& cells = m_lines[line];
            const bool isHeader = !cells.empty() &&
                                  (m_shapes[line].words > m_shapes[line].values || isTimeKey(keyOf(cells[0]))) &&
                                  !isTimeCell(cells[0]) && !isNumberCell(cells[0]);
            const bool isBareRow = line == 0 && cells.size() > 1 && isTimeCell(cells[0]);
            std::vector<std::string> above(cells.size());
            if ((!isHeader && !isBareRow) || (best.score > 0 && takeUnitsRow(cells, above)))
                continue;
            const std::size_t rows = rowsBelow(line);
            const bool namesTime =
                std::ranges::any_of(cells, [](std::string_view cell) { return isTimeKey(keyOf(cell)); });
            const std::size_t score =
                std::min<std::size_t>(rows, 3) * 100'000 + (namesTime ? 50'000 : 0) + m_shapes[line].words;
            if (rows > 0 && score > best.score)
                best = {{m_delimiter, m_head[line].number, isHeader}, cells, score};
            if (best.score > 0 && line > 0 && rowsAbove(line) >= 3)
                break;
        }
        return best;
    }

private:
    struct Shape {
        std::size_t values = 0;
        std::size_t words = 0;
    };

    bool isRow(std::size_t line) const
    {
        return m_shapes[line].values > 0 && (m_delimiter != ' ' || m_shapes[line].values > m_shapes[line].words);
    }

    std::size_t rowsAbove(std::size_t line) const
    {
        std::size_t rows = 0;
        for (std::size_t other = 0; other < line; ++other)
            rows += m_shapes[other].values > m_shapes[other].words ? 1 : 0;
        return rows;
    }

    std::size_t rowsBelow(std::size_t header) const
    {
        const std::size_t width = m_lines[header].size();
        std::size_t rows = 0;
        std::size_t others = 0;
        for (std::size_t line = header + 1; line < m_lines.size() && others < 3 && rows < 10; ++line) {
            const std::size_t cells = m_lines[line].size();
            // With commas, too many cells are worth a message of their own.
            const bool fits = m_delimiter == ' '
                                  ? cells == width
                                  : 2 * cells > width && (cells <= width || (m_delimiter == ',' && width > 1));
            rows += isRow(line) && fits ? 1 : 0;
            others += cells > 0 && !(isRow(line) && fits) ? 1 : 0;
        }
        return rows;
    }

    LogHead m_head;
    char m_delimiter;
    std::vector<std::vector<std::string_view>> m_lines;
    std::vector<Shape> m_shapes;
};

} // namespace

std::unique_ptr<LogParser> recognisePlainTable(LogHead head, LogBuilder& builder)
{
    PlainTableFinder::Find best;
    for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
        // Blanks stand in the headings and dates of any table, so they come into question only when nothing else does.
        if (delimiter == ' ' && best.header.size() > 1)
            break;
        PlainTableFinder::Find find = PlainTableFinder(head, delimiter).best();
        if (find.score > best.score && (find.header.size() > 1 || builder.options().interval))
            best = std::move(find);
    }
    if (best.score == 0)
        return nullptr;
    auto format = std::make_unique<PlainTable>();
    if (best.start.hasHeader)
        format->setFirstHeader(best.header, builder.options().timeColumn);
    return makeTableReader(std::move(format), best.start, builder);
}

} // namespace countertop
