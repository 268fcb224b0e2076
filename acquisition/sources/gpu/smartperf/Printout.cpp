#include "acquisition/sources/gpu/smartperf/Printout.h"

#include "acquisition/text/KernelText.h"

namespace countertop::smartperf {
namespace {

constexpr std::size_t mostValuesARound = 4000;
constexpr std::size_t longestRefusal = 300;

} // namespace

void Printout::readLine(std::string_view line, std::int64_t number)
{
    constexpr std::string_view start = "order:";
    m_lineNumber = number;
    line = trimmed(line);
    if (line.starts_with(start)) {
        line.remove_prefix(start.size());
        const std::optional<std::uint64_t> order = takeCount(line);
        if (const std::size_t equals = line.find('='); order && equals != std::string_view::npos)
            readValue(*order, trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
    } else if (line == "command exec finished!") {
        close();
        m_hasFinished = true;
    } else if (line == "Not a development mode state" || line.starts_with("SP_daemon:")) {
        m_refusal = line.substr(0, longestRefusal);
    } else if (line.empty()) {
        settle();
    }
}

void Printout::readValue(std::uint64_t order, std::string_view key, std::string_view value)
{
    // Not "is 0", since that line may be the one that was lost.
    const bool beginsRound = !m_lastOrder || order <= *m_lastOrder || m_hasFinished;
    if (beginsRound) {
        close();
        m_open = {.beginsRun = !m_lastOrder || m_hasFinished};
    }
    m_lastOrder = order;
    m_hasFinished = false;
    if (m_open.values.empty())
        m_open.line = m_lineNumber;
    if (m_open.values.size() < mostValuesARound)
        m_open.values.emplace_back(key, value);
}

void Printout::settle()
{
    if (m_open.continuesLast || !m_open["timestamp"].empty())
        close();
}

void Printout::close()
{
    if (!m_open.values.empty())
        m_rounds.push_back(std::exchange(m_open, {.continuesLast = true}));
}

} // namespace countertop::smartperf
