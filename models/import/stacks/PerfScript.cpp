#include "models/import/stacks/PerfScript.h"

#include "acquisition/sources/cpu/stacks/Demangle.h"
#include "acquisition/text/Blanks.h"
#include "acquisition/text/Integers.h"
#include "acquisition/text/KernelText.h"
#include "models/base/Error.h"

#include <QRegularExpression>

#include <algorithm>

namespace countertop {

namespace {

/// "gzip 12/13 [002] 2032.377019: 1001001 cpu-clock:u: …"
const QRegularExpression& perfHeading()
{
    static const QRegularExpression heading(
        R"(\A\s*(?<name>\S.{0,63}?)\s+(?:-?\d+/)?(?<thread>-?\d+)\s+(?:\[-?\d+\]\s+)?(?<time>\d{1,9}\.\d{1,9}):\s+)"
        R"((?:(?<period>\d{1,18})\s+)?(?<event>\S+):(?:\s+(?<frame>.*))?\z)");
    return heading;
}

/// Of seconds with up to nine decimals, which a double would round.
Duration exactSeconds(const QString& text)
{
    return std::chrono::seconds(text.section('.', 0, 0).toLongLong()) +
           Duration(text.section('.', 1).leftJustified(9, '0').toLongLong());
}

struct PerfFrame {
    std::uint64_t address = 0;
    StackFunction function;
    bool isInlined = false;

    /// "6f1 gamma(int)+0x11 (/home/a (deleted))"
    static std::optional<PerfFrame> of(std::string_view line)
    {
        const std::optional<std::uint64_t> address = parseWhole<std::uint64_t>(takeWord(line), 16);
        if (!address)
            return std::nullopt;
        if (constexpr std::string_view deleted = " (deleted))"; line.ends_with(deleted))
            line.remove_suffix(deleted.size() - 1);
        std::string_view path;
        for (const char* opening : {" (/", " ([", " (inlined)"}) {
            if (const std::size_t found = line.rfind(opening); found != std::string_view::npos && path.empty()) {
                path = line.substr(found + 2, line.size() - found - 3);
                line = line.substr(0, found);
            }
        }
        std::string module(path.substr(path.rfind('/') + 1));
        if (module.starts_with("perf-") && module.ends_with(".map"))
            module = "[jit]";
        const bool isInlined = module == "inlined";
        if (isInlined || module == StackFunction::unknown().name)
            module.clear();
        const std::string name(trimmed(line.substr(0, line.rfind("+0x"))));
        const bool isUnknown = name.empty() || name == StackFunction::unknown().name;
        return PerfFrame{*address,
                         isUnknown ? StackFunction::unknown(module) : StackFunction{plainFunctionName(name), module},
                         isInlined};
    }
};

class PerfScriptReader {
    Q_DECLARE_TR_FUNCTIONS(countertop::PerfScriptReader)

public:
    explicit PerfScriptReader(ProfileLines& lines)
        : m_lines(lines)
    {
    }

    Profile read(const QString& path)
    {
        while (const std::optional<std::string_view> line = m_lines.next())
            add(*line);
        endSample();
        if (m_event.isEmpty() && !m_otherEvents.isEmpty())
            throw Error(
                tr("%1 has samples of %2, which tell nothing of time; record with \"perf record -g -e cpu-clock\".")
                    .arg(path, m_otherEvents.first()));

        Profile profile{m_stacks.take(), m_zero, m_lines.notes()};
        if (!m_otherEvents.isEmpty())
            profile.notes << tr("Only %1 is read; these are left out: %2.").arg(m_event, m_otherEvents.join(", "));
        if (m_idleSamples > 0)
            profile.notes << tr("Samples of idle CPUs, which are left out: %1.").arg(m_idleSamples);
        if (profile.stacks.caveats.hasEstimatedAmounts)
            takeAmountsFromSpacing(profile.stacks, path);
        return profile;
    }

private:
    void add(std::string_view line)
    {
        if (line.empty())
            return;
        if (line.starts_with('#')) {
            addComment(QString::fromUtf8(line));
        } else if (const QRegularExpressionMatch match = line.starts_with('\t')
                                                             ? QRegularExpressionMatch()
                                                             : perfHeading().match(QString::fromUtf8(line));
                   match.hasMatch()) {
            endSample();
            beginSample(match);
        } else if (const PerfFrame* const frame =
                       line.starts_with('\t') || line.starts_with(' ') ? frameOf(line) : nullptr) {
            m_frames.push_back(frame);
        } else {
            m_lines.skip();
        }
    }

    void addComment(const QString& line)
    {
        static const QRegularExpression reference(
            R"(reference time: .* = (\d{1,10}\.\d{1,9}) \(TOD\) = (\d{1,9}\.\d{1,9}) )");
        if (const QRegularExpressionMatch match = reference.match(line);
            match.hasMatch() && match.captured(1).toDouble() < 4e9)
            m_zero = WallTime(exactSeconds(match.captured(1)) - exactSeconds(match.captured(2)));
    }

    /// A hybrid CPU has one event of cycles for each type of core.
    bool takesEvent(const QString& event)
    {
        static const QRegularExpression ofTime(R"(\A(?:\w+/)?((?:cpu|task)-clock|(?:cpu-|ref-)?cycles)\b)");
        const QString kind = ofTime.match(event).captured(1);
        m_event = m_event.isEmpty() ? kind : m_event;
        if (constexpr qsizetype mostListed = 5;
            (kind.isEmpty() || kind != m_event) && m_otherEvents.size() < mostListed && !m_otherEvents.contains(event))
            m_otherEvents << event;
        return !kind.isEmpty() && kind == m_event;
    }

    void beginSample(const QRegularExpressionMatch& heading)
    {
        const QString event = heading.captured("event");
        if (!takesEvent(event))
            return;
        if (heading.captured("thread") == "0") {
            ++m_idleSamples;
            return;
        }
        static const QRegularExpression userOnly(R"([:/][a-jl-zA-Z]*u[a-jl-zA-Z]*/?\z)");
        const bool isTimed = m_event.endsWith("clock") && heading.hasCaptured("period");
        m_stacks.caveats().add({.lacksKernel = event.contains(userOnly), .hasEstimatedAmounts = !isTimed});
        m_sample = {Timestamp(exactSeconds(heading.captured("time"))),
                    heading.captured("period").toDouble() / (isTimed ? 1e9 : 1), 0,
                    m_stacks.threadOf((heading.captured("name") + ' ' + heading.captured("thread")).toStdString())};
        m_onlyFrame = frameOf(heading.captured("frame").toStdString());
    }

    /// Null if it is none.
    const PerfFrame* frameOf(std::string_view line)
    {
        const auto [known, isNew] = m_knownFrames.try_emplace(std::string(line));
        std::optional<PerfFrame>& frame = known->second;
        if (isNew)
            frame = PerfFrame::of(line);
        return frame ? &*frame : nullptr;
    }

    void endSample()
    {
        const std::vector<const PerfFrame*> frames = std::exchange(m_frames, {});
        std::optional<StackSample> sample = std::exchange(m_sample, std::nullopt);
        if (!sample)
            return;
        std::vector<StackListBuilder::Call> calls(frames.size());
        const PerfFrame* outer = nullptr;
        for (std::size_t place = frames.size(); place-- > 0;) {
            StackFunction function = frames[place]->function;
            // Only the function that it was inlined into tells the module.
            if (!frames[place]->isInlined)
                outer = frames[place];
            else if (outer != nullptr && outer->address == frames[place]->address)
                function.module = outer->function.module;
            calls[place] = {m_stacks.placeOf(std::move(function))};
        }
        if (calls.empty())
            calls.push_back(
                {m_stacks.placeOf(m_onlyFrame != nullptr ? m_onlyFrame->function : StackFunction::unknown())});
        sample->stack = m_stacks.stackOf(calls);
        m_stacks.add(*sample);
        m_lines.checkCount(m_stacks.waitingSamples());
        if (constexpr std::size_t mostKnown = 200'000; m_knownFrames.size() > mostKnown)
            m_knownFrames.clear();
    }

    /// A sample stands for the time since its thread's last, unless that has slept in between. It then stands for its
    /// cycles at the usual clock, or without those for the usual time.
    static void takeAmountsFromSpacing(StackList& stacks, const QString& path)
    {
        constexpr double slowestClock = 2e8;
        std::ranges::stable_sort(stacks.samples, {}, &StackSample::time);
        const bool hasCycles =
            std::ranges::any_of(stacks.samples, [](const StackSample& one) { return one.amount > 0; });
        std::vector<std::optional<Timestamp>> latest(stacks.added.threads.size());
        std::vector<double> spacings;
        std::vector<double> whileAwake; // Clocks, or else spacings.
        for (const StackSample& sample : stacks.samples) {
            const std::optional<Timestamp> before = std::exchange(latest[sample.thread], sample.time);
            const double spacing = spacings.emplace_back(before ? toSeconds(sample.time - *before)
                                                                : std::numeric_limits<double>::infinity());
            if (before && spacing > 0 && (!hasCycles || sample.amount / spacing >= slowestClock))
                whileAwake.push_back(hasCycles ? sample.amount / spacing : spacing);
        }
        if (whileAwake.empty())
            throw Error(
                tr("No thread of %1 is busy for long enough to tell its samples' time; record with -e cpu-clock.")
                    .arg(path));
        const auto usual = whileAwake.begin() + std::ssize(whileAwake) / 2;
        std::ranges::nth_element(whileAwake, usual);
        for (std::size_t place = 0; place < spacings.size(); ++place) {
            double& amount = stacks.samples[place].amount;
            const double expected = hasCycles ? amount / *usual : *usual;
            amount = spacings[place] < 2 * expected ? spacings[place] : expected;
        }
    }

    ProfileLines& m_lines;
    StackListBuilder m_stacks;
    std::optional<StackSample> m_sample;
    std::vector<const PerfFrame*> m_frames;
    const PerfFrame* m_onlyFrame = nullptr; ///< In the heading, where no stacks were recorded.
    std::unordered_map<std::string, std::optional<PerfFrame>> m_knownFrames;
    QString m_event;
    QStringList m_otherEvents;
    qint64 m_idleSamples = 0;
    std::optional<WallTime> m_zero;
};

} // namespace

bool isPerfScript(const QString& start)
{
    // Its warnings may have been saved with it. A log's title may look like one heading, but not like what follows one.
    static const QRegularExpression frame(R"(\A[0-9a-f]+ .*\(.*\)\z)");
    int tries = 20;
    bool isAfterHeading = false;
    for (const QStringView whole : QStringView(start).tokenize(u'\n')) {
        const QString line = whole.trimmed().toString();
        if (line.isEmpty() || whole.startsWith('#'))
            continue;
        const bool isHeading = line.contains(perfHeading());
        if (isAfterHeading && (isHeading || line.contains(frame)))
            return true;
        isAfterHeading = isHeading;
        if (--tries == 0)
            return false;
    }
    return isAfterHeading;
}

Profile readPerfScript(ProfileLines& lines, const QString& path)
{
    return PerfScriptReader(lines).read(path);
}

} // namespace countertop
