#include "acquisition/sources/gpu/smartperf/RoundDecoder.h"

#include "acquisition/core/Headlines.h"
#include "acquisition/text/KernelText.h"

namespace countertop::smartperf {
namespace {

constexpr Duration longestRound = 3s;
// The plug-in hands its records over once a second, and a window waits for the record that closes it.
constexpr Duration longestWindowLag = 2500ms;
constexpr Duration leastClockLeap = 5s;
constexpr Duration longestDaemonPause = 30 * 24h;
constexpr Timestamp latestDeviceTime(std::chrono::milliseconds(3'900'000'000'000));
constexpr std::size_t mostDaemonFields = 2000;
constexpr std::size_t mostDaemonWarnings = 20;
constexpr std::size_t longestKey = 100;
constexpr std::string_view cpuLoadKey = "cpu/load";

std::vector<std::string_view> piecesOf(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
    }
    return pieces;
}

bool isUsableKey(std::string_view key)
{
    const auto isPlain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.'; };
    return !key.empty() && key.size() <= longestKey && std::ranges::all_of(key, isPlain);
}

/// A CPU that is neither busy nor idle is offline, or has been read for the first time.
bool isUnmeasuredUse(const Round& round, std::string_view key, std::string_view text)
{
    if (!key.ends_with("Usage") || parseFigure(text) != 0)
        return false;
    const std::string cpu(key.starts_with("Totalcpu") ? "Totalcpu"
                                                      : key.substr(0, key.find_first_not_of("0123456789", 3)));
    return parseFigure(round[cpu + "Usage"]) == 0 && parseFigure(round[cpu + "idleUsage"]) == 0;
}

} // namespace

std::optional<Timestamp> deviceTimeOf(std::string_view text)
{
    const std::optional<double> milliseconds = parseFigure(text);
    // A spreadsheet may have cut it to "1.71E+12".
    if (!milliseconds || *milliseconds < 0 || *milliseconds > toSeconds(latestDeviceTime.time_since_epoch()) * 1e3 ||
        text.find_first_of("eE") != std::string_view::npos)
        return std::nullopt;
    return Timestamp(std::chrono::milliseconds(std::llround(*milliseconds)));
}

void RoundDecoder::add(const Round& round, std::optional<Duration> waited)
{
    m_line = round.line;
    if (!round.continuesLast)
        m_isRoundTimed = advance(round, waited);
    if (!m_isRoundTimed)
        return;
    for (const auto& [key, text] : round.values)
        addValue(round, key, text);
    addPower(round);
    addWindows(round["gpuCounterData"]);
}

void RoundDecoder::expectGpuCounters()
{
    for (const std::size_t column : realtimeColumns)
        numberOf(gpuColumns.at(column));
}

bool RoundDecoder::advance(const Round& round, std::optional<Duration> waited)
{
    const std::optional<Timestamp> stated = deviceTimeOf(round["timestamp"]);
    const bool followsOn = m_isRoundTimed && !round.beginsRun;
    m_windowsFollowOn = m_windowsFollowOn && !round.beginsRun && (stated || round["gpuCounterData"].empty());
    if (!stated) {
        warn(Phrase::tr("A round without a timestamp in milliseconds is left out."));
        return false;
    }
    if (m_start) {
        const Duration step = stepTo(*stated, waited);
        const Timestamp end = m_span.end + step;
        m_span = {end - (followsOn && step <= longestRound ? step : std::min(step, roundLength)), end};
    } else {
        const std::int64_t windows = std::ssize(piecesOf(round["gpuCounterData"], ';'));
        m_start = *stated - std::max<std::int64_t>(windows, m_reachesBack ? 1 : 0) * roundLength;
        m_span = {std::max(*m_start, *stated - roundLength), *stated};
    }
    m_stated = *stated;
    return true;
}

Duration RoundDecoder::stepTo(Timestamp stated, std::optional<Duration> waited)
{
    const Duration step = stated - m_stated;
    const Duration longest = waited ? *waited + leastClockLeap : longestDaemonPause;
    if (step > 0s && step <= longest && m_span.end + step <= latestDeviceTime)
        return step;
    warn(Phrase::tr("The device's clock has been set; the timeline goes on without a step."));
    return waited.value_or(roundLength);
}

void RoundDecoder::addValue(const Round& round, std::string_view key, std::string_view text)
{
    if (key == "fpsJitters")
        addLongestFrame(text);
    if (key == "failed" && !text.empty())
        warn(Phrase::tr("SP_daemon says: %1").arg(std::string(text.substr(0, longestKey))));
    if (key == "timestamp" || key == "gpuCounterData" || key == "fpsJitters" || key.ends_with("ProcId") ||
        !isUsableKey(key))
        return;
    const std::optional<double> figure = parseFigure(text);
    // The daemon's own manual spells it so.
    const std::optional<std::size_t> number = numberOf(key == "gpuload" ? "gpuLoad" : key, figure.has_value());
    if (!number)
        return;
    const std::optional<double> value = m_fields[*number].valueOf(text);
    if (!value && !text.empty() && text != "NA" && figure != 0)
        warn(Phrase::tr("%1 is no number in its usual range and unit, and leaves a gap.").arg(std::string(key)));
    const std::optional<double> measured = isUnmeasuredUse(round, key, text) ? std::nullopt : value;
    put(*number, m_span, measured);
    if (const std::optional<std::size_t> headline = key == "TotalcpuUsage" ? numberOf(cpuLoadKey) : std::nullopt)
        put(*headline, m_span, measured);
}

void RoundDecoder::addPower(const Round& round)
{
    const auto valueAt = [&](std::string_view key) {
        const std::optional<std::size_t> number = numberOf(key);
        return number ? m_fields[*number].valueOf(round[key]) : std::nullopt;
    };
    if (round["currentNow"].empty() || round["voltageNow"].empty())
        return;
    const std::optional<double> amperes = valueAt("currentNow");
    const std::optional<double> volts = valueAt("voltageNow");
    if (const std::optional<std::size_t> power = numberOf(powerKey); power && amperes && volts)
        put(*power, m_span, std::abs(*amperes) * *volts);
}

void RoundDecoder::addLongestFrame(std::string_view frameTimes)
{
    const std::optional<std::size_t> number = numberOf(longestFrameKey);
    if (!number)
        return;
    std::optional<double> longest;
    for (const std::string_view time : piecesOf(frameTimes, ';'))
        longest = std::max(longest, m_fields[*number].valueOf(time));
    put(*number, m_span, longest);
}

/// Windows have no time of their own. They are laid end to end for as long as that keeps up with the rounds.
void RoundDecoder::addWindows(std::string_view text)
{
    if (text.empty() || text == "NA")
        return;
    const std::vector<std::string_view> windows = piecesOf(text, ';');
    const Timestamp earliest = m_windowsEnd.value_or(m_start.value_or(Timestamp()));
    const Timestamp latest = m_span.end - std::ssize(windows) * roundLength;
    Timestamp begin =
        m_windowsFollowOn && latest - earliest <= longestWindowLag ? earliest : std::max(earliest, latest);
    expectGpuCounters();
    for (const std::string_view& window : windows) {
        const bool isCutOff = &window == &windows.back() && !text.ends_with(';');
        addWindow(isCutOff ? "" : window, {begin, begin + roundLength});
        begin += roundLength;
    }
    m_windowsEnd = begin;
    m_windowsFollowOn = true;
}

void RoundDecoder::addWindow(std::string_view text, TimeRange span)
{
    const std::vector<std::string_view> figures = piecesOf(text, '_');
    if (figures.size() != realtimeColumns.size() ||
        !std::ranges::all_of(figures, [](std::string_view one) { return parseCount(one).has_value(); })) {
        warn(Phrase::tr("A record of gpuCounterData is not twelve whole numbers and a semicolon, and leaves a gap."));
        return;
    }
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (const std::optional<std::size_t> number = numberOf(gpuColumns.at(realtimeColumns.at(i))))
            put(*number, span, m_fields[*number].valueOf(figures[i]));
    }
}

std::optional<std::size_t> RoundDecoder::numberOf(std::string_view key, bool mayBePlain)
{
    if (const auto known = m_numbers.find(key); known != m_numbers.end())
        return known->second;
    std::optional<Field> field = key == cpuLoadKey ? Field{cpuLoadCounter(), {}} : knownField(key);
    if (!field && mayBePlain)
        field = plainField(key);
    if (!field)
        return std::nullopt;
    if (m_fields.size() == mostDaemonFields) {
        warn(Phrase::tr("There are more than 2,000 keys; the rest are left out."));
        return std::nullopt;
    }
    Counter& counter = field->counter;
    if (key == cpuLoadKey) {
        counter.source = "smartperf";
        counter.isPreselected = true;
    }
    // There is one GPU, however many figures there are of it.
    if (counter.role == Role::GpuLoad &&
        std::ranges::any_of(m_fields, [](const Field& one) { return one.counter.role == Role::GpuLoad; }))
        counter.role = Role::GpuPartLoad;
    m_fields.push_back(std::move(*field));
    m_coveredUntil.push_back(Timestamp::min());
    return m_numbers[std::string(key)] = m_fields.size() - 1;
}

void RoundDecoder::put(std::size_t number, TimeRange span, std::optional<double> value)
{
    if (!value || span.isEmpty() || span.begin < m_coveredUntil[number])
        return;
    m_coveredUntil[number] = span.end;
    m_samples.push_back({number, {span, *value}});
}

/// What goes wrong once mostly does so every second.
void RoundDecoder::warn(Phrase text)
{
    if (m_warned.size() == mostDaemonWarnings || std::ranges::count(m_warned, text) > 0)
        return;
    m_warned.push_back(text);
    m_warnings.push_back({m_line, std::move(text)});
}

} // namespace countertop::smartperf
