#include "acquisition/sources/cpu/stacks/TaskRecord.h"

#include "acquisition/text/Blanks.h"
#include "acquisition/text/Integers.h"
#include "acquisition/text/KernelText.h"

#include <linux/perf_event.h>

#include <cstring>

namespace countertop {

namespace {

/// Reads fields in turn. Those past the end are zero.
class RecordFields {
public:
    explicit RecordFields(std::span<const std::byte> bytes)
        : m_rest(bytes)
    {
    }

    std::span<const std::byte> takeBytes(std::size_t count)
    {
        m_isWhole = m_isWhole && count <= m_rest.size();
        count = std::min(count, m_rest.size());
        return std::exchange(m_rest, m_rest.subspan(count)).first(count);
    }

    template <typename Field>
    Field take()
    {
        Field field{};
        if (const std::span<const std::byte> bytes = takeBytes(sizeof field); m_isWhole)
            std::memcpy(&field, bytes.data(), sizeof field);
        return field;
    }

    std::string takeText()
    {
        const auto* const letters = reinterpret_cast<const char*>(m_rest.data());
        return {letters, ::strnlen(letters, m_rest.size())};
    }

    void takeIdentity(TaskRecord& record)
    {
        record.process = take<ProcessId>();
        record.thread = take<ThreadId>();
    }

    bool isWhole() const { return m_isWhole; }

private:
    std::span<const std::byte> m_rest;
    bool m_isWhole = true;
};

void takeSample(RecordFields& fields, const perf_event_header& header, TaskRecord& record)
{
    TaskRecord::Sampled sample{.isInKernel = (header.misc & PERF_RECORD_MISC_CPUMODE_MASK) != PERF_RECORD_MISC_USER,
                               .address = fields.take<std::uint64_t>()};
    fields.takeIdentity(record);
    record.time = Timestamp(Duration(fields.take<std::int64_t>()));
    const auto abi = fields.take<std::uint64_t>();
    UnwoundProcessor::Registers registers{};
    for (std::size_t place = 0; abi != PERF_SAMPLE_REGS_ABI_NONE && place < registers.size(); ++place)
        registers.at(UnwoundProcessor::numberOfSampled(place)) = fields.take<std::uint64_t>();
    if (abi == PERF_SAMPLE_REGS_ABI_64)
        sample.registers = registers;
    if (const std::span<const std::byte> room = fields.takeBytes(fields.take<std::uint64_t>()); !room.empty()) {
        const std::span<const std::byte> filled =
            room.first(std::min<std::size_t>(fields.take<std::uint64_t>(), room.size()));
        sample.stack.assign(filled.begin(), filled.end());
    }
    record.content = std::move(sample);
}

CodeMapping takeMapping(RecordFields& fields, const perf_event_header& header)
{
    constexpr std::size_t buildIdRoom = 20;
    CodeMapping mapping{.begin = fields.take<std::uint64_t>()};
    mapping.end = mapping.begin + fields.take<std::uint64_t>();
    mapping.fileOffset = fields.take<std::uint64_t>();
    if ((header.misc & PERF_RECORD_MISC_MMAP_BUILD_ID) != 0) {
        const std::size_t length = fields.take<std::array<std::uint8_t, 4>>().front();
        const std::span<const std::byte> room = fields.takeBytes(buildIdRoom);
        mapping.buildId = buildIdText(room.first(std::min(length, room.size())));
    } else {
        mapping.inode = fields.take<std::array<std::uint64_t, 3>>()[1];
    }
    fields.take<std::uint64_t>(); // Its protection and flags.
    mapping.path = fields.takeText();
    return mapping;
}

} // namespace

std::uint64_t TaskRecord::sampleType()
{
    return PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
}

std::optional<TaskRecord> TaskRecord::decode(std::span<const std::byte> bytes)
{
    RecordFields fields(bytes);
    const auto header = fields.take<perf_event_header>();
    if (!fields.isWhole())
        return std::nullopt;
    // All but samples end with their time.
    TaskRecord record{Timestamp(Duration(RecordFields(bytes.last(sizeof(std::int64_t))).take<std::int64_t>()))};
    switch (header.type) {
    case PERF_RECORD_SAMPLE:
        takeSample(fields, header, record);
        break;
    case PERF_RECORD_MMAP2:
        fields.takeIdentity(record);
        record.content = takeMapping(fields, header);
        break;
    case PERF_RECORD_COMM:
        fields.takeIdentity(record);
        record.content = Renamed{fields.takeText(), (header.misc & PERF_RECORD_MISC_COMM_EXEC) != 0};
        break;
    case PERF_RECORD_FORK:
    case PERF_RECORD_EXIT: {
        const auto [process, parent] = fields.take<std::array<ProcessId, 2>>();
        const auto [thread, parentThread] = fields.take<std::array<ThreadId, 2>>();
        record = {record.time, process, thread, Exited()};
        if (header.type == PERF_RECORD_FORK)
            record.content = Forked{parent, parentThread};
        break;
    }
    case PERF_RECORD_THROTTLE:
        record.content = Throttled();
        break;
    case PERF_RECORD_LOST:
        record.content = Lost{fields.take<std::array<std::uint64_t, 2>>()[1], record.time};
        break;
    default:
        return std::nullopt;
    }
    return fields.isWhole() ? std::optional(std::move(record)) : std::nullopt;
}

std::vector<CodeMapping> codeMappingsIn(std::string_view maps)
{
    std::vector<CodeMapping> mappings;
    while (!maps.empty()) {
        std::string_view line = takeLine(maps);
        const auto begin = takeLabelledNumber<std::uint64_t>(line, "", 16);
        const auto end = takeLabelledNumber<std::uint64_t>(line, "-", 16);
        const bool isCode = takeWord(line).find('x') != std::string_view::npos;
        const auto offset = parseWhole<std::uint64_t>(takeWord(line), 16);
        takeWord(line); // Its device.
        const auto inode = takeCount(line);
        if (begin && end && isCode && offset && inode)
            mappings.push_back({*begin, *end, *offset, std::string(trimmed(line)), {}, *inode});
    }
    return mappings;
}

std::string buildIdText(std::span<const std::byte> bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const std::byte one : bytes)
        text += {digits[std::to_integer<std::size_t>(one) / 16], digits[std::to_integer<std::size_t>(one) % 16]};
    return text;
}

} // namespace countertop
