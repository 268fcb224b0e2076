#include "ui/features/monitor/SensorPage.h"

#include "models/base/Wording.h"
#include "ui/common/Icons.h"
#include "ui/common/Lettering.h"
#include "ui/common/ToolTip.h"
#include "ui/timeline/Sparkline.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolTip>
#include <QTreeView>

namespace countertop {
namespace {

/// It paints the figures itself, since the style sheet takes many times as long over a cell.
class SensorRowDelegate final : public QStyledItemDelegate {
public:
    SensorRowDelegate(const SensorTableModel& model, const WordFilter& filter, SeriesColours& colours, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
        , m_filter(filter)
        , m_colours(colours)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& shown) const override
    {
        const QModelIndex index = m_filter.mapToSource(shown);
        const std::optional<CounterIndex> sensor = m_model.sensorAt(index);
        if (!sensor || index.column() == SensorTableModel::Name) {
            QStyledItemDelegate::paint(painter, option, shown);
        } else if (index.column() == SensorTableModel::Trend) {
            const bool isPlotted = index.siblingAtColumn(0).data(Qt::CheckStateRole).toInt() == Qt::Checked;
            const Theme& theme = Theme::current();
            paintSparkline(*painter, QRectF(option.rect).adjusted(18, 4, -8, -4), m_model.trendOf(*sensor),
                           m_model.trendRange(),
                           isPlotted ? m_colours.of(m_model.counter(*sensor), theme) : theme.faintText);
        } else {
            paintFigure(*painter, option.rect.adjusted(0, 0, -7, 0), index);
        }
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& shown) override
    {
        if (const std::optional<CounterIndex> sensor = m_model.sensorAt(m_filter.mapToSource(shown))) {
            const Counter& counter = m_model.counter(*sensor);
            QToolTip::showText(
                event->globalPos(),
                plainToolTip({translated(counter.description), QString::fromStdString(counter.id.text())}), view,
                option.rect);
        }
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!index.parent().isValid())
            option->font.setWeight(QFont::DemiBold);
        option->palette.setColor(QPalette::HighlightedText, Theme::current().text);
        option->state &= ~QStyle::State_HasFocus;
    }

private:
    void paintFigure(QPainter& painter, const QRect& cell, const QModelIndex& index) const
    {
        const Theme& theme = Theme::current();
        const bool isNow = index.column() == SensorTableModel::Now;
        const Lettering figure(index.data().toString(), scaledFont(1, isNow ? QFont::DemiBold : QFont::Normal));
        QColor Theme::* colour = isNow ? &Theme::text : &Theme::faintText;
        if (const SensorTableModel::Alarm alarm = m_model.alarmAt(index); alarm != SensorTableModel::Alarm::None) {
            colour = alarm == SensorTableModel::Alarm::AtLimit ? &Theme::danger : &Theme::warning;
            themedIcon("warning", colour)
                .paint(&painter, {cell.right() - figure.width() - 17, cell.center().y() - 6, 13, 13});
        }
        painter.setPen(theme.*colour);
        figure.draw(painter, cell, Qt::AlignRight);
    }

    const SensorTableModel& m_model;
    const WordFilter& m_filter;
    SeriesColours& m_colours;
};

} // namespace

SensorPage::SensorPage(SessionPage& page, LiveSession* live, SeriesColours& colours)
    : m_page(page)
    , m_watch(live != nullptr ? std::make_unique<SensorWatch>(*live) : nullptr)
    , m_model(page.view(), page.ticks(), m_watch.get())
    , m_tree(new QTreeView)
{
    filter().setSourceModel(&m_model);
    filter().setDynamicSortFilter(false);
    setUpTree(colours);
    setUp(m_tree, tr("Search sensors"));
    setEmptyNote(tr("There are no sensors here."));

    if (m_watch) {
        addButton(tr("Reset"), [this] {
            m_watch->startAnew();
        })->setToolTip(tr("Begins minimum, maximum and mean anew"));
        connect(m_watch.get(), &SensorWatch::sensorsChanged, &m_model, &SensorTableModel::reload);
        connect(m_watch.get(), &SensorWatch::fetched, this, &SensorPage::refresh);
    } else {
        connect(&page, &SessionPage::reloaded, &m_model, &SensorTableModel::reload);
        connect(&page.document().fetcher(), &Fetcher::arrived, this, &SensorPage::refresh);
    }
    connect(&page.view(), &Viewport::notationChanged, this, &SensorPage::refresh);
    connect(&filter(), &WordFilter::modelReset, this, &SensorPage::arrangeDevices);
    connect(&search(), &QLineEdit::textChanged, this, &SensorPage::arrangeDevices);
    arrangeDevices();
}

SensorPage::~SensorPage()
{
    // It refers to the model, which would otherwise go first.
    filter().disconnect(this);
    delete m_tree;
}

void SensorPage::setUpTree(SeriesColours& colours)
{
    m_tree->setObjectName("sensorTree");
    m_tree->setAccessibleName(tr("Sensors"));
    m_tree->setModel(&filter());
    m_tree->setItemDelegate(new SensorRowDelegate(m_model, filter(), colours, m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(16);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setMouseTracking(true);

    QHeaderView& header = *m_tree->header();
    header.setSectionsMovable(false);
    header.setDefaultSectionSize(fontMetrics().horizontalAdvance("≈888 MB/s") + 26);

    header.setSectionResizeMode(SensorTableModel::Trend, QHeaderView::Stretch);

    const auto isSparkline = [](const QModelIndex& shown) {
        return shown.parent().isValid() && shown.column() == SensorTableModel::Trend;
    };
    connect(m_tree, &QTreeView::entered, this, [=, this](const QModelIndex& shown) {
        m_tree->viewport()->setCursor(isSparkline(shown) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    connect(m_tree, &QTreeView::clicked, this, [=, this](const QModelIndex& shown) {
        if (isSparkline(shown))
            plot(shown);
    });
    connect(m_tree, &QTreeView::activated, this, &SensorPage::plot);
}

QString SensorPage::hint() const
{
    return tr("A tick plots a sensor · a click on its curve, or Enter, also goes to that plot");
}

void SensorPage::showEvent(QShowEvent* event)
{
    ListPage::showEvent(event);
    if (m_watch)
        m_watch->setOn(true);
    refresh();
}

void SensorPage::hideEvent(QHideEvent* event)
{
    ListPage::hideEvent(event);
    if (m_watch)
        m_watch->setOn(false);
}

/// Names and curves share the spare width, and the names go first.
void SensorPage::resizeEvent(QResizeEvent* event)
{
    ListPage::resizeEvent(event);
    QHeaderView& header = *m_tree->header();
    const int spare = width() - (SensorTableModel::ColumnCount - 2) * header.defaultSectionSize() - 40;
    header.resizeSection(SensorTableModel::Name,
                         std::max(spare / 2, std::min(widthOfLetters(44), spare - widthOfLetters(18))));
}

/// Rows for each core would push all else out of sight.
void SensorPage::arrangeDevices()
{
    for (int row = 0; row < filter().rowCount(); ++row) {
        const QModelIndex device = filter().index(row, 0);
        m_tree->setFirstColumnSpanned(row, {}, true);
        m_tree->setExpanded(device,
                            !search().text().isEmpty() || !m_model.isOfCores(filter().mapToSource(device).row()));
    }
}

void SensorPage::refresh()
{
    m_model.refreshValues();
    const Viewport& view = m_page.view();
    const QString caption = m_watch
                                ? tr("Since %1, while this page is shown")
                                      .arg(TimeNotation{view.session().start(), true}.text(m_watch->resetTime(), 1s))
                                : view.describeReviewed();
    setCaption(view.session().catalogue().isSimulated() ? tr("Simulated") + " · " + caption : caption);
}

void SensorPage::plot(const QModelIndex& shown)
{
    if (const std::optional<CounterIndex> sensor = m_model.sensorAt(filter().mapToSource(shown))) {
        m_page.ticks().setTicked(*sensor, true);
        emit plotRequested(*sensor);
    }
}

} // namespace countertop
