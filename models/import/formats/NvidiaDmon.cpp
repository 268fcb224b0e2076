#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"

namespace countertop {
namespace {

struct DmonHeader {
    char separator = ' ';
    std::vector<std::string> names;
    std::vector<std::string> units;
    std::size_t gpuPlace = 0; ///< The date and the time stand before it.
};

std::vector<std::string> dmonHeaderCells(std::string_view line, char separator)
{
    std::vector<std::string_view> cells;
    splitCells(line, separator, cells);
    if (!cells.empty() && cells.front().starts_with('#'))
        cells.front() = trimmed(cells.front().substr(1));
    std::erase(cells, "");
    return {cells.begin(), cells.end()};
}

std::optional<DmonHeader> dmonHeaderIn(std::string_view line)
{
    if (line.substr(0, 4).find('#') == std::string_view::npos)
        return std::nullopt;
    for (const char separator : lineLogSeparators) {
        const std::vector<std::string> names = dmonHeaderCells(line, separator);
        const auto gpu = std::ranges::find_if(names, [](const auto& name) { return name != "Date" && name != "Time"; });
        // pmon lists processes under the same kind of header.
        if (names.end() - gpu >= 2 && *gpu == "gpu" && gpu[1] != "pid")
            return DmonHeader{separator, names, {}, static_cast<std::size_t>(gpu - names.begin())};
    }
    return std::nullopt;
}

LogColumn dmonColumn(const std::string& name, const std::string& statedUnit)
{
    // For a log without its line of units.
    static const std::map<std::string, std::string> usualUnits{
        {"pwr", "W"},   {"temp", "C"}, {"gtemp", "C"}, {"mtemp", "C"}, {"sm", "%"},       {"mem", "%"},
        {"enc", "%"},   {"dec", "%"},  {"jpg", "%"},   {"ofa", "%"},   {"mclk", "MHz"},   {"pclk", "MHz"},
        {"pviol", "%"}, {"fb", "MB"},  {"bar1", "MB"}, {"ccpm", "MB"}, {"rxpci", "MB/s"}, {"txpci", "MB/s"}};
    const auto usual = usualUnits.find(name);
    LogColumn column{.heading = name,
                     .unit = statedUnit.empty() && usual != usualUnits.end() ? usual->second : statedUnit};
    // Those of the GPU's own performance monitor are spelled "GPM:%".
    column.unit.erase(0, column.unit.starts_with("GPM:") ? 4 : 0);
    if (column.unit == "MB")
        column.unit = "MiB";
    if (name == "pwr") {
        column.role = Role::DiscreteGpuPower;
    } else if (name == "sm") {
        column.role = Role::GpuLoad;
    } else if (name == "tviol" && column.unit != "%") {
        column.meaning = Meaning::State;
        column.role = Role::Throttle;
    } else if (name == "sbecc" || name == "dbecc" || name == "pci") {
        column.meaning = Meaning::Total;
    }
    return column;
}

class DmonParser : public LineLogParser {
public:
    using LineLogParser::LineLogParser;

    void read(const LogLine& line) override
    {
        if (std::optional<DmonHeader> header = dmonHeaderIn(line.text)) {
            m_header = std::move(*header);
            builder().noteHeader();
            return;
        }
        splitCells(line.text, m_header.separator, m_cells);
        if (m_header.units.empty() && std::ranges::any_of(m_cells, [](auto cell) { return cell.ends_with("Idx"); })) {
            m_header.units = dmonHeaderCells(line.text, m_header.separator);
            m_header.units.resize(m_header.names.size());
            return;
        }
        // Numbers stand at the right of their columns, so a whole row is as long as the one before.
        const std::size_t length = line.text.find_last_not_of(' ');
        if (!line.isEnded &&
            (m_cells.size() < m_header.names.size() || (m_header.separator == ' ' && length < m_length)))
            notes().skipCutLine();
        else if (!m_cells.empty() && !readRow())
            notes().skipLine(line.text);
        m_length = length;
    }

private:
    bool readRow()
    {
        const std::size_t place = m_header.gpuPlace;
        const bool isWhole =
            m_cells.size() == m_header.names.size() ||
            (m_header.separator != ' ' && m_cells.size() > place && m_cells.size() < m_header.names.size());
        if (!isWhole || !isAllDigits(m_cells[place]))
            return false;
        const std::string gpu = "GPU " + std::string(m_cells[place]);
        const TrackId track = builder().track(gpu);
        if (place == 0) {
            builder().beginUntimedRow(track);
        } else {
            const std::optional<LogTime> time =
                m_dates.read(std::string(m_cells[0]).append(" ").append(place > 1 ? m_cells[1] : ""));
            if (!time)
                return false;
            builder().beginRow(*time, track);
        }
        for (std::size_t i = place + 1; i < m_cells.size(); ++i) {
            const std::string& name = m_header.names[i];
            const auto describe = [&] { return dmonColumn(name, m_header.units.empty() ? "" : m_header.units[i]); };
            set(columnFor(std::string(gpu).append(" ").append(name), describe, track), numberIn(m_cells[i]));
        }
        return true;
    }

    DmonHeader m_header;
    DateReader m_dates{notes(), builder().options().dateOrder, std::nullopt};
    std::vector<std::string_view> m_cells;
    std::size_t m_length = 0;
};

} // namespace

std::unique_ptr<LogParser> recogniseNvidiaDmon(LogHead head, LogBuilder& builder)
{
    if (std::ranges::none_of(head, [](const LogLine& line) { return dmonHeaderIn(line.text).has_value(); }))
        return nullptr;
    return std::make_unique<DmonParser>(builder);
}

} // namespace countertop
