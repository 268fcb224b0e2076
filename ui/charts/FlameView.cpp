#include "ui/charts/FlameView.h"

#include "models/base/Quantity.h"
#include "ui/common/Descriptions.h"
#include "ui/common/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace countertop {

namespace {

/// The node of `to` that the same calls lead to, or the last on the way that has any weight.
std::uint32_t sameNodeIn(const FlameGraph& to, const CallTree& from, std::uint32_t node)
{
    std::vector<std::uint32_t> path;
    for (; node != CallTree::root; node = from.nodes()[node].parent)
        path.push_back(from.nodes()[node].function);
    for (; !path.empty(); path.pop_back()) {
        const std::span children = to.tree().childrenOf(node);
        const auto same = std::ranges::find_if(children, [&](std::uint32_t child) {
            return to.weightOf(child) > 0 &&
                   to.tree().functions()[to.tree().nodes()[child].function].isSameAs(from.functions()[path.back()]);
        });
        if (same == children.end())
            break;
        node = *same;
    }
    return node;
}

/// The first line is the name, which alone may be too long for one.
QString toolTipOf(const QStringList& lines)
{
    QString html = "<b>" + lines.first().toHtmlEscaped() + "</b>";
    for (const QString& line : lines.sliced(1))
        html += "<div style='white-space: pre'>" + line.toHtmlEscaped() + "</div>";
    return html;
}

} // namespace

FlameView::FlameView()
{
    describeOnDemand(*this, QAccessible::Chart, [this] {
        return (m_graph ? m_graph->detailsOf(m_marks.node.value_or(m_zoomed)) : QStringList())
               << tr("The arrow keys choose a call. Enter zooms in, Backspace zooms out, and Home shows all.");
    });
    setAccessibleName(tr("Flame graph"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setObjectName("flameView");
    setMinimumSize(200, 40);
}

void FlameView::setGraph(std::shared_ptr<const FlameGraph> graph)
{
    const auto carriedOver = [&](std::uint32_t node) {
        return graph && m_graph ? sameNodeIn(*graph, m_graph->tree(), node) : CallTree::root;
    };
    m_zoomed = carriedOver(m_zoomed);
    m_marks = {.node = m_marks.node ? std::optional(carriedOver(*m_marks.node)) : std::nullopt};
    m_chart.reset();
    m_graph = std::move(graph);
    layOut();
}

QString FlameView::search(const QString& text)
{
    const bool isSearch = m_graph && !text.isEmpty();
    m_marks.matches = isSearch ? m_graph->matches(text) : std::vector<bool>();
    viewport()->update();
    return isSearch ? tr("%1 match").arg(formatValue(100 * m_graph->shareOf(m_marks.matches), {Unit::Percent}))
                    : QString();
}

void FlameView::markFunction(std::optional<std::uint32_t> function)
{
    m_marks.function = function;
    if (m_graph && m_marks.node > CallTree::root &&
        m_graph->tree().nodes()[m_marks.node.value_or(0)].function != function)
        m_marks.node.reset();
    viewport()->update();
}

void FlameView::layOut()
{
    m_chart = m_graph ? std::make_unique<FlameChart>(*m_graph, m_zoomed, viewport()->width()) : nullptr;
    verticalScrollBar()->setRange(0, std::max((m_chart ? m_chart->height() : 0) - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(FlameChart::rowHeight());
    viewport()->update();
}

void FlameView::choose(std::uint32_t node)
{
    m_marks.node = node;
    m_marks.function = node == CallTree::root ? std::nullopt : std::optional(m_graph->tree().nodes()[node].function);
    if (const FlameChart::Box* const box = m_chart->boxOf(node)) {
        const int top = box->row * FlameChart::rowHeight();
        verticalScrollBar()->setValue(std::max(std::min(verticalScrollBar()->value(), top),
                                               top + FlameChart::rowHeight() - viewport()->height()));
    }
    viewport()->update();
    announceDescription(*this);
    emit functionChosen(m_marks.function);
}

void FlameView::zoomTo(std::uint32_t node)
{
    m_zoomed = node;
    layOut();
    choose(node);
}

const FlameChart::Box* FlameView::boxAt(QPointF inViewport) const
{
    return m_chart ? m_chart->boxAt(inViewport + QPointF(0, verticalScrollBar()->value())) : nullptr;
}

std::uint32_t FlameView::neighbourFor(int key) const
{
    const FlameChart::Box* const own = m_chart->boxOf(m_marks.node.value_or(m_zoomed));
    if (own == nullptr)
        return m_zoomed;
    const std::vector<CallTree::Node>& nodes = m_graph->tree().nodes();
    if (key == Qt::Key_Up)
        return nodes[own->node].parent;
    const FlameChart::Box* best = own;
    for (const FlameChart::Box& box : m_chart->boxes()) {
        const bool isWiderChild =
            box.row == own->row + 1 && nodes[box.node].parent == own->node && (best == own || box.width > best->width);
        const bool isBeside = box.row == own->row && &box - own == (key == Qt::Key_Left ? -1 : 1);
        if (key == Qt::Key_Down ? isWiderChild : isBeside)
            best = &box;
    }
    return best->node;
}

bool FlameView::takesKey(const QKeyEvent& event) const
{
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,        Qt::Key_Down,
                              Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Home};
    return m_chart && (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier &&
           std::ranges::count(keys, event.key()) > 0;
}

bool FlameView::event(QEvent* event)
{
    // The window would move the timeline.
    if (const auto* const key = dynamic_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride && takesKey(*key)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FontChange)
        layOut();
    return QAbstractScrollArea::event(event);
}

bool FlameView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    const FlameChart::Box* const box = boxAt(help.pos());
    if (box == nullptr) {
        QToolTip::hideText();
        return true;
    }
    QStringList lines = m_graph->detailsOf(box->node);
    if (box->node != m_zoomed)
        lines << tr("Double-click to zoom.");
    QToolTip::showText(help.globalPos(), toolTipOf(lines), viewport(),
                       FlameChart::rectOf(*box).toRect().translated(0, -verticalScrollBar()->value()));
    return true;
}

void FlameView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), Theme::current().card);
    painter.translate(0, -verticalScrollBar()->value());
    if (m_chart)
        m_chart->paint(painter, Theme::current(), event->rect().translated(0, verticalScrollBar()->value()), m_marks);
}

void FlameView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void FlameView::mousePressEvent(QMouseEvent* event)
{
    if (const FlameChart::Box* const box = boxAt(event->position()); m_chart && event->button() == Qt::LeftButton) {
        m_marks.node.reset();
        m_marks.function.reset();
        viewport()->update();
        if (box != nullptr)
            choose(box->node);
        else
            emit functionChosen(std::nullopt);
    }
}

void FlameView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const FlameChart::Box* const box = boxAt(event->position()); m_chart)
        zoomTo(box != nullptr ? box->node : CallTree::root);
}

void FlameView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (!takesKey(*event))
        QAbstractScrollArea::keyPressEvent(event);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        zoomTo(m_marks.node.value_or(m_zoomed));
    else if (key == Qt::Key_Backspace || key == Qt::Key_Home)
        zoomTo(key == Qt::Key_Home ? CallTree::root : m_graph->tree().nodes()[m_zoomed].parent);
    else
        choose(neighbourFor(key));
}

} // namespace countertop
