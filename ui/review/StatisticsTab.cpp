#include "ui/review/StatisticsTab.h"

#include "models/base/Wording.h"
#include "models/document/Queries.h"
#include "models/view/FrameTableModel.h"
#include "models/view/ReportTableModel.h"
#include "ui/common/Tables.h"
#include "ui/common/ToolTip.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

namespace countertop {
namespace {

/// Adds what the models know nothing of: each curve's colour, and type.
class StyledReportModel final : public ReportTableModel {
public:
    explicit StyledReportModel(SeriesColours& colours)
        : m_colours(colours)
    {
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::FontRole && (index.column() == Total || index.column() == Mean))
            return scaledFont(1, QFont::DemiBold);
        if (index.column() != Name)
            return ReportTableModel::data(index, role);
        const Counter& counter = counterAt(index.row());
        if (role == Qt::DecorationRole)
            return swatchOf(counter);
        if (role == Qt::ToolTipRole)
            return plainToolTip({QString::fromStdString(counter.id.text()), translated(counter.description)});
        return ReportTableModel::data(index, role);
    }

private:
    QPixmap swatchOf(const Counter& counter) const
    {
        constexpr int sharpness = 3;
        QPixmap swatch(QSize(12, 8) * sharpness);
        swatch.setDevicePixelRatio(sharpness);
        swatch.fill(Qt::transparent);
        const bool hasCurve =
            counter.role != Role::CoreLoad && counter.role != Role::CoreClock && !counter.limitOf && !counter.isState();
        QPainter painter(&swatch);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(hasCurve ? m_colours.of(counter, Theme::current()) : Theme::current().border);
        painter.drawRoundedRect(QRectF(4, 0, 8, 8), 2, 2);
        return swatch;
    }

    SeriesColours& m_colours;
};

} // namespace

StatisticsTab::StatisticsTab(SeriesColours& colours)
    : m_model(new StyledReportModel(colours))
    , m_table(makeTable(m_model, tr("Statistics of the range")))
    , m_frames(new FrameTableModel(this))
    , m_frameTable(makeTable(m_frames, tr("Frames of the range")))
    , m_footnotes(new QLabel)
    , m_battery(new QLineEdit)
{
    m_model->setParent(this);
    m_footnotes->setObjectName("hint");
    m_footnotes->setTextFormat(Qt::PlainText);
    m_footnotes->setWordWrap(true);
    m_footnotes->setIndent(8);
    m_footnotes->hide();
    m_battery->setObjectName("battery");
    m_battery->setPlaceholderText(tr("Battery, such as 220 mAh"));
    m_battery->setAccessibleName(tr("A battery's capacity, for an estimate of its life"));
    m_battery->setToolTip(m_battery->accessibleName());
    m_battery->setFixedWidth(widthOfLetters(30));
    m_battery->hide();
    connect(m_battery, &QLineEdit::textChanged, this, &StatisticsTab::showFootnotes);
    m_frameTable->setSelectionMode(QAbstractItemView::NoSelection);
    m_frameTable->horizontalHeader()->setMinimumSectionSize(-1);
    m_frameTable->hide();
    connect(m_frameTable->horizontalScrollBar(), &QScrollBar::rangeChanged, this, &StatisticsTab::fitFrameTable,
            Qt::QueuedConnection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(4);
    rows->addWidget(m_frameTable);
    rows->addWidget(m_table, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_battery, 0, Qt::AlignLeft);
    foot->addWidget(m_footnotes, 1);
    rows->addLayout(foot);
    setFocusProxy(m_table);
}

void StatisticsTab::review(const ReviewSubject& subject)
{
    // A processor's own watts tell nothing of a battery.
    m_battery->setVisible(std::ranges::any_of(subject.counters, [&](CounterIndex index) {
        const Counter& counter = subject.session.catalogue()[index];
        return counter.plotted() == Measure{Unit::Ampere} || counter.bareId() == "power/system";
    }));
    const auto work = [subject](const std::stop_token& stop) {
        std::pair result(Report(subject.session, subject.counters, subject.range, stop), std::vector<EdgeValues>());
        const Queries queries(subject.session);
        for (const Report::Row& row : result.first.rows()) {
            const CounterIndex counter = subject.session.catalogue().find(row.counter.id).value_or(CounterIndex());
            result.second.push_back(queries.edges(counter, subject.range).value_or(EdgeValues()));
        }
        return result;
    };
    compute(work, [this, catalogue = subject.session.catalogue()](const auto& result) {
        const Report& report = result.first;
        m_model->setReport(report, catalogue, result.second);
        fitColumns();
        m_frames->setReport(report.frames(), catalogue.isSimulated());
        fitFrameTable();
        m_report = report;
        showFootnotes();
    });
}

void StatisticsTab::showFootnotes()
{
    if (!m_report)
        return;
    m_report->setBattery(m_battery->isHidden() ? std::nullopt : BatteryCapacity::parse(m_battery->text()));
    m_footnotes->setText(m_report->footnotes().simplified());
    m_footnotes->setHidden(m_footnotes->text().isEmpty());
}

void StatisticsTab::resizeEvent(QResizeEvent* event)
{
    ReviewTab::resizeEvent(event);
    fitColumns();
}

/// The names take the spare width, and are worth a scroll bar where there is none.
void StatisticsTab::fitColumns()
{
    QHeaderView& header = *m_table->horizontalHeader();
    for (int column = 1; column < header.count(); ++column)
        header.resizeSection(column, std::max(header.defaultSectionSize(), header.sectionSizeHint(column)));
    // A charge is told twice, in coulombs and in ampere-hours.
    const QAbstractItemView& table = *m_table;
    header.resizeSection(1, std::max(header.sectionSize(1), table.sizeHintForColumn(1)));
    const int names = std::min(table.sizeHintForColumn(0), widthOfLetters(28));
    const int figures = header.length() - header.sectionSize(0) + m_table->verticalScrollBar()->sizeHint().width();
    header.resizeSection(0, std::max(width() - figures, names));
}

void StatisticsTab::fitFrameTable()
{
    constexpr int mostProgramsInSight = 2;
    m_frameTable->setVisible(m_frames->rowCount() > 0);
    if (m_frames->rowCount() == 0)
        return;
    QHeaderView& header = *m_frameTable->horizontalHeader();
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
    const QScrollBar& bar = *m_frameTable->horizontalScrollBar();
    m_frameTable->setFixedHeight(header.sizeHint().height() +
                                 std::min(m_frames->rowCount(), mostProgramsInSight) * m_frameTable->rowHeight(0) +
                                 (bar.maximum() > 0 ? bar.sizeHint().height() : 0));
}

QString StatisticsTab::spreadsheet() const
{
    const std::vector<int> rows = selectedRows(*m_table);
    return m_model->spreadsheet(rows) + (rows.empty() ? m_frames->spreadsheet() : QString());
}

} // namespace countertop
