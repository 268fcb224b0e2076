#include "models/import/formats/PlainGuesses.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

#include <set>

namespace countertop {
namespace {

constexpr auto numberedDeviceKey =
    "(gpu|cpu|core|socket|package|device|node|channel|sensor|card)(-?(id|index|idx|number|no))?";
constexpr auto namedDeviceKey =
    "(entity|sensor|device|host|node|server|machine|meter|channel|topic|rail)(-?(name|id))?";

/// Each comes once, at about one moment, and then the first again.
bool takesTurns(const TableHead& head, std::size_t column, std::span<const double> steps)
{
    std::set<std::string> seen;
    std::size_t count = 0;
    while (count < head.rows.size() && seen.insert(head.rows[count][column]).second)
        ++count;
    if (count < 2 || count == head.rows.size())
        return false;
    const auto isKnown = [&](const TextRow& row) { return seen.contains(row[column]); };
    return 10 * static_cast<std::size_t>(std::ranges::count_if(head.rows, isKnown)) >= 9 * head.rows.size() &&
           head.rows[count][column] == head.rows[0][column] &&
           4 * std::ranges::max(steps.first(count - 1)) < steps[count - 1];
}

/// For names that come in any order, or are more than the first rows.
bool differsWithinMoments(const TableHead& head, std::size_t column, std::span<const double> steps)
{
    std::size_t same = 0;
    std::size_t other = 0;
    for (std::size_t step = 0; step < steps.size(); ++step)
        (head.rows[step][column] == head.rows[step + 1][column] ? same : other) += steps[step] == 0 ? 1 : 0;
    return same == 0 && 3 * other >= steps.size();
}

bool changes(const TableHead& head, std::size_t column)
{
    return std::ranges::any_of(head.rows, [&](const TextRow& row) { return row[column] != head.rows[0][column]; });
}

enum class NamesDevices : std::uint8_t { No, Possibly, Yes };

NamesDevices namesDevices(const TableHead& head, std::size_t i, const LogColumn& column, std::span<const double> steps)
{
    const std::string& key = head.keys[i];
    const bool isNumber = mostCellsAre(head, i, isNumberCell);
    const bool isText = !isNumber && !mostCellsAre(head, i, isTimeCell) && column.meaning != Meaning::State;
    const bool isNumbered = isNumber && column.unit.empty() && keyMatches(key, numberedDeviceKey);
    const bool isNamed = isText && (keyMatches(key, namedDeviceKey) || keyMatches(key, numberedDeviceKey));
    if (!isText && !isNumbered && !keyMatches(key, "index|idx|id"))
        return NamesDevices::No;

    // A column called "name" may also tell what one machine is doing, and one called "cpu" its load.
    const bool isHinted =
        isNamed || (isText && keyMatches(key, "name|id|label|source")) || (isNumbered && !keyMatches(key, "[cg]pu"));
    if (takesTurns(head, i, steps) || (isHinted && differsWithinMoments(head, i, steps)) ||
        (isNamed && changes(head, i)))
        return NamesDevices::Yes;
    return isHinted ? NamesDevices::Possibly : NamesDevices::No;
}

} // namespace

void findDevices(const TableHead& head, std::size_t time, TableLayout& layout)
{
    std::vector<double> steps;
    for (std::size_t row = 1; row < head.rows.size(); ++row)
        steps.push_back(std::abs(head.time(row, time).value_or(0) - head.time(row - 1, time).value_or(0)));

    for (std::size_t i = 0; i < head.keys.size() && head.rows.size() >= 4; ++i) {
        const NamesDevices answer =
            i == time || i == layout.date ? NamesDevices::No : namesDevices(head, i, layout.columns[i], steps);
        if (answer == NamesDevices::No || (answer == NamesDevices::Possibly && layout.possibleDevice))
            continue;
        layout.deviceWord = mostCellsAre(head, i, isNumberCell) ? head.headings[i] + ' ' : "";
        layout.possibleDevice = i;
        if (answer == NamesDevices::Yes) {
            layout.device = {i};
            layout.possibleDevice.reset();
            // One of several machines is not the system.
            for (LogColumn& column : layout.columns)
                column.role = column.role == Role::InputPower ? Role::None : column.role;
            return;
        }
    }
}

} // namespace countertop
