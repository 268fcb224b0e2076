#pragma once

#include "acquisition/core/Marker.h"
#include "models/spans/SpanPairer.h"

#include <QRegularExpression>

#include <optional>

namespace countertop {

/// Which lines of a program's output mean something. Each may have the groups `name`, `units` and `time`.
struct LinePatterns {
    std::optional<QRegularExpression> mark;
    std::optional<QRegularExpression> begin;
    std::optional<QRegularExpression> end; ///< Without it, each begin ends the span before.
    std::optional<QRegularExpression> units;

    bool isEmpty() const { return !mark && !begin && !end && !units; }
};

/// Makes markers and spans of the lines that a command prints.
class OutputSpans {
public:
    explicit OutputSpans(LinePatterns patterns)
        : m_patterns(std::move(patterns))
    {
    }

    void beginCommand(Timestamp time, WallTime wallTime);
    /// `unended` is what came before of a line, and gets what is left. Each of the command's outputs has its own.
    void read(std::string_view bytes, std::string& unended, Timestamp arrival);
    void endCommand(Timestamp time);

    SpanList takeSpans() { return m_spans.take(); }
    std::vector<Marker> takeMarkers() { return std::exchange(m_markers, {}); }

private:
    struct Open {
        std::string name;
        Timestamp begin;
        double units = 0;
    };

    void readLine(const QString& line, Timestamp arrival);
    void begin(const QRegularExpressionMatch& match, Timestamp time);
    void end(const QRegularExpressionMatch& match, Timestamp time);
    void close(std::vector<Open>::iterator span, Timestamp time, Span::Form form = Span::Form::Whole);
    Timestamp timeOf(const QRegularExpressionMatch& match, Timestamp arrival);
    double unitsIn(const QString& text);

    LinePatterns m_patterns;
    SpanPairer m_spans;
    std::vector<Marker> m_markers;
    std::size_t m_markerCount = 0;
    std::vector<Open> m_open;
    Open m_command; ///< It gets the units that fall into no span.
    WallTime m_wallTimeAtBegin;
};

} // namespace countertop
