#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/Cells.h"

#include <QRegularExpression>

namespace countertop {
namespace {

/// What `nvidia-smi -l` prints for people: a date, and a box with a line that names each GPU and one of its figures.
class NvidiaBoxParser : public LineLogParser {
public:
    using LineLogParser::LineLogParser;

    void read(const LogLine& line) override
    {
        static const QRegularExpression naming(
            R"(^\|\s+(\d+)\s+(.*?)\s+(?:On|Off|WDDM|TCC|MCDM)\s*\|\s*[0-9A-Fa-f]+:)");
        static const QRegularExpression figures(
            R"(^\|\s*(\S+?)%?\s+(\S+?)C?\s+\S+\s+(N/A|\S+?)W?\s*/\s*(\S+?)W?\s*\|\s*(?:(\d+)MiB\s*/\s*(\d+)MiB)?[^|]*\|\s*(\S+?)%?\s)");
        const std::string_view text = trimmed(line.text);
        if (!text.starts_with('|')) {
            m_time = text.starts_with('+') ? m_time : parseLogTime(text);
            return;
        }
        const QString row = QString::fromUtf8(text.substr(0, longestBoxLine));
        if (const QRegularExpressionMatch gpu = naming.match(row); gpu.hasMatch()) {
            m_gpu = "GPU " + gpu.captured(1).toStdString();
            m_model = gpu.captured(2).toStdString();
        } else if (const std::string name = std::exchange(m_gpu, {}); !name.empty()) {
            if (const QRegularExpressionMatch found = figures.match(row); found.hasMatch())
                readFigures(name, found);
            else
                notes().skipLine(line.text);
        }
    }

private:
    static constexpr std::size_t longestBoxLine = 200;

    void readFigures(const std::string& gpu, const QRegularExpressionMatch& found)
    {
        static const std::array<LogColumn, 7> columns{{{"fan.speed", "%"},
                                                       {"temperature.gpu", "°C"},
                                                       {"power.draw", "W", Meaning::Level, Role::DiscreteGpuPower},
                                                       {"power.limit", "W", Meaning::Limit},
                                                       {"memory.used", "MiB"},
                                                       {"memory.total", "MiB", Meaning::Limit},
                                                       {"utilization.gpu", "%", Meaning::Level, Role::GpuLoad}}};
        const TrackId track = builder().track(gpu);
        if (m_time)
            builder().beginRow(*m_time, track);
        else
            builder().beginUntimedRow(track, std::nullopt);
        addGpu(builder().machine(), m_model);

        std::optional<ColumnId> previous;
        for (int group = 1; LogColumn column : columns) {
            column.limitOf = column.meaning == Meaning::Limit ? previous : std::nullopt;
            const ColumnId id = columnFor(gpu + column.heading, [&] { return column; }, track);
            set(previous.emplace(id), numberIn(found.captured(group++).toStdString()));
        }
    }

    std::optional<LogTime> m_time;
    std::string m_gpu; ///< Of the line above.
    std::string m_model;
};

} // namespace

std::unique_ptr<LogParser> recogniseNvidiaBoxes(LogHead head, LogBuilder& builder)
{
    if (std::ranges::none_of(
            head, [](const LogLine& line) { return line.text.find("Pwr:Usage/Cap") != std::string_view::npos; }))
        return nullptr;
    return std::make_unique<NvidiaBoxParser>(builder);
}

} // namespace countertop
