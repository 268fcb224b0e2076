#include "models/session/ProcessHistory.h"

#include "models/series/Columns.h"

#include <array>
#include <map>

namespace countertop {
namespace {

constexpr std::size_t mostProcessRows = 1U << 21U;
// Sums of such times cannot overflow.
constexpr Duration longestUse = 24h * 365;

using IntegerColumn = std::vector<std::int64_t>;

/// The distinct texts of a block.
class ProcessTexts {
public:
    IntegerColumn lengths;
    IntegerColumn bytes;

    std::int64_t numberOf(const std::string& text)
    {
        const auto [entry, isNew] = m_numbers.try_emplace(text, std::ssize(lengths));
        if (isNew) {
            lengths.push_back(std::ssize(text));
            std::ranges::transform(text, std::back_inserter(bytes),
                                   [](char byte) { return static_cast<unsigned char>(byte); });
        }
        return entry->second;
    }

private:
    std::map<std::string, std::int64_t> m_numbers;
};

std::vector<std::string> takeProcessTexts(ColumnReader& reader)
{
    const IntegerColumn lengths = reader.takeIntegers();
    const IntegerColumn bytes = reader.takeIntegers();
    std::vector<std::string> texts;
    texts.reserve(lengths.size());
    auto next = bytes.begin();
    for (const std::int64_t length : lengths) {
        if (length < 0 || length > bytes.end() - next || length > 4096)
            throw DamagedData();
        std::transform(next, next + length, std::back_inserter(texts.emplace_back()),
                       [](std::int64_t byte) { return static_cast<char>(byte); });
        next += length;
    }
    return texts;
}

template <std::size_t Count>
std::array<IntegerColumn, Count> takeEqualColumns(ColumnReader& reader, std::size_t mostRows)
{
    std::array<IntegerColumn, Count> columns;
    for (IntegerColumn& column : columns) {
        column = reader.takeIntegers();
        if (column.size() != columns.front().size() || column.size() > mostRows)
            throw DamagedData();
    }
    return columns;
}

Duration checkedUse(std::int64_t nanoseconds)
{
    if (nanoseconds < 0 || Duration(nanoseconds) > longestUse)
        throw DamagedData();
    return Duration(nanoseconds);
}

} // namespace

ProcessBlock ProcessBlock::of(std::span<const ProcessSlice> slices)
{
    ProcessTexts texts;
    std::array<IntegerColumn, 5> ofSlices;
    std::array<IntegerColumn, 6> ofUses;
    const auto addRow = [](auto& columns, std::initializer_list<std::int64_t> row) {
        for (std::size_t column = 0; const std::int64_t cell : row)
            columns.at(column++).push_back(cell);
    };
    for (const auto& [span, busy, idle, uses] : slices) {
        addRow(ofSlices, {span.begin.time_since_epoch().count(), span.length().count(), busy.count(), idle.count(),
                          std::ssize(uses)});
        for (const ProcessUse& use : uses) {
            addRow(ofUses, {texts.numberOf(use.name), texts.numberOf(use.commandLine), texts.numberOf(use.gpu),
                            static_cast<std::int64_t>(use.id), use.own.count(), use.children.count()});
        }
    }

    ColumnWriter writer;
    writer.addIntegers(texts.lengths);
    writer.addIntegers(texts.bytes);
    for (const IntegerColumn& column : ofSlices)
        writer.addIntegers(column);
    for (const IntegerColumn& column : ofUses)
        writer.addIntegers(column);
    return {{slices.front().span.begin, slices.back().span.end}, writer.compressed()};
}

std::vector<ProcessSlice> ProcessBlock::slices() const
{
    ColumnReader reader(bytes, mostProcessRows);
    const std::vector<std::string> texts = takeProcessTexts(reader);
    const auto [begins, lengths, busy, idle, counts] = takeEqualColumns<5>(reader, mostSlices);
    const auto [names, commandLines, gpus, ids, own, children] = takeEqualColumns<6>(reader, 256 * mostSlices);
    const auto text = [&](std::int64_t number) {
        if (number < 0 || number >= std::ssize(texts))
            throw DamagedData();
        return texts[number];
    };

    std::vector<ProcessSlice> all;
    all.reserve(begins.size());
    std::int64_t use = 0;
    for (std::size_t row = 0; row < begins.size(); ++row) {
        const Timestamp begin{Duration(begins[row])};
        if (begin < (all.empty() ? span.begin : all.back().span.end) || begin >= span.end || lengths[row] <= 0 ||
            Duration(lengths[row]) > span.end - begin || counts[row] < 0 || counts[row] > std::ssize(names) - use)
            throw DamagedData();
        all.push_back({{begin, begin + Duration(lengths[row])}, checkedUse(busy[row]), checkedUse(idle[row])});
        for (const std::int64_t end = use + counts[row]; use < end; ++use) {
            all.back().uses.push_back({text(names[use]), text(commandLines[use]), text(gpus[use]),
                                       static_cast<ProcessId>(ids[use]), checkedUse(own[use]),
                                       checkedUse(children[use])});
        }
    }
    return all;
}

void ProcessHistory::add(ProcessBlock block)
{
    m_blocks.push_back(std::move(block));
}

void ProcessHistory::add(const ProcessSlice& slice)
{
    m_open.push_back(std::make_shared<const ProcessSlice>(slice));
    if (m_open.size() < ProcessBlock::mostSlices)
        return;
    std::vector<ProcessSlice> slices;
    slices.reserve(m_open.size());
    for (const auto& open : m_open)
        slices.push_back(*open);
    m_blocks.push_back(ProcessBlock::of(slices));
    m_open.clear();
}

void ProcessHistory::dropBefore(Timestamp time)
{
    std::erase_if(m_blocks, [time](const ProcessBlock& block) { return block.span.end <= time; });
    std::erase_if(m_open, [time](const auto& slice) { return slice->span.end <= time; });
}

std::size_t ProcessHistory::bytesInMemory() const
{
    std::size_t bytes = 0;
    for (const ProcessBlock& block : m_blocks)
        bytes += block.bytes.size();
    for (const auto& slice : m_open)
        bytes += slice->uses.size() * sizeof(ProcessUse);
    return bytes;
}

bool ProcessHistory::forEach(TimeRange range, const std::function<void(const ProcessSlice&)>& visit) const
{
    const auto offer = [&](const ProcessSlice& slice) {
        if (!slice.span.overlap(range).isEmpty())
            visit(slice);
    };
    bool isWhole = true;
    for (const ProcessBlock& block : m_blocks) {
        try {
            if (!block.span.overlap(range).isEmpty())
                std::ranges::for_each(block.slices(), offer);
        } catch (const DamagedData&) {
            isWhole = false;
        }
    }
    for (const auto& slice : m_open)
        offer(*slice);
    return isWhole;
}

} // namespace countertop
