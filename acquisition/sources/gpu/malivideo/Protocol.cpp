#include "acquisition/sources/gpu/malivideo/Protocol.h"

#include "acquisition/core/NameTable.h"

namespace countertop::malivideo {
namespace {

constexpr std::int32_t protocolVersion = 1;
// Counters, events, activities, and packed words.
constexpr std::int32_t configurationFlags = 1 << 1 | 1 << 2 | 1 << 3 | 1 << 13;
constexpr NameTable<Entry::Type, 3> enablingCodes{{"CFGc", "CFGe", "CFGa"}};

void appendMessage(std::string& bytes, std::string_view code, const std::vector<std::int32_t>& words)
{
    bytes += code;
    // The size is that of the words before they are packed.
    appendPacked(bytes, static_cast<std::int32_t>(words.size() * sizeof(std::int32_t)));
    for (const std::int32_t word : words)
        appendPacked(bytes, word);
}

} // namespace

void appendPacked(std::string& bytes, std::int32_t value)
{
    for (; value < -0x40 || value >= 0x40; value >>= 7)
        bytes += static_cast<char>((value & 0x7F) | 0x80);
    bytes += static_cast<char>(value & 0x7F);
}

std::string_view enablingCode(Entry::Type type)
{
    return enablingCodes.nameOf(type);
}

std::string startMessages(std::span<const Entry> enabled, std::chrono::milliseconds samplePeriod,
                          std::chrono::milliseconds flushPeriod)
{
    std::string bytes;
    appendMessage(bytes, "CLNT", {protocolVersion});
    appendMessage(bytes, "CNFG",
                  {configurationFlags, protocolVersion, protocolVersion,
                   static_cast<std::int32_t>(samplePeriod.count()), static_cast<std::int32_t>(flushPeriod.count())});
    for (const Entry::Type type : {Entry::Type::Counter, Entry::Type::Event, Entry::Type::Activity}) {
        // gator sends them last first. Whether the engine cares is unknown.
        std::vector<std::int32_t> numbers;
        for (const Entry& entry : enabled) {
            if (entry.type == type)
                numbers.insert(numbers.begin(), entry.number);
        }
        appendMessage(bytes, enablingCode(type), numbers);
    }
    return bytes;
}

} // namespace countertop::malivideo
