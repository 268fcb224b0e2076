#include "acquisition/sources/gpu/adreno/GpuTables.h"

#include "acquisition/text/Table.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <span>

namespace countertop::adreno {
namespace {

constexpr std::string_view chipsFile =
#include "hardware/adreno/chips.tsv.inc"
    ;
constexpr std::string_view groupsFile =
#include "hardware/adreno/groups.tsv.inc"
    ;
constexpr std::string_view slotsFile =
#include "hardware/adreno/slots.tsv.inc"
    ;
constexpr std::string_view typesFile =
#include "hardware/adreno/types.tsv.inc"
    ;
constexpr std::string_view a2xxFile =
#include "hardware/adreno/countables-a2xx.tsv.inc"
    ;
constexpr std::string_view a5xxFile =
#include "hardware/adreno/countables-a5xx.tsv.inc"
    ;
constexpr std::string_view a6xxFile =
#include "hardware/adreno/countables-a6xx.tsv.inc"
    ;
constexpr std::string_view a7xxFile =
#include "hardware/adreno/countables-a7xx.tsv.inc"
    ;

struct CountablesFile {
    std::string_view generation;
    std::string_view text;
};

constexpr std::array<CountablesFile, 4> countablesFiles{
    {{"a2xx", a2xxFile}, {"a5xx", a5xxFile}, {"a6xx", a6xxFile}, {"a7xx", a7xxFile}}};

Chip chipIn(const facts::TableRow& row)
{
    return {row.number<std::uint32_t>("chip_id"), row.text("model"), row.text("generation"),
            row.numberIfAny<int>("sp_cores"), row.text("lacks")};
}

/// Its letters and digits, in lower case.
std::string plainSpelling(std::string_view name)
{
    std::string plain;
    for (const unsigned char letter : name) {
        if (std::isalnum(letter) != 0)
            plain += static_cast<char>(std::tolower(letter));
    }
    return plain;
}

bool isNameOfModel(const std::string& typed, std::string_view model)
{
    const std::string plain = plainSpelling(model);
    return typed == plain || typed == 'a' + plain || typed == "adreno" + plain;
}

std::vector<CounterSlot> slotsOfGroup(std::span<const facts::TableRow> rows, std::string_view group)
{
    std::vector<CounterSlot> found;
    for (const facts::TableRow& row : rows) {
        if (row.text("group") == group) {
            found.push_back({row.number<std::uint32_t>("select"), row.number<std::uint32_t>("low"),
                             row.number<std::uint32_t>("high"), row.numberIfAny<std::uint32_t>("enable"),
                             row.numberIfAny<std::uint32_t>("clear"), !row.text("reserved").empty()});
        }
    }
    return found;
}

using CountableSets = std::map<std::string_view, std::vector<Countable>>;

CountableSets countableSetsIn(std::string_view file)
{
    const ValueType usual = valueTypeOf("uint64", "average").value_or(ValueType());
    CountableSets sets;
    for (const facts::TableRow& row : facts::rowsOf(file)) {
        const std::string_view type = row.text("type");
        if (const std::optional<ValueType> known = type.empty() ? usual : valueTypeOf(type, row.text("result")))
            sets[row.text("set")].push_back({row.text("name"), row.number<std::uint32_t>("selector"), *known});
    }
    return sets;
}

std::vector<facts::TableRow> rowsOfGeneration(std::string_view file, std::string_view generation)
{
    std::vector<facts::TableRow> rows = facts::rowsOf(file);
    std::erase_if(rows, [&](const facts::TableRow& row) { return row.text("generation") != generation; });
    return rows;
}

} // namespace

std::string Chip::name() const
{
    return "Adreno " + std::string(models.empty() ? generation.substr(1) : facts::splitAt(models, '/').back());
}

bool Chip::hasCatalogue() const
{
    return std::ranges::count(countablesFiles, generation, &CountablesFile::generation) > 0;
}

std::optional<Chip> chipWithId(std::uint32_t id)
{
    constexpr std::uint32_t anyPatch = 0xFF;
    const std::vector<facts::TableRow> rows = facts::rowsOf(chipsFile);
    for (const std::uint32_t wanted : {id, id | anyPatch}) {
        for (const facts::TableRow& row : rows) {
            if (row.number<std::uint32_t>("chip_id") == wanted)
                return chipIn(row);
        }
    }
    return std::nullopt;
}

std::optional<Chip> chipNamed(std::string_view name)
{
    if (const auto id = facts::parseInteger(name); id && name.starts_with("0x"))
        return chipWithId(static_cast<std::uint32_t>(*id));
    const std::string typed = plainSpelling(name);
    for (const facts::TableRow& row : facts::rowsOf(chipsFile)) {
        const Chip chip = chipIn(row);
        if (isNameOfModel(typed, chip.generation.substr(1)))
            return Chip{.generation = chip.generation};
        if (std::ranges::any_of(facts::splitAt(chip.models, '/'),
                                [&](std::string_view model) { return isNameOfModel(typed, model); }))
            return chip;
    }
    return std::nullopt;
}

std::vector<std::string> cataloguedGenerations()
{
    std::vector<std::string> names(countablesFiles.size());
    std::ranges::transform(countablesFiles, names.begin(), &CountablesFile::generation);
    return names;
}

std::vector<CounterGroup> groupsOf(const Chip& chip)
{
    const auto* const file = std::ranges::find(countablesFiles, chip.generation, &CountablesFile::generation);
    if (file == countablesFiles.end())
        return {};
    CountableSets sets = countableSetsIn(file->text);
    const std::vector<facts::TableRow> slotRows = rowsOfGeneration(slotsFile, chip.generation);

    std::vector<CounterGroup> groups;
    for (const facts::TableRow& row : rowsOfGeneration(groupsFile, chip.generation)) {
        const std::string_view name = row.text("group");
        if (name == chip.lackedGroup)
            continue;
        CounterGroup group{name,
                           row.text("block"),
                           row.numberIfAny<std::uint32_t>("kgsl_id"),
                           !row.text("in_stream").empty(),
                           row.number<int>("slots"),
                           slotsOfGroup(slotRows, name),
                           sets[row.text("set")]};
        const std::vector<int> ready = row.numbers("ready");
        for (Countable& countable : group.countables)
            countable.isReady = std::ranges::count(ready, static_cast<int>(countable.selector)) > 0;
        groups.push_back(std::move(group));
    }
    return groups;
}

std::optional<ValueType> valueTypeOf(std::string_view name, std::string_view result)
{
    for (const facts::TableRow& row : facts::rowsOf(typesFile)) {
        if (row.text("type") == name && (result == "average" || result == "cumulative")) {
            return ValueType{name, result, kindFromName(row.text(result)).value_or(Kind::Amount),
                             unitFromSymbol(row.text("unit")).value_or(Unit::Count),
                             row.number<double>("steps_per_unit")};
        }
    }
    return std::nullopt;
}

} // namespace countertop::adreno
