#include "models/import/traces/TraceEvents.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>
#include <istream>

namespace countertop {
namespace {

std::optional<Duration> fromMicroseconds(std::string_view digits)
{
    const char* const begin = digits.data();
    const char* const end = begin + digits.size();
    double number = 0;
    if (const auto [stop, error] = std::from_chars(begin, end, number);
        error != std::errc() || stop != end || !(std::abs(number) < 2.2e15))
        return std::nullopt;
    // One double would lose the nanoseconds of a Unix time, so the whole part is taken off first.
    std::int64_t whole = 0;
    if (number > 0 && digits.find_first_of("eE") == std::string_view::npos) {
        number = 0;
        std::from_chars(std::from_chars(begin, end, whole).ptr, end, number);
    }
    return 1us * whole + Duration(std::llround(number * 1000));
}

// NOLINTBEGIN(readability-identifier-naming): the parser calls these by name.
class TraceListener {
    Q_DECLARE_TR_FUNCTIONS(countertop::TraceListener)

public:
    using Json = nlohmann::json;

    explicit TraceListener(const std::function<void(const TraceEvent&)>& visit)
        : m_visit(visit)
    {
    }

    TraceHeader header;

    bool null() { return true; }
    bool boolean(bool /*value*/) { return true; }
    bool binary(Json::binary_t& /*value*/) { return true; }
    bool number_integer(Json::number_integer_t value) { return !isWanted() || take(std::to_string(value)); }
    bool number_unsigned(Json::number_unsigned_t value) { return !isWanted() || take(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& digits) { return string(digits); }
    bool string(const std::string& text) { return !isWanted() || take(text); }

    bool key(std::string& name)
    {
        m_key = name;
        if (m_depth == m_eventDepth)
            m_memberOfEvent = name;
        return true;
    }

    bool start_object(std::size_t /*size*/)
    {
        if (++m_depth == m_eventDepth)
            m_event = {};
        return true;
    }

    bool end_object()
    {
        if (m_depth-- == m_eventDepth)
            m_visit(m_event);
        return true;
    }

    bool start_array(std::size_t /*size*/)
    {
        if (m_depth == 0 || (m_depth == 1 && m_eventDepth == 0 && m_key == "traceEvents"))
            m_eventDepth = m_depth + 2;
        ++m_depth;
        m_key.clear();
        return true;
    }

    bool end_array()
    {
        m_eventDepth = m_depth-- == m_eventDepth - 1 ? 0 : m_eventDepth;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/)
    {
        m_stoppedAt = position;
        return false;
    }

    void noteStop(bool isAtEnd)
    {
        // The format lets a bare list end without its bracket.
        if (isAtEnd && (m_depth != 1 || m_eventDepth != 2))
            header.fault = tr("The trace is cut short; it has the spans before that.");
        if (!isAtEnd && m_depth > 0)
            header.fault = tr("The trace is no JSON from byte %1 on; it has the spans before that.").arg(m_stoppedAt);
    }

private:
    bool isWanted() const
    {
        return m_depth == 1 || (m_eventDepth > 0 && m_depth >= m_eventDepth && m_depth <= m_eventDepth + 1);
    }

    bool take(const std::string& text)
    {
        if (m_depth == m_eventDepth)
            takeMember(text);
        else if (m_depth > 1)
            takeInnerMember(text);
        else if (const qint64 number = QByteArray::fromStdString(text).toLongLong();
                 number > 0 && number < 4'000'000'000'000'000'000)
            takeZero(number);
        return true;
    }

    void takeZero(std::int64_t number)
    {
        if (m_key == "baseTimeNanoseconds")
            header.zero = WallTime(Duration(number));
        if (m_key == "beginningOfTime" && number < 4'000'000'000'000'000) {
            header.zero = WallTime(std::chrono::microseconds(number));
            header.isOfClang = true;
        }
    }

    void takeMember(const std::string& text)
    {
        static const std::map<std::string, std::string TraceEvent::*> texts{{"ph", &TraceEvent::phase},
                                                                            {"name", &TraceEvent::name},
                                                                            {"cat", &TraceEvent::category},
                                                                            {"pid", &TraceEvent::process},
                                                                            {"tid", &TraceEvent::thread}};
        if (const auto member = texts.find(m_key); member != texts.end())
            m_event.*member->second = text;
        else if (m_key == "id" || m_key == "scope")
            m_event.id.insert(m_key == "id" ? 0 : m_event.id.size(), text + '\n');
        else if (m_key == "ts" || m_key == "dur")
            (m_key == "ts" ? m_event.time : m_event.length) = fromMicroseconds(text);
    }

    void takeInnerMember(const std::string& text)
    {
        if (m_memberOfEvent == "id2")
            m_event.id.insert(0, text + '\n');
        else if (m_memberOfEvent == "args" && m_key == "name")
            m_event.givenName = text;
        else if (m_memberOfEvent == "args" && m_key == "units")
            m_event.units = QByteArray::fromStdString(text).toDouble();
    }

    const std::function<void(const TraceEvent&)>& m_visit;
    TraceEvent m_event;
    std::string m_key;
    std::string m_memberOfEvent;
    std::int64_t m_depth = 0;
    std::int64_t m_eventDepth = 0; ///< Zero outside the list of events.
    std::size_t m_stoppedAt = 0;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

TraceHeader readTraceEvents(std::istream& json, const std::function<void(const TraceEvent&)>& visit)
{
    TraceListener listener(visit);
    if (!nlohmann::json::sax_parse(json, &listener))
        listener.noteStop(json.rdbuf()->sgetc() == std::char_traits<char>::eof());
    return listener.header;
}

} // namespace countertop
