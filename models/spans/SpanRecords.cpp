#include "models/spans/SpanRecords.h"

#include <bit>
#include <cstring>

namespace countertop {
namespace {

constexpr std::uint32_t spanRecordMagic = 0xF1535443;
constexpr std::size_t mostKnownThreads = 100'000;

} // namespace

struct SpanRecords::Record {
    enum Kind : std::uint8_t { Begin = 1, End, Thread, Lost };

    std::uint32_t magic;
    std::uint16_t kind;
    std::uint16_t nameBytes;
    std::int64_t time;
    std::uint32_t process;
    std::uint32_t thread;
    std::uint64_t id;
    std::uint64_t detail;
};

std::size_t SpanRecords::read(std::string_view bytes, TimeRange believable)
{
    static constexpr auto magicBytes = std::bit_cast<std::array<char, 4>>(spanRecordMagic);
    const std::string_view magic(magicBytes.data(), magicBytes.size());
    std::string_view rest = bytes;
    for (Record record{}; rest.size() >= sizeof record;) {
        std::memcpy(&record, rest.data(), sizeof record);
        const Timestamp time{Duration(record.time)};
        const std::size_t length = sizeof record + record.nameBytes;
        const bool looksSound = record.magic == spanRecordMagic && record.nameBytes <= longestSpanName &&
                                record.kind >= Record::Begin && record.kind <= Record::Lost &&
                                believable.contains({time, time});
        if (looksSound && rest.size() < length)
            break;
        // A process that is killed in the middle of a record leaves its start, and the next one lies across the rest.
        if (looksSound && magic.starts_with(rest.substr(length, magic.size()))) {
            handle(record, rest.substr(sizeof record, record.nameBytes));
            rest.remove_prefix(length);
            m_isAstray = false;
            continue;
        }
        if (!std::exchange(m_isAstray, true))
            m_spans.count(SpanFaults::Unreadable);
        rest.remove_prefix(std::min(rest.find(magic, 1), rest.size() - magic.size() + 1));
    }
    return bytes.size() - rest.size();
}

void SpanRecords::handle(const Record& record, std::string_view name)
{
    static const std::string taskLane = "task";
    const Timestamp time{Duration(record.time)};
    Timestamp& lastSeen = m_lastSeen[record.process];
    lastSeen = std::max(lastSeen, time);
    if (record.kind == Record::Begin) {
        m_spans.begin({record.process, record.id}, time, name, record.detail != 0 ? taskLane : laneOf(record, {}),
                      record.detail);
    } else if (record.kind == Record::End) {
        m_spans.end({record.process, record.id}, time, std::bit_cast<double>(record.detail));
    } else if (record.kind == Record::Thread) {
        laneOf(record, name);
    } else {
        // A span has two records.
        const std::int64_t before = std::exchange(
            m_lostRecords, m_lostRecords + static_cast<std::uint32_t>(record.detail) + m_spans.forget(record.process));
        m_spans.count(SpanFaults::Lost, (m_lostRecords + 1) / 2 - (before + 1) / 2);
    }
}

const std::string& SpanRecords::laneOf(const Record& record, std::string_view threadName)
{
    const auto known = m_lanes.find({record.process, record.thread});
    if (known != m_lanes.end())
        return known->second;
    // Those of a server that starts a thread for each request have long ended.
    if (m_lanes.size() == mostKnownThreads)
        m_lanes.clear();
    const std::string name(threadName.empty() || m_threadsOfName.size() >= mostKnownThreads ? "thread" : threadName);
    const int number = ++m_threadsOfName[name];
    return m_lanes[{record.process, record.thread}] = number == 1 ? name : name + " #" + std::to_string(number);
}

void SpanRecords::noteRunning(Timestamp now, const std::function<bool(std::uint64_t)>& isRunning)
{
    std::map<std::uint64_t, Timestamp> lastSeen;
    for (const std::uint64_t process : m_spans.processesWithOpenSpans())
        lastSeen[process] = isRunning(process) ? std::max(now, m_lastSeen[process]) : m_lastSeen[process];
    m_lastSeen = std::move(lastSeen);
}

void SpanRecords::finish()
{
    m_spans.finish([this](std::uint64_t process) { return m_lastSeen[process]; });
    m_lanes.clear();
    m_threadsOfName.clear();
    m_lastSeen.clear();
}

} // namespace countertop
