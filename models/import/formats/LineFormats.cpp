#include "models/import/formats/LineFormats.h"

#include <QRegularExpression>

#include <deque>

namespace countertop {
namespace {

/// `storage` holds its text if that has changed.
LogLine withoutDecoration(LogLine line, std::string& storage)
{
    if (line.text.find('\x1b') == std::string_view::npos && line.text.find("\u00a0") == std::string_view::npos)
        return line;
    static const QRegularExpression colourCode(R"(\x1b\[[0-9;]*[mK])");
    storage = QString::fromStdString(std::string(line.text)).remove(colourCode).replace(QChar::Nbsp, ' ').toStdString();
    line.text = storage;
    return line;
}

class PlainTextParser : public LogParser {
public:
    explicit PlainTextParser(std::unique_ptr<LogParser> format)
        : m_format(std::move(format))
    {
    }

    void read(const LogLine& line) override { m_format->read(withoutDecoration(line, m_text)); }
    void catchUp() override { m_format->catchUp(); }
    void finish() override { m_format->finish(); }

private:
    std::unique_ptr<LogParser> m_format;
    std::string m_text;
};

} // namespace

std::unique_ptr<LogParser> recogniseAsPlainText(RecogniseLog recognise, LogHead head, LogBuilder& builder)
{
    std::deque<std::string> texts;
    std::vector<LogLine> lines;
    lines.reserve(head.size());
    for (const LogLine& line : head)
        lines.push_back(withoutDecoration(line, texts.emplace_back()));
    std::unique_ptr<LogParser> parser = recognise(lines, builder);
    return parser ? std::make_unique<PlainTextParser>(std::move(parser)) : nullptr;
}

} // namespace countertop
