#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/Cells.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace countertop {
namespace {

/// `name` is as in the CSV: "Power W gpu", "RCS %".
LogColumn intelGpuColumn(const std::string& name)
{
    return {.heading = name,
            .unit = unitOfKey(
                name, {{"Freq .*", "MHz"}, {"IRQ.*", "/s"}, {"Power .*", "W"}, {"IMC .*", "MiB/s"}, {".*", "%"}}),
            .role = roleOfKey(name, {{"Power W gpu", Role::IntegratedGpuPower},
                                     {"Power W pkg", Role::CpuPower},
                                     {"(?!RC6).* %", Role::GpuLoad}}),
            .isZeroAReading = name.ends_with('%')};
}

/// Of the two lines above the text's columns, such as "Freq MHz  IRQ" and "req act  /s".
std::vector<std::string> intelGpuNames(std::string_view groupLine, std::span<const std::string_view> parts)
{
    std::vector<std::string_view> words;
    splitWords(groupLine, words);
    std::vector<std::string> groups;
    for (const std::string_view word : words) {
        if (!groups.empty() && (word == "MHz" || word == "W" || word.ends_with("B/s")))
            groups.back().append(" ").append(word);
        else
            groups.emplace_back(word);
    }
    std::vector<std::string> names;
    std::size_t taken = 0;
    for (const std::string_view part : parts) {
        const bool followsGpu = part == "pkg" && !names.empty() && names.back().ends_with("gpu");
        taken += followsGpu || keyMatches(part, "act|wr|se|wa") ? 0 : 1;
        if (taken == 0 || taken > groups.size())
            return {};
        names.push_back(groups[taken - 1] + ' ' + std::string(part));
    }
    return names;
}

class IntelGpuParser : public LineLogParser {
public:
    using LineLogParser::LineLogParser;

    void read(const LogLine& line) override
    {
        if (!m_record.isEmpty() || line.text.starts_with('{') || line.text.starts_with("[{")) {
            readJson(line.text);
            return;
        }
        splitCells(line.text, line.text.find(',') != std::string_view::npos ? ',' : ' ', m_cells);
        if (trimmed(line.text).starts_with("Freq MHz")) {
            m_groupLine = line.text;
            m_names.assign(m_cells.begin(), m_cells.end());
        } else if (!m_cells.empty() && m_cells.front() == "req") {
            m_names = intelGpuNames(m_groupLine, m_cells);
        } else if (!m_cells.empty() && m_cells.size() == m_names.size() && wholeNumberIn(m_cells.front())) {
            builder().beginUntimedRow(wholeLog, std::nullopt);
            for (std::size_t i = 0; i < m_names.size(); ++i)
                put(m_names[i], numberIn(m_cells[i]));
        } else if (line.text != "[" && line.text != "]") {
            notes().skipLine(line.text);
        }
    }

    void finish() override
    {
        if (!m_record.isEmpty())
            notes().skipCutLine();
        // Without a package around it, it is a graphics board.
        if (const std::optional<ColumnId> gpu = findColumn("Power W gpu"); gpu && !findColumn("Power W pkg"))
            builder().column(*gpu).role = Role::DiscreteGpuPower;
    }

private:
    void put(const std::string& name, std::optional<double> value)
    {
        set(columnFor(name, [&] { return intelGpuColumn(name); }), value);
    }

    /// A record ends with a brace at the start of a line.
    void readJson(std::string_view line)
    {
        constexpr qsizetype longestRecord = 1 << 20;
        m_record += QByteArrayView(line.starts_with('}') ? "}" : line.substr(line.starts_with('[') ? 1 : 0));
        if (!line.starts_with('}') && m_record.size() < longestRecord)
            return;
        const QJsonValue record = QJsonDocument::fromJson(std::exchange(m_record, {})).object();
        const Duration length = checkedSeconds(record["period"]["duration"].toDouble() / 1000).value_or(0s);
        m_elapsed += std::clamp<Duration>(length, 0s, 24h);
        builder().beginRow({m_elapsed}, wholeLog, length);

        const auto take = [&](const std::string& name, const QJsonValue& value) {
            if (value.isDouble())
                put(name, value.toDouble());
        };
        take("Freq MHz req", record["frequency"]["requested"]);
        take("Freq MHz act", record["frequency"]["actual"]);
        take("IRQ /s", record["interrupts"]["count"]);
        take("RC6 %", record["rc6"]["value"]);
        take("Power W gpu", record["power"][record["power"]["GPU"].isDouble() ? "GPU" : "value"]);
        take("Power W pkg", record["power"]["Package"]);
        take("IMC MiB/s rd", record["imc-bandwidth"]["reads"]);
        take("IMC MiB/s wr", record["imc-bandwidth"]["writes"]);
        for (const QString& engine : record["engines"].toObject().keys())
            take(engine.toStdString() + " %", record["engines"][engine]["busy"]);
    }

    std::string m_groupLine;
    std::vector<std::string> m_names;
    std::vector<std::string_view> m_cells;
    QByteArray m_record;
    Duration m_elapsed{};
};

} // namespace

std::unique_ptr<LogParser> recogniseIntelGpuTop(LogHead head, LogBuilder& builder)
{
    const auto tells = [](const LogLine& line) {
        return trimmed(line.text).starts_with("Freq MHz") || trimmed(line.text) == R"("rc6": {)";
    };
    return std::ranges::any_of(head, tells) ? std::make_unique<IntelGpuParser>(builder) : nullptr;
}

} // namespace countertop
