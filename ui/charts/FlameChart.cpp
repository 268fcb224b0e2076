#include "ui/charts/FlameChart.h"

#include "ui/common/Theme.h"

#include <QPainter>
#include <QRegularExpression>

namespace countertop {

namespace {

constexpr double thinnestBox = 1;
constexpr int flameTextMargin = 4;
constexpr int mostRowsInPicture = 150;

/// The same in each graph and each run of this program.
std::uint32_t steadyHashOf(const std::string& text)
{
    return qChecksum(QByteArrayView(text.data(), std::ssize(text)));
}

/// Programs are warm and libraries cool, so that one's own code stands out.
QColor tintOf(const StackFunction& function, const Theme& theme)
{
    const bool isLibrary = function.module.find(".so") != std::string::npos || function.module.starts_with("[kernel") ||
                           function.module == "[vdso]";
    if (!isLibrary)
        return function.module.starts_with('[') ? theme.series[4] : theme.series[1];
    return theme.series.at(std::array{0, 2, 5}.at(steadyHashOf(function.module) % 3));
}

/// Its scopes give way first, the outermost first.
QString fittedName(QString name, const QFontMetrics& metrics, int width)
{
    static const QRegularExpression outermostScope(R"(\A[\w{}#]+(<(?:[^<>]++|(?1))*>)?::)");
    while (metrics.horizontalAdvance(name) > width && name.contains(outermostScope))
        name.remove(outermostScope);
    return metrics.elidedText(name, Qt::ElideRight, width);
}

} // namespace

FlameChart::FlameChart(const FlameGraph& graph, std::uint32_t zoomed, double width)
    : m_graph(graph)
{
    const CallTree& tree = graph.tree();
    for (std::uint32_t node = zoomed; node != CallTree::root; node = tree.nodes()[node].parent)
        m_boxes.push_back({node, 0, 0, width});
    m_boxes.push_back({CallTree::root, 0, 0, width});
    std::ranges::reverse(m_boxes);
    for (Box& box : m_boxes)
        box.row = m_zoomedRow++;
    --m_zoomedRow;

    const double scale = graph.weightOf(zoomed) > 0 ? width / graph.weightOf(zoomed) : 0;
    for (std::size_t next = m_zoomedRow; next < m_boxes.size(); ++next) {
        const Box parent = m_boxes[next];
        double left = parent.left;
        for (const std::uint32_t child : graph.childrenOf(parent.node)) {
            const double own = scale * graph.weightOf(child);
            if (own >= thinnestBox)
                m_boxes.push_back({child, parent.row + 1, left, own});
            left += own;
        }
    }
}

int FlameChart::rowHeight()
{
    return QFontMetrics(smallFont()).height() + 4;
}

QRectF FlameChart::rectOf(const Box& box)
{
    const double left = std::round(box.left);
    const double width = std::round(box.left + box.width) - left;
    return {left, static_cast<double>(box.row * rowHeight()), width > 2 ? width - 1 : width, rowHeight() - 1.0};
}

const FlameChart::Box* FlameChart::boxAt(QPointF point) const
{
    const auto row =
        std::ranges::equal_range(m_boxes, static_cast<int>(std::floor(point.y() / rowHeight())), {}, &Box::row);
    const auto found = std::ranges::find_if(
        row, [&](const Box& box) { return point.x() >= box.left && point.x() < box.left + box.width; });
    return found != row.end() ? &*found : nullptr;
}

const FlameChart::Box* FlameChart::boxOf(std::uint32_t node) const
{
    const auto found = std::ranges::find(m_boxes, node, &Box::node);
    return found != m_boxes.end() ? &*found : nullptr;
}

QColor FlameChart::colourOf(const Box& box, const Theme& theme, const Marks& marks) const
{
    if (box.node == CallTree::root)
        return theme.hover;
    const std::uint32_t place = m_graph.tree().nodes()[box.node].function;
    const StackFunction& function = m_graph.tree().functions()[place];
    if (!marks.matches.empty() && marks.matches[place])
        return blend(theme.card, theme.series[7], 0.55F);

    QColor colour = blend(theme.card, theme.faintText, 0.25F);
    if (const std::optional<double> change = m_graph.changeOf(box.node))
        colour = blend(colour, *change > 0 ? theme.danger : theme.accent,
                       0.62F * std::sqrt(static_cast<float>(std::abs(*change))));
    else if (function.kind != StackFunction::Kind::Remark)
        colour = blend(theme.card, tintOf(function, theme),
                       0.3F + 0.04F * static_cast<float>(steadyHashOf(function.name) % 5));
    return box.row < m_zoomedRow || !marks.matches.empty() ? blend(theme.card, colour, 0.45F) : colour;
}

void FlameChart::paintLabel(QPainter& painter, const Box& box) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    QRectF room = rectOf(box).adjusted(flameTextMargin, 0, -flameTextMargin, 0);
    if (room.width() < 2 * metrics.height())
        return;
    const QString title = m_graph.titleOf(box.node);
    const QString figure = m_graph.figureOf(box.node);
    // The name matters more.
    const int figureWidth = metrics.horizontalAdvance(figure) + 2 * flameTextMargin;
    if (room.width() - figureWidth >= std::min(metrics.horizontalAdvance(title), 14 * metrics.height())) {
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, figure);
        room.setRight(room.right() - figureWidth + 1);
    }
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     fittedName(title, metrics, static_cast<int>(room.width())));
}

void FlameChart::paint(QPainter& painter, const Theme& theme, const QRect& visible, const Marks& marks) const
{
    painter.setFont(smallFont());
    painter.setBrush(Qt::NoBrush);
    const int height = rowHeight();
    const auto first = std::ranges::lower_bound(m_boxes, visible.top() / height, {}, &Box::row);
    for (auto box = first; box != m_boxes.end() && box->row * height <= visible.bottom(); ++box) {
        const QRectF rect = rectOf(*box);
        painter.fillRect(rect, colourOf(*box, theme, marks));
        painter.setPen(theme.text);
        if (rect.width() > height)
            paintLabel(painter, *box);
        if (box->node == marks.node) {
            painter.setPen(QPen(theme.text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawRect(rect.adjusted(1, 1, -1, -1));
        } else if (box->node != CallTree::root && m_graph.tree().nodes()[box->node].function == marks.function) {
            painter.drawRect(rect.adjusted(0, 0, -1, -1));
        }
    }
}

Picture pictureOf(const std::shared_ptr<const FlameGraph>& graph, const Theme& theme, const QString& title,
                  const QString& facts, const QStringList& notes)
{
    const int width = Picture::width - 2 * Picture::margin;
    const FlameChart chart(*graph, CallTree::root, width);
    const QRect shown(0, 0, width, std::min(chart.height(), mostRowsInPicture * FlameChart::rowHeight()));
    QString text = notes.join('\n');
    if (shown.height() < chart.height())
        text.prepend(FlameGraph::tr("Calls that are over 150 deep are left out.") + '\n');
    const int notesHeight =
        text.isEmpty() ? 0 : QFontMetrics(smallFont()).boundingRect(shown, Qt::TextWordWrap, text).height() + 12;
    const QSize size(Picture::width, Picture::headingHeight + shown.height() + notesHeight + Picture::margin);
    // The chart refers to the graph.
    return {title, size, [=, kept = graph, &theme](QPaintDevice& device) {
                QPainter painter(&device);
                if (!title.isEmpty())
                    Picture::paintHeading(painter, size, theme, title, facts);
                painter.translate(Picture::margin, Picture::headingHeight);
                chart.paint(painter, theme, shown);
                painter.setPen(theme.faintText);
                painter.drawText(QRect(0, shown.height() + 10, width, notesHeight), Qt::TextWordWrap, text);
            }};
}

} // namespace countertop
