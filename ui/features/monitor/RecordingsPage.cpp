#include "ui/features/monitor/RecordingsPage.h"

#include "models/compare/Candidate.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Tables.h"
#include "ui/common/Theme.h"
#include "ui/common/ToolTip.h"
#include "ui/timeline/Sparkline.h"

#include <QAction>
#include <QFileInfo>
#include <QHeaderView>
#include <QHelpEvent>
#include <QInputDialog>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolTip>

#include <algorithm>
#include <limits>

namespace countertop {
namespace {

// Watching the folder would touch the disk from the window's thread.
constexpr auto listingPeriod = 5s;
constexpr int mostTabsAtOnce = 20;

class RecordingRowDelegate final : public QStyledItemDelegate {
public:
    RecordingRowDelegate(const RecordingListModel& model, const WordFilter& filter, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
        , m_filter(filter)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& shown) const override
    {
        QStyledItemDelegate::paint(painter, option, shown);
        const std::optional<RecordingSummary>& summary = m_model.summaryAt(m_filter.mapToSource(shown).row());
        if (summary && shown.column() == RecordingListModel::Thumbnail)
            paintSparkline(*painter, QRectF(option.rect).adjusted(8, 6, -8, -6), summary->thumbnail, summary->range,
                           Theme::current().series.front());
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& shown) override
    {
        const int row = m_filter.mapToSource(shown).row();
        if (row < 0)
            return false;
        QString text =
            shown.column() <= RecordingListModel::Name ? shownPath(m_model.pathAt(row)) : shown.data().toString();
        if (const auto& summary = m_model.summaryAt(row); summary && shown.column() == RecordingListModel::Energy)
            text = summary->energyIds.join(" + ");
        QToolTip::showText(event->globalPos(), text.isEmpty() ? text : plainToolTip({text}), view, option.rect);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == RecordingListModel::Name)
            option->font.setWeight(QFont::DemiBold);
        if (index.column() >= RecordingListModel::Machine) {
            option->font = smallFont();
            option->palette.setColor(QPalette::Text, Theme::current().faintText);
        }
    }

private:
    const RecordingListModel& m_model;
    const WordFilter& m_filter;
};

} // namespace

RecordingsPage::RecordingsPage(Preferences& preferences, BannerStack& banners, Release release)
    : m_preferences(preferences)
    , m_banners(banners)
    , m_release(std::move(release))
    , m_model(new RecordingListModel)
{
    m_model->setParent(this);
    filter().setSourceModel(m_model);
    filter().setSortRole(RecordingListModel::sortRole);
    setUpTable();
    setUp(m_table, tr("Search recordings"));
    addCommand(tr("Open"), {}, 1, mostTabsAtOnce, &RecordingsPage::open);
    addCommand(tr("Compare"), Qt::Key_C, 2, mostCandidates, &RecordingsPage::compare);
    addCommand(tr("Rename…"), Qt::Key_F2, 1, 1, &RecordingsPage::rename);
    addCommand(tr("Move to Trash"), QKeySequence::Delete, 1, std::numeric_limits<int>::max(), &RecordingsPage::trash);

    connect(m_table, &QTableView::activated, m_commands.front().action, &QAction::trigger);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordingsPage::showState);
    connect(m_model, &RecordingListModel::listed, this, &RecordingsPage::showState);
    connect(&m_timer, &QTimer::timeout, this, &RecordingsPage::refresh);
    showState();
}

void RecordingsPage::setUpTable()
{
    m_table = makeTable(&filter(), tr("Recordings"));
    m_table->setItemDelegate(new RecordingRowDelegate(*m_model, filter(), this));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->setWordWrap(true);
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
    makeSortable(*m_table, RecordingListModel::Date);

    QHeaderView& header = *m_table->horizontalHeader();
    header.setSectionResizeMode(QHeaderView::Stretch);
    for (const auto& [column, widest] : {std::pair(RecordingListModel::Thumbnail, "8888888888"),
                                         {RecordingListModel::Date, "8888-88-88 88:88"},
                                         {RecordingListModel::Length, "88 min 88 s"},
                                         {RecordingListModel::Energy, "≥ 88.8 kJ"}}) {
        header.setSectionResizeMode(column, QHeaderView::Fixed);
        header.resizeSection(column, fontMetrics().horizontalAdvance(QString::fromUtf8(widest)) + 22);
    }
}

void RecordingsPage::addCommand(const QString& text, const QKeySequence& keys, int fewest, int most,
                                void (RecordingsPage::*act)())
{
    QAction* action = m_table->addAction(text, keys, this, act);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_commands.push_back({action, addButton(text, [action] { action->trigger(); }), fewest, most});
}

QString RecordingsPage::hint() const
{
    return tr("Enter opens · Ctrl+click chooses several, and C compares them · F2 renames");
}

void RecordingsPage::refresh()
{
    m_model->refresh(m_preferences.recordingsFolder(), m_preferences.recentFiles());
}

void RecordingsPage::showEvent(QShowEvent* event)
{
    ListPage::showEvent(event);
    refresh();
    m_timer.start(listingPeriod);
}

void RecordingsPage::hideEvent(QHideEvent* event)
{
    ListPage::hideEvent(event);
    m_timer.stop();
}

void RecordingsPage::showState()
{
    const qsizetype chosen = m_table->selectionModel()->selectedRows().size();
    for (const Command& command : m_commands) {
        command.action->setEnabled(chosen >= command.fewest && chosen <= command.most);
        command.button->setEnabled(command.action->isEnabled());
    }
    const QString folder = shownPath(m_preferences.recordingsFolder());
    setCaption(m_model->rowCount() == 0
                   ? QString()
                   : tr("In %1 and among the recent files: %2").arg(folder, QString::number(m_model->rowCount())));
    setEmptyNote(m_model->hasListed() ? tr("There are no recordings in %1 yet.\nRecord makes one.").arg(folder)
                                      : tr("Reading…"));
}

QStringList RecordingsPage::chosenPaths() const
{
    QModelIndexList rows = m_table->selectionModel()->selectedRows(RecordingListModel::Date);
    std::ranges::sort(rows, {},
                      [](const QModelIndex& row) { return row.data(RecordingListModel::sortRole).toLongLong(); });
    QStringList paths;
    for (const QModelIndex& row : std::as_const(rows))
        paths << m_model->pathAt(filter().mapToSource(row).row());
    return paths;
}

void RecordingsPage::open()
{
    emit openRequested(chosenPaths());
}

void RecordingsPage::compare()
{
    emit comparisonRequested(chosenPaths());
}

void RecordingsPage::rename()
{
    const QString path = chosenPaths().value(0);
    const QString before = QFileInfo(path).completeBaseName();
    QInputDialog dialog(this);
    dialog.setWindowTitle(tr("Rename"));
    dialog.setLabelText(tr("&Name:"));
    dialog.setTextValue(before);
    dialog.resize(380, dialog.sizeHint().height());
    if (dialog.exec() != QDialog::Accepted || dialog.textValue().trimmed() == before || !m_release(path))
        return;
    m_banners.withdraw(this);
    m_changes.start(std::bind_front(&renameRecording, path, dialog.textValue().trimmed()),
                    [this, path](const Task<QString>& task) {
                        if (const QString error = task.error(); !error.isEmpty())
                            m_banners.post(BannerStack::Tone::Error, error, {}, this);
                        else if (m_preferences.recentFiles().contains(path))
                            m_preferences.addRecentFile(task.result());
                        refresh();
                    });
}

void RecordingsPage::trash()
{
    const QStringList paths = chosenPaths();
    if (!std::ranges::all_of(paths, m_release))
        return;
    m_changes.start([paths] { std::ranges::for_each(paths, &trashRecording); },
                    [this, paths](const Task<void>& task) {
                        const QString error = task.error();
                        const QString what = paths.size() == 1
                                                 ? tr("Moved %1 to the trash.").arg(QFileInfo(paths.first()).fileName())
                                                 : tr("Recordings moved to the trash: %1.").arg(paths.size());
                        m_banners.post(error.isEmpty() ? BannerStack::Tone::Info : BannerStack::Tone::Error,
                                       error.isEmpty() ? what : error, {}, this);
                        refresh();
                    });
}

} // namespace countertop
