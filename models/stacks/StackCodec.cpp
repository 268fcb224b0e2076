#include "models/stacks/StackCodec.h"

#include "models/series/Columns.h"
#include "models/series/Packing.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

namespace countertop {

namespace {

constexpr std::size_t mostRowsOfStackNames = 1U << 18U;
constexpr std::size_t mostStackNameBytes = 200'000;
constexpr std::size_t textsOfFunction = 4;
constexpr std::array caveatBits{&StackCaveats::lacksKernel, &StackCaveats::lacksSamples,
                                &StackCaveats::hasEstimatedAmounts, &StackCaveats::lacksTimes};

std::uint32_t placeBelow(std::size_t count, std::int64_t number)
{
    if (number < 0 || std::cmp_greater_equal(number, count))
        throw DamagedData();
    return static_cast<std::uint32_t>(number);
}

std::vector<std::int64_t> takeColumnOf(ColumnReader& reader, std::size_t rows)
{
    std::vector<std::int64_t> column = reader.takeIntegers();
    if (column.size() != rows)
        throw DamagedData();
    return column;
}

} // namespace

QByteArray encodeStackNames(const StackNames& names, const StackCaveats& caveats, StackNameCounts& stored)
{
    std::bitset<caveatBits.size()> flags;
    for (std::size_t bit = 0; bit < flags.size(); ++bit)
        flags[bit] = caveats.*caveatBits.at(bit);
    ColumnWriter writer;
    const std::array heading{stored.functions, stored.frames, stored.threads, std::size_t{flags.to_ulong()}};
    writer.addIntegers(heading, std::identity());

    std::vector<std::string> texts;
    std::vector<std::int64_t> kinds;
    std::size_t bytes = 0;
    const auto add = [&](const std::string& text) { bytes += texts.emplace_back(text).size() + 1; };
    for (; stored.functions < names.functions.size() && bytes < mostStackNameBytes; ++stored.functions) {
        const StackFunction& function = names.functions[stored.functions];
        std::ranges::for_each(std::array{function.name, function.module, function.buildId, function.sourceFile}, add);
        kinds.push_back(static_cast<std::int64_t>(function.kind));
    }
    for (; stored.threads < names.threads.size() && bytes < mostStackNameBytes; ++stored.threads)
        add(names.threads[stored.threads]);
    writer.addIntegers(kinds);
    writer.addTexts(texts);

    // They come after the functions that they name.
    const std::size_t ready = stored.functions == names.functions.size() ? names.frames.size() - stored.frames : 0;
    const std::span frames = std::span(names.frames).subspan(stored.frames, std::min(ready, mostRowsOfStackNames));
    writer.addIntegers(frames, [&](const StackFrame& frame) {
        return frame.caller == StackFrame::noCaller ? 0 : &frame - &names.frames[frame.caller];
    });
    writer.addIntegers(frames, &StackFrame::function);
    writer.addIntegers(frames, &StackFrame::line);
    stored.frames += frames.size();
    return writer.compressed();
}

StackList decodeStackNames(const QByteArray& bytes, const StackNameCounts& before)
{
    ColumnReader reader(bytes, mostRowsOfStackNames);
    const std::vector<std::int64_t> heading = takeColumnOf(reader, 4);
    const std::vector<std::int64_t> kinds = reader.takeIntegers();
    const std::vector<std::string> texts = reader.takeTexts();
    if (std::cmp_not_equal(heading[0], before.functions) || std::cmp_not_equal(heading[1], before.frames) ||
        std::cmp_not_equal(heading[2], before.threads) || texts.size() < textsOfFunction * kinds.size())
        throw DamagedData();

    StackList list;
    const std::bitset<caveatBits.size()> flags(heading[3]);
    for (std::size_t bit = 0; bit < flags.size(); ++bit)
        list.caveats.*caveatBits.at(bit) = flags[bit];
    std::span rest = texts;
    for (const std::int64_t kind : kinds) {
        list.added.functions.push_back(
            {rest[0], rest[1], rest[2], rest[3], static_cast<StackFunction::Kind>(placeBelow(3, kind))});
        rest = rest.subspan(textsOfFunction);
    }
    list.added.threads.assign(rest.begin(), rest.end());

    const std::vector<std::int64_t> toCallers = reader.takeIntegers();
    const std::vector<std::int64_t> functions = takeColumnOf(reader, toCallers.size());
    const std::vector<std::int64_t> lines = takeColumnOf(reader, toCallers.size());
    for (std::size_t row = 0; row < toCallers.size(); ++row) {
        const auto place = static_cast<std::uint32_t>(before.frames + row);
        const std::uint32_t distance = placeBelow(place + 1, toCallers[row]);
        list.added.frames.push_back({distance == 0 ? StackFrame::noCaller : place - distance,
                                     placeBelow(before.functions + kinds.size(), functions[row]),
                                     static_cast<std::uint32_t>(lines[row])});
    }
    return list;
}

QByteArray encodeStackSamples(std::span<const StackSample> samples)
{
    ColumnWriter writer;
    writer.addIntegers(samples, [](const StackSample& sample) { return sample.time.time_since_epoch().count(); });
    writer.addIntegers(samples, &StackSample::stack);
    writer.addIntegers(samples, &StackSample::thread);
    std::vector<double> amounts(samples.size());
    std::ranges::transform(samples, amounts.begin(), &StackSample::amount);
    writer.addDoubles(amounts);
    return writer.compressed();
}

std::vector<StackSample> decodeStackSamples(const QByteArray& bytes)
{
    ColumnReader reader(bytes, mostSamplesInBlock);
    const std::vector<std::int64_t> times = reader.takeIntegers();
    const std::vector<std::int64_t> stacks = takeColumnOf(reader, times.size());
    const std::vector<std::int64_t> threads = takeColumnOf(reader, times.size());
    const std::vector<double> amounts = reader.takeDoubles();
    if (amounts.size() != times.size() ||
        !std::ranges::all_of(amounts, [](double one) { return one >= 0 && one <= 1e30; }))
        throw DamagedData();
    std::vector<StackSample> samples(times.size());
    for (std::size_t row = 0; row < samples.size(); ++row) {
        samples[row] = {Timestamp(Duration(times[row])), amounts[row], placeBelow(mostStackFrames, stacks[row]),
                        placeBelow(mostStackThreads, threads[row])};
    }
    return samples;
}

} // namespace countertop
