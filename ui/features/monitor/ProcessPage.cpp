#include "ui/features/monitor/ProcessPage.h"

#include "models/base/TimeText.h"
#include "ui/common/Tables.h"
#include "ui/common/Theme.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTableView>

namespace countertop {
namespace {

/// A pale bar behind each figure, so that the eye finds the large ones.
class FigureBarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = QRectF(option.rect).adjusted(8, 3, -1, -3);
        bar.setLeft(bar.right() - bar.width() * index.data(ProcessTableModel::shareRole).toDouble());
        if (index.column() >= ProcessTableModel::Cpu && bar.width() >= 2)
            painter->fillRect(bar, withAlpha(Theme::current().accent, 0.16F));
    }
};

} // namespace

ProcessPage::ProcessPage(LiveSession& live)
    : m_isSimulated(live.session().catalogue().machine.simulated)
    , m_processes(live)
    , m_model(new ProcessTableModel)
{
    m_model->setParent(this);
    filter().setSourceModel(m_model);
    filter().setSortRole(ProcessTableModel::sortRole);
    m_table = makeTable(&filter(), tr("Running processes"));
    m_table->setItemDelegate(new FigureBarDelegate(this));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    m_table->horizontalHeader()->setDefaultSectionSize(widthOfLetters(19));
    makeSortable(*m_table, ProcessTableModel::Cpu);
    setUp(m_table, tr("Search processes"));

    auto* grouping = new QTabBar;
    grouping->setObjectName("reviewTabs");
    grouping->setAccessibleName(tr("What a row is"));
    grouping->setDrawBase(false);
    grouping->setUsesScrollButtons(false);
    grouping->setTabToolTip(grouping->addTab(tr("Programs")), tr("The processes of one name together"));
    grouping->setTabToolTip(grouping->addTab(tr("Cgroups")), tr("Containers and systemd's units"));
    addSwitch(grouping);
    m_plot = addButton(tr("Plot"), [this] { plot(m_table->currentIndex()); });
    addButton(tr("Plot by Name…"), [this] { askAndPlot(); })->setToolTip(tr("Also one that has yet to start"));

    connect(grouping, &QTabBar::currentChanged, this,
            [this](int tab) { m_processes.groupBy(tab == 0 ? ProcessSet::Type::Process : ProcessSet::Type::Cgroup); });
    connect(&m_processes, &BusyProcesses::changed, this, &ProcessPage::showRows);
    connect(m_table, &QTableView::activated, this, &ProcessPage::plot);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_plot->setEnabled(m_table->selectionModel()->hasSelection()); });
    m_plot->setEnabled(false);
    showRows();
}

QString ProcessPage::hint() const
{
    return tr("A double click, or Enter, plots a row by its name, also after a restart");
}

void ProcessPage::showEvent(QShowEvent* event)
{
    ListPage::showEvent(event);
    m_processes.setOn(true);
}

void ProcessPage::hideEvent(QHideEvent* event)
{
    ListPage::hideEvent(event);
    m_processes.setOn(false);
}

void ProcessPage::showRows()
{
    m_model->setRows(m_processes.rows());
    for (const int column : {ProcessTableModel::Gpu, ProcessTableModel::Power})
        m_table->setColumnHidden(column, !m_model->isKnown(column));
    if (m_processes.span().isEmpty()) {
        setEmptyNote(tr("Reading…"));
        return;
    }
    setEmptyNote(m_processes.grouping() == ProcessSet::Type::Cgroup ? tr("No process is in a cgroup of version 2 here.")
                                                                    : tr("No process is in sight."));
    QStringList parts{
        tr("The last %1")
            .arg(formatLength(std::chrono::round<std::chrono::duration<int, std::deci>>(m_processes.span().length())))};
    if (m_isSimulated)
        parts.prepend(tr("Simulated"));
    const QStringList meters = m_processes.meters();
    parts << (meters.isEmpty() ? tr("no watts, since no power is being read")
                               : tr("watts are estimated from %1, above idle").arg(meters.join(", ")));
    setCaption(parts.join(" · "));
}

void ProcessPage::plot(const QModelIndex& shown)
{
    if (!shown.isValid())
        return;
    if (const ProcessSet processes = m_model->setAt(filter().mapToSource(shown).row()); !processes.name.empty())
        emit plotRequested(processes);
}

void ProcessPage::askAndPlot()
{
    const ProcessSet::Type type = m_processes.grouping();
    const QString name = QInputDialog::getText(this, tr("Plot by Name"),
                                               type == ProcessSet::Type::Cgroup ? tr("Name or path of the cgroup:")
                                                                                : tr("Name of the process:"),
                                               QLineEdit::Normal, search().text())
                             .trimmed();
    if (const std::optional<ProcessSet> processes = ProcessSet::named(type, name.toStdString()))
        emit plotRequested(*processes);
}

} // namespace countertop
