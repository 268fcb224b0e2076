#include "models/base/Slug.h"
#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"

#include <numeric>

namespace countertop {
namespace {

constexpr std::string_view turbostatTime = "Time_Of_Day_Seconds";
constexpr auto turbostatPlaces =
    std::to_array<std::string_view>({"Package", "Node", "Die", "L3", "Module", "Core", "CPU", "APIC", "X2APIC"});
constexpr auto turbostatTelling = std::to_array<std::string_view>(
    {"Avg_MHz", "Busy%", "%Busy", "Bzy_MHz", "TSC_MHz", "PkgWatt", "CorWatt", "GFXWatt", "RAMWatt", "SysWatt", "Pkg_J",
     "Cor_J", "RAM_J", "PkgTmp", "CoreTmp", "CPU%c1", "Pkg%pc2", turbostatTime});

struct TurbostatHeader {
    char separator = '\t';
    std::vector<std::string> names;
    bool isIndented = false; ///< Some releases begin each line with a tab.

    std::optional<std::size_t> find(std::string_view name) const
    {
        const auto found = std::ranges::find(names, name);
        return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
    }

    bool namesPlaces() const { return std::ranges::find_first_of(names, turbostatPlaces) != names.end(); }

    void split(std::string_view line, std::vector<std::string_view>& cells) const
    {
        splitCells(line, separator, cells);
        if (isIndented && !cells.empty() && cells.front().empty())
            cells.erase(cells.begin());
    }
};

/// As turbostat spells it, however it was retyped: "PKG WATT" is "PkgWatt".
std::string turbostatNameOf(std::string_view heading)
{
    const auto squeezed = [](std::string_view text) {
        return QByteArray::fromStdString(std::string(text)).toUpper().replace(" ", "").replace("_", "").toStdString();
    };
    static const auto known = [&] {
        std::map<std::string, std::string> names;
        for (const std::string_view name : turbostatTelling)
            names.emplace(squeezed(name), name);
        for (const std::string_view name : turbostatPlaces)
            names.emplace(squeezed(name), name);
        for (const char* name :
             {"IRQ", "NMI", "SMI", "POLL", "CoreThr", "GFX%C0", "GFXMHz", "UncMHz", "GFX_J", "Sys_J"})
            names.emplace(squeezed(name), name);
        return names;
    }();
    if (heading.size() > 1 && heading[0] == 'c' && isDigit(heading[1]))
        return squeezed(heading);
    const auto found = known.find(squeezed(heading));
    return found != known.end() ? found->second : std::string(heading);
}

std::optional<TurbostatHeader> turbostatHeaderIn(std::string_view line)
{
    const std::size_t start = line.find_first_not_of(" \t,;\"");
    if (start == std::string_view::npos || isDigit(line[start]) || line[start] == '-')
        return std::nullopt;
    // Another tool's table may have taken over a heading, but it also has a time of its own.
    const auto isForeign = [](const std::string& name) {
        const std::string slug = slugOf(name);
        return name.ends_with(':') || slug == "t" || slug.starts_with("date") || slug.starts_with("elapsed") ||
               slug.starts_with("sec") || (slug.starts_with("time") && name != turbostatTime);
    };
    std::vector<std::string_view> cells;
    for (const char separator : lineLogSeparators) {
        splitCells(line, separator, cells);
        TurbostatHeader header{.separator = separator, .isIndented = !cells.empty() && cells.front().empty()};
        std::transform(cells.begin() + (header.isIndented ? 1 : 0), cells.end(), std::back_inserter(header.names),
                       turbostatNameOf);
        if (std::ranges::find_first_of(header.names, turbostatTelling) == header.names.end())
            continue;
        // Words of a title or of another tool's headings are no header.
        const auto isPlain = [](const std::string& name) { return name.find_first_of(",;[(") == std::string::npos; };
        if (std::ranges::none_of(header.names, isForeign) && std::ranges::all_of(header.names, isPlain))
            return header;
    }
    return std::nullopt;
}

/// Whether the first of these values is the sum, or else the mean, of the others, as far as their rounding tells.
bool isTurbostatSummaryOf(std::span<const double> values, bool isSum)
{
    if (values.size() < 2)
        return false;
    const auto others = static_cast<double>(values.size() - 1);
    const double sum = std::accumulate(values.begin() + 1, values.end(), 0.0);
    if (isSum)
        return std::abs(sum - values.front()) <= 0.01 * others + 0.02 * sum;
    return std::abs(sum / others - values.front()) <=
           (values.front() == std::floor(values.front()) ? 1 : 0.02) + 0.005 * values.front();
}

/// Without a column that names them, CPUs' rows look like those of further intervals under --Summary. They give
/// themselves away by ending early, or by adding up to the row below the header.
bool hasUnnamedCpuRows(LogHead head, const TurbostatHeader& header)
{
    std::optional<std::size_t> place;
    for (const char* name : {"Avg_MHz", "Busy%", "RAMWatt", "CorWatt", "Pkg_J", "PkgWatt"})
        place = header.find(name) ? header.find(name) : place;
    std::vector<std::vector<double>> blocks;
    std::vector<std::string_view> cells;
    for (const LogLine& line : head) {
        if (turbostatHeaderIn(line.text))
            blocks.emplace_back();
        header.split(line.text, cells);
        if (blocks.empty() || cells.empty() ||
            !std::ranges::all_of(cells, [](auto cell) { return wholeNumberIn(cell).has_value(); }))
            continue;
        if (cells.size() < header.names.size() && line.isEnded && blocks.size() > 1)
            return true;
        if (place.value_or(0) < cells.size())
            blocks.back().push_back(wholeNumberIn(cells[place.value_or(0)]).value_or(0));
    }
    if (!place)
        return blocks.size() > 1;
    const bool isSum = header.names[*place].ends_with("Watt") || header.names[*place].ends_with("_J");
    if (blocks.size() == 1)
        return isSum && blocks.front().size() > 2 && blocks.front().front() > 0 &&
               isTurbostatSummaryOf(blocks.front(), true);
    return std::all_of(blocks.begin(), blocks.end() - 1,
                       [&](const auto& block) { return isTurbostatSummaryOf(block, isSum); });
}

std::string turbostatUnitOf(std::string_view name)
{
    if (name.find('%') != std::string_view::npos)
        return "%";
    if (name.find("MHz") != std::string_view::npos)
        return "MHz";
    if (name.ends_with("Watt") || name.ends_with("_W"))
        return "W";
    if (name.ends_with("_J"))
        return "J";
    if (name.ends_with("Tmp"))
        return "C";
    return name == "usec" ? "us" : "";
}

LogColumn turbostatColumn(const std::string& name, const std::string& place)
{
    static const std::map<std::string, Role> roles{{"Pkg", Role::CpuPower},
                                                   {"GFX", Role::IntegratedGpuPower},
                                                   {"RAM", Role::DramPower},
                                                   {"Sys", Role::PlatformPower}};
    LogColumn column{
        .heading = place.empty() ? name : name + " (" + place + ')', .unit = turbostatUnitOf(name), .group = place};
    // "C6" is how often that state was entered, and "C6%" how long it lasted.
    const bool isIdleState = name.starts_with("POLL") || (name.size() > 1 && name[0] == 'C' && isDigit(name[1]));
    const bool counts = isIdleState || name == "IRQ" || name == "NMI" || name == "SMI" || name == "CoreThr";
    if (column.unit == "J" || (column.unit.empty() && counts))
        column.meaning = Meaning::Amount;
    const QString words =
        QString::fromStdString(name).replace('%', " percent ").replace('+', " above").replace('-', " below");
    column.id = "turbostat/" + (place.empty() ? "" : slugOf(place) + '/') + slugOf(words.toStdString());
    if (!place.empty())
        return column;

    if (const auto role = roles.find(name.substr(0, 3));
        role != roles.end() && (column.unit == "W" || column.unit == "J"))
        column.role = role->second;
    else if (name == "GFX%C0")
        column.role = Role::GpuLoad;
    column.isCpuLoad = name == "Busy%" || name == "%Busy";
    return column;
}

class TurbostatParser : public LineLogParser {
    Q_DECLARE_TR_FUNCTIONS(countertop::TurbostatParser)

public:
    TurbostatParser(LogHead head, const TurbostatHeader& first, LogBuilder& builder)
        : LineLogParser(builder)
        , m_hasUnnamedRows(!first.namesPlaces() && !first.find(turbostatTime) && hasUnnamedCpuRows(head, first))
    {
    }

    void read(const LogLine& line) override
    {
        if (std::optional<TurbostatHeader> header = turbostatHeaderIn(line.text)) {
            if (header->names != m_header.names)
                m_rows.clear();
            m_header = std::move(*header);
            m_followsHeader = true;
            m_isInPreamble = false;
            return;
        }
        m_isInPreamble = m_isInPreamble || line.text.find("turbostat version") <= 1;
        if (readLength(line.text) || m_isInPreamble)
            return;
        m_header.split(line.text, m_cells);
        if (!m_cells.empty() && !readRow(line.isEnded))
            notes().skipLine(line.text);
    }

    void finish() override
    {
        for (const char* part : {"Cor", "GFX"}) {
            for (const std::string unit : {"Watt", "_J"})
                putInside(part + unit, "Pkg" + unit);
        }
        LineLogParser::finish();
    }

private:
    /// One CPU's, or the summary's.
    struct Row {
        std::vector<std::optional<ColumnId>> columns;
        std::size_t lastCellLength = 0;
    };

    /// "10.003837 sec" stands above the figures of one command.
    bool readLength(std::string_view text)
    {
        constexpr std::string_view intervalLabel = "Measurement interval:";
        const bool isInterval = text.starts_with(intervalLabel);
        if (!isInterval && !trimmed(text).ends_with(" sec"))
            return false;
        const std::optional<LogNumber> seconds = parseNumber(text.substr(isInterval ? intervalLabel.size() : 0));
        if (!seconds || !seconds->suffix.starts_with("sec") || seconds->value <= 0 || seconds->value > 1e7)
            return false;
        (isInterval ? m_interval : m_commandLength) = checkedSeconds(seconds->value);
        return true;
    }

    std::string_view cellNamed(std::string_view name) const
    {
        const std::size_t place = m_header.find(name).value_or(m_cells.size());
        return place < m_cells.size() ? m_cells[place] : std::string_view();
    }

    /// Empty for the summary, which has dashes there.
    std::string placeOfRow() const
    {
        if (isAllDigits(cellNamed("CPU")))
            return "CPU " + std::string(cellNamed("CPU"));
        std::string place;
        for (const std::string_view name : turbostatPlaces) {
            if (isAllDigits(cellNamed(name)))
                place.append(place.empty() ? "" : " ").append(name).append(" ").append(cellNamed(name));
        }
        return place;
    }

    bool readRow(bool isEnded)
    {
        const auto isFigure = [](std::string_view cell) { return isNoValue(cell) || wholeNumberIn(cell).has_value(); };
        if (m_cells.size() > m_header.names.size() || !isFigure(m_cells.front()))
            return false;
        const std::string place = placeOfRow();
        std::optional<Duration> time;
        if (m_header.find(turbostatTime)) {
            time = checkedSeconds(wholeNumberIn(cellNamed(turbostatTime)).value_or(std::nan("")));
            if (!time)
                return false;
        }
        const bool followsHeader = std::exchange(m_followsHeader, false);
        // The summary has the time of the CPU that was read last.
        const bool isOfSameInterval = time ? *time <= m_time : m_hasUnnamedRows || m_isOfCommand;
        if (!m_header.namesPlaces() && !followsHeader && isOfSameInterval) {
            notes().add(tr("Only the summary rows were read, since the others do not say which CPU they are about; add "
                           "CPU to turbostat's --show."));
            return true;
        }
        if (!isEnded && isCutShort(place)) {
            notes().skipCutLine();
            return true;
        }
        if (place.empty() || followsHeader)
            beginInterval(time);
        readCells(place.empty() ? place : numberRepeats(place));
        return true;
    }

    bool isCutShort(const std::string& place) const
    {
        const auto before = m_rows.find(place);
        return before != m_rows.end() && (m_cells.size() < before->second.columns.size() ||
                                          m_cells.back().size() < before->second.lastCellLength);
    }

    void beginInterval(std::optional<Duration> time)
    {
        forgetRepeats();
        const std::optional<Duration> commandLength = std::exchange(m_commandLength, std::nullopt);
        m_isOfCommand = commandLength.has_value();
        const std::optional<Duration> length = commandLength ? commandLength : m_interval;
        if (time) {
            m_time = *time;
            builder().beginRow({m_time, LogClock::Utc}, wholeLog, commandLength);
        } else if (length && (commandLength || !builder().options().interval)) {
            m_time += *length;
            builder().beginRow({m_time}, wholeLog, length);
        } else {
            builder().beginUntimedRow(wholeLog, 5s);
        }
    }

    void readCells(const std::string& place)
    {
        Row& row = m_rows[place];
        row.lastCellLength = m_cells.back().size();
        while (row.columns.size() < m_cells.size())
            row.columns.push_back(columnOf(m_header.names[row.columns.size()], place));
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            if (const std::optional<ColumnId> column = row.columns[i])
                set(*column, numberIn(m_cells[i]));
        }
    }

    std::optional<ColumnId> columnOf(const std::string& name, const std::string& place)
    {
        if (name == turbostatTime || std::ranges::count(turbostatPlaces, name) > 0)
            return std::nullopt;
        return columnFor(name + place, [&] {
            const LogColumn column = turbostatColumn(name, place);
            const bool isCoreLoad = (name == "Busy%" || name == "%Busy") && place.starts_with("CPU ");
            return isCoreLoad ? coreLoadColumn(column.heading, place.substr(4)) : column;
        });
    }

    bool m_hasUnnamedRows;
    TurbostatHeader m_header;
    std::map<std::string, Row> m_rows;
    std::vector<std::string_view> m_cells;
    std::optional<Duration> m_interval;
    std::optional<Duration> m_commandLength;
    Duration m_time{};
    bool m_followsHeader = false;
    bool m_isInPreamble = false;
    bool m_isOfCommand = false;
};

} // namespace

std::unique_ptr<LogParser> recogniseTurbostat(LogHead head, LogBuilder& builder)
{
    for (const LogLine& line : head) {
        if (const std::optional<TurbostatHeader> header = turbostatHeaderIn(line.text))
            return std::make_unique<TurbostatParser>(head, *header, builder);
    }
    // On a large machine, the preamble alone is longer than what is looked at.
    if (!head.empty() && head.front().text.starts_with("turbostat version"))
        return std::make_unique<TurbostatParser>(head, TurbostatHeader{.names = {"CPU"}}, builder);
    return nullptr;
}

} // namespace countertop
