#include "models/export/FirefoxStacks.h"

#include "models/base/JsonText.h"

#include <QJsonArray>

#include <map>

namespace countertop {

namespace {

/// Its tables hold only what its own samples need.
class FirefoxThread {
public:
    FirefoxThread(const ExportJob& job, const StackTrack& track)
        : m_job(job)
        , m_track(track)
    {
    }

    QJsonObject json(std::uint32_t thread, std::span<const StackSample> samples)
    {
        const bool hasTimes = !m_track.caveats().lacksTimes;
        QJsonArray stacks;
        QJsonArray times;
        QJsonArray weights;
        for (const StackSample& sample : samples) {
            stacks.append(stackOf(sample.stack));
            times.append(std::chrono::duration<double, std::milli>(sample.time - m_job.session.start().time).count());
            weights.append(sample.amount * (hasTimes ? 1000 : 1));
        }
        QJsonObject sampleTable = table({{"stack", stacks}, {"time", times}, {"weight", weights}}, {});
        sampleTable["weightType"] = hasTimes ? "tracing-ms" : "samples";
        const QJsonValue none;
        return {{"name", QString::fromStdString(m_track.names().threads[thread])},
                {"isMainThread", false},
                {"tid", qint64{thread} + 1},
                {"samples", sampleTable},
                {"markers", table({{"data", QJsonArray()}},
                                  {{"name", 0}, {"startTime", 0}, {"endTime", 0}, {"phase", 0}, {"category", 0}})},
                {"stackTable", table({{"frame", m_framesOfStacks}, {"prefix", m_prefixes}}, {})},
                {"frameTable", table({{"func", m_functionsOfFrames}, {"line", m_lines}}, {{"address", -1},
                                                                                          {"inlineDepth", 0},
                                                                                          {"category", 0},
                                                                                          {"subcategory", 0},
                                                                                          {"nativeSymbol", none},
                                                                                          {"innerWindowID", 0},
                                                                                          {"column", none}})},
                {"funcTable", table({{"name", m_names}, {"fileName", m_files}}, {{"isJS", false},
                                                                                 {"relevantForJS", false},
                                                                                 {"resource", -1},
                                                                                 {"lineNumber", none},
                                                                                 {"columnNumber", none}})},
                {"stringArray", m_strings}};
    }

private:
    /// The `constants` become columns that are as long as the others.
    static QJsonObject table(QJsonObject columns, const QJsonObject& constants)
    {
        const qsizetype length = columns.begin()->toArray().size();
        for (auto one = constants.begin(); one != constants.end(); ++one)
            columns[one.key()] = QJsonArray::fromVariantList(QVariantList(length, one->toVariant()));
        columns["length"] = length;
        return columns;
    }

    qsizetype stringOf(const std::string& text)
    {
        m_strings.append(QString::fromStdString(text));
        return m_strings.size() - 1;
    }

    qsizetype functionOf(std::uint32_t place)
    {
        const auto [known, isNew] = m_functions.try_emplace(place, m_names.size());
        if (const StackFunction& function = m_track.names().functions[place]; isNew) {
            m_names.append(stringOf(function.title()));
            m_files.append(function.sourceFile.empty() ? QJsonValue() : QJsonValue(stringOf(function.sourceFile)));
        }
        return known->second;
    }

    qsizetype frameOf(const StackFrame& frame)
    {
        const auto [known, isNew] = m_frames.try_emplace({frame.function, frame.line}, m_lines.size());
        if (isNew) {
            m_functionsOfFrames.append(functionOf(frame.function));
            m_lines.append(frame.line == 0 ? QJsonValue() : QJsonValue(qint64{frame.line}));
        }
        return known->second;
    }

    QJsonValue stackOf(std::uint32_t stack)
    {
        if (stack == StackFrame::noCaller)
            return {};
        if (const auto known = m_stacks.find(stack); known != m_stacks.end())
            return known->second;
        const StackFrame& frame = m_track.names().frames[stack];
        const QJsonValue prefix = stackOf(frame.caller);
        m_prefixes.append(prefix);
        m_framesOfStacks.append(frameOf(frame));
        return m_stacks[stack] = m_prefixes.size() - 1;
    }

    const ExportJob& m_job;
    const StackTrack& m_track;
    std::unordered_map<std::uint32_t, qsizetype> m_stacks;
    std::map<std::pair<std::uint32_t, std::uint32_t>, qsizetype> m_frames;
    std::unordered_map<std::uint32_t, qsizetype> m_functions;
    QJsonArray m_prefixes;
    QJsonArray m_framesOfStacks;
    QJsonArray m_functionsOfFrames;
    QJsonArray m_lines;
    QJsonArray m_names;
    QJsonArray m_files;
    QJsonArray m_strings;
};

} // namespace

void writeFirefoxStacks(const ExportJob& job, ExportOutput& out)
{
    if (!job.session.stacks())
        return;
    std::map<std::uint32_t, std::vector<StackSample>> ofThreads;
    job.session.stacks()->forEach(job.range, [&](std::span<const StackSample> samples) {
        for (const StackSample& sample : samples)
            ofThreads[sample.thread].push_back(sample);
    });
    for (auto& [thread, samples] : ofThreads) {
        std::ranges::stable_sort(samples, {}, &StackSample::time);
        const QByteArray text =
            jsonText(FirefoxThread(job, *job.session.stacks()).json(thread, samples), QJsonDocument::Compact);
        out << ",{" << firefoxThreadBasics << "," << text.sliced(1).toStdString();
    }
}

} // namespace countertop
