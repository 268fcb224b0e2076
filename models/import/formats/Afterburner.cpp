#include "models/base/Slug.h"
#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

/// Each line begins with its type and a time. A spreadsheet drops the type's leading zero.
enum class AfterburnerLine : std::uint8_t { Title = 0, Gpus = 1, Names = 2, Source = 3, Data = 80 };

bool isAfterburnerLine(std::string_view type, AfterburnerLine wanted)
{
    return parsePlainNumber(type) == static_cast<double>(wanted);
}

class AfterburnerTable final : public TableFormat {
public:
    explicit AfterburnerTable(bool hasTitle)
        : m_hasTitle(hasTitle)
    {
    }

    /// The names are in the program's language, so they count only where no title tells the format.
    bool isHeader(Cells cells) const override
    {
        const auto isKnownName = [](std::string_view cell) {
            return keyMatches(slugOf(cell), "(gpu|cpu|core|memory|frame|power|ram|fan).*");
        };
        return cells.size() > 2 && isAfterburnerLine(cells[0], AfterburnerLine::Names) && isTimeCell(cells[1]) &&
               std::ranges::none_of(cells.subspan(2), isNumberCell) &&
               (m_hasTitle || std::ranges::any_of(cells.subspan(2), isKnownName));
    }

    bool isData(Cells cells) const override { return isAfterburnerLine(cells[0], AfterburnerLine::Data); }
    bool restatesColumns() const override { return true; }

    bool takeAside(Cells cells, std::span<const std::optional<ColumnId>> /*columns*/, LogBuilder& builder) override
    {
        if (cells.size() > 2 && isAfterburnerLine(cells[0], AfterburnerLine::Gpus)) {
            m_gpus.assign(cells.begin() + 2, cells.end());
            for (const std::string& gpu : m_gpus)
                addGpu(builder.machine(), gpu);
        }
        return parsePlainNumber(cells[0]).value_or(4) < 4;
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        layout.time = 1;
        layout.usualDateOrder = DateOrder::DayFirst;
        layout.columns[0] = {.heading = "Type", .meaning = Meaning::Ignored};
        layout.columns[1] = {.heading = "Time"};
        readUnits(head);
        for (std::size_t i = 2; i < head.keys.size(); ++i) {
            LogColumn& column = layout.columns[i];
            const std::string& key = head.keys[i];
            // The preamble may be cut short; an earlier one, or the name, then gives the unit.
            const auto stated = m_units.find(key);
            column.unit = withBinaryPrefix(stated != m_units.end() ? stated->second : usualUnit(key));
            assignRole(column, key);
            if (column.unit.empty() && keyMatches(key, R"((gpu\d*-)?power)")) {
                builder.notes().add(QCoreApplication::translate("countertop::Afterburner",
                                                                "The log does not say whether “%1” is in watts or in "
                                                                "percent; --unit '%1=W' does.")
                                        .arg(excerptOf(column.heading)));
            }
        }
    }

private:
    /// A source's line has its number or its name, and then its unit.
    void readUnits(const TableHead& head)
    {
        for (const TextRow& row : head.asides) {
            if (row.size() < 4 || !isAfterburnerLine(row[0], AfterburnerLine::Source) || row[3].empty())
                continue;
            const std::optional<double> number = parsePlainNumber(row[2]);
            if (!number)
                m_units[keyOf(row[2])] = row[3];
            else if (*number >= 0 && *number + 2 < static_cast<double>(head.keys.size()))
                m_units[head.keys[static_cast<std::size_t>(*number) + 2]] = row[3];
        }
    }

    static std::string usualUnit(const std::string& key)
    {
        return unitOfKey(key, {{".*temperature.*", "°C"},
                               {"(.*-)?(memory|ram)-usage.*|commit-charge", "MB"},
                               {R"(.*-usage(-\d)?|.*-percent|(.*-)?fan-speed.*)", "%"},
                               {".*-clock", "MHz"},
                               {"framerate.*", "FPS"},
                               {"frametime", "ms"},
                               {R"(cpu\d*-power)", "W"},
                               {".*tachometer.*", "RPM"}});
    }

    void assignRole(LogColumn& column, const std::string& key) const
    {
        if (keyMatches(key, R"((gpu\d*-)?power)")) {
            const std::size_t gpu = key.size() > 3 && isDigit(key[3]) ? key[3] - '1' : 0;
            column.role = powerRoleOfGpu(gpu < m_gpus.size() ? m_gpus[gpu] : "");
        } else if (key == "cpu-power") {
            column.role = Role::CpuPower;
        } else if (keyMatches(key, R"(gpu\d*-usage)")) {
            column.role = Role::GpuLoad;
        } else if (keyMatches(key, R"(cpu\d+-usage)")) {
            column.role = Role::CoreLoad;
        } else if (keyMatches(key, R"((gpu\d*-)?(temp|power|voltage|no-load|sli-sync)-limit)") && column.unit.empty()) {
            column.meaning = Meaning::State;
            column.role = Role::Throttle;
        }
        column.isCpuLoad = key == "cpu-usage";
        markIfLimit(column, key);
    }

    bool m_hasTitle;
    std::vector<std::string> m_gpus;
    std::map<std::string, std::string> m_units; ///< By key.
};

} // namespace

std::unique_ptr<LogParser> recogniseAfterburner(LogHead head, LogBuilder& builder)
{
    constexpr std::size_t linesUpToNames = 3;
    const bool hasTitle =
        head.size() > linesUpToNames && std::ranges::any_of(head.first(linesUpToNames), [](const LogLine& line) {
            return line.text.find("Hardware monitoring log v") != std::string_view::npos;
        });
    std::unique_ptr<LogParser> parser = recogniseTable(std::make_unique<AfterburnerTable>(hasTitle), head, builder);
    // As a plain table, it would have its axes' limits for readings.
    if (hasTitle && !parser) {
        builder.notes().refuse(QCoreApplication::translate(
            "countertop::Afterburner", "It is a log of MSI Afterburner whose lines no longer begin with their type and "
                                       "time; open it as it was written, or delete all but its names and readings."));
    }
    return parser;
}

} // namespace countertop
