#include "ui/review/ReviewPanel.h"

#include "models/base/TimeText.h"
#include "models/dashboard/CounterOrder.h"
#include "models/session/SessionLength.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace countertop {
namespace {

constexpr auto reviewDelay = 40ms;
constexpr auto followingReviewPeriod = 900ms;
// The slowest counter is read once a minute.
constexpr auto longestSampleDelay = 65s;
constexpr auto figuresTimeout = 150ms;

} // namespace

ReviewPanel::ReviewPanel(Viewport& view, std::function<void()> addTabs)
    : m_view(view)
    , m_addTabs(std::move(addTabs))
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_extent(new QLabel)
    , m_from(makeEdgeField(tr("Start of the range"), &TimeRange::begin))
    , m_dash(new QLabel("–"))
    , m_to(makeEdgeField(tr("End of the range"), &TimeRange::end))
    , m_header(new QHBoxLayout)
{
    setObjectName("reviewPanel");
    setAccessibleName(tr("Review"));
    m_tabs->setObjectName("reviewTabs");
    m_tabs->setAccessibleName(tr("Kinds of review"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_extent->setObjectName("reviewExtent");
    m_extent->setMinimumWidth(1);

    m_header->setSpacing(2);
    m_header->addWidget(m_tabs);
    m_header->addStretch();
    m_header->addWidget(m_extent);
    m_header->addSpacing(6);
    m_header->addWidget(m_from);
    m_header->addWidget(m_dash);
    m_header->addWidget(m_to);
    m_header->addSpacing(6);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 6, 8, 6);
    rows->setSpacing(4);
    rows->addLayout(m_header);
    rows->addWidget(m_pages, 1);
    setMinimumHeight(130);
    QFrame::setVisible(false);

    m_refreshTimer.setSingleShot(true);
    m_progressTimer.setInterval(figuresTimeout);
    connect(&m_refreshTimer, &QTimer::timeout, this, &ReviewPanel::refresh);
    connect(&m_progressTimer, &QTimer::timeout, this, &ReviewPanel::watchProgress);
    connect(&view, &Viewport::changed, this, &ReviewPanel::noteNewRange);
    connect(&view, &Viewport::selectionChanged, this, &ReviewPanel::refreshSoon);
    connect(&view, &Viewport::notationChanged, this, &ReviewPanel::refreshSoon);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        currentTab().cancel();
        m_pages->setCurrentIndex(tab);
        m_hasNewSubject = true;
        refresh();
    });
}

QLineEdit* ReviewPanel::makeEdgeField(const QString& name, Timestamp TimeRange::* edge)
{
    auto* field = new QLineEdit;
    field->setObjectName("rangeEdge");
    field->setAccessibleName(name);
    field->setToolTip(tr("%1. Type it as the time axis has it").arg(name));
    field->setAlignment(Qt::AlignCenter);

    connect(field, &QLineEdit::editingFinished, this, [this, field, edge] {
        const std::optional<Timestamp> typed =
            field->isModified() ? m_view.notation().parse(field->text(), m_view.reviewed().*edge) : std::nullopt;
        field->setModified(false);
        if (typed) {
            // An edge that passes the other one leaves the rest of the session on that side.
            TimeRange range = m_view.reviewed();
            TimeRange rest = m_view.session().range();
            range.*edge = rest.*edge = *typed;
            if (const TimeRange wanted = range.isEmpty() ? rest : range; !wanted.isEmpty())
                m_view.select(wanted);
        }
        showRange();
    });
    return field;
}

void ReviewPanel::setVisible(bool isVisible)
{
    if (isVisible && m_addTabs)
        std::exchange(m_addTabs, nullptr)();
    QFrame::setVisible(isVisible);
}

void ReviewPanel::finishEditing()
{
    if (m_pages->count() > 0)
        currentTab().finishEditing();
}

void ReviewPanel::addTab(ReviewTab* tab, const QString& title)
{
    m_pages->addWidget(tab);
    m_tabs->addTab(title);
    // A hidden tab bar does not tell its layout that it has grown.
    m_tabs->updateGeometry();
    connect(tab, &ReviewTab::optionsChanged, this, &ReviewPanel::refreshSoon);
    connect(tab, &ReviewTab::computed, this, &ReviewPanel::watchProgress);
}

ReviewTab& ReviewPanel::currentTab() const
{
    return *qobject_cast<ReviewTab*>(m_pages->currentWidget());
}

void ReviewPanel::showTab(ReviewTab* tab)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(tab));
    show();
    tab->setFocus();
}

void ReviewPanel::showNextTab()
{
    const int step = isHidden() ? 0 : 1;
    show();
    showTab(qobject_cast<ReviewTab*>(m_pages->widget((m_tabs->currentIndex() + step) % m_tabs->count())));
}

void ReviewPanel::addButtons(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        m_header->addWidget(button);
    }
}

void ReviewPanel::setCounters(const Selection& counters)
{
    const Catalogue& catalogue = m_view.session().catalogue();
    Selection ordered = inDashboardOrder(catalogue, counters);
    // A row for each core would push all else out of sight.
    std::ranges::stable_partition(ordered, [&](CounterIndex one) {
        return catalogue[one].role != Role::CoreLoad && catalogue[one].role != Role::CoreClock;
    });
    if (std::exchange(m_counters, ordered) != ordered)
        refreshSoon();
}

void ReviewPanel::refreshSoon()
{
    m_hasNewSubject = true;
    if (isVisible() && !m_refreshTimer.isActive())
        m_refreshTimer.start(reviewDelay);
}

void ReviewPanel::noteGrowth()
{
    constexpr int restPerWait = 20;
    const bool isDue =
        BootClock::now() - m_askedAt >= std::max<Duration>(followingReviewPeriod, restPerWait * m_lastWait);
    if (isUpToDate() && isDue && (!m_wasSettled || m_view.reviewed() != m_askedAbout))
        refresh();
}

bool ReviewPanel::isUpToDate() const
{
    return isVisible() && !m_refreshTimer.isActive() && !currentTab().isBusy();
}

void ReviewPanel::copy()
{
    show();
    m_owesCopy = !isUpToDate();
    if (m_owesCopy)
        return;
    QApplication::clipboard()->setText(currentTab().spreadsheet());
    emit copied();
}

void ReviewPanel::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    m_hasNewSubject = true;
    refresh();
    emit visibilityChanged(true);
}

void ReviewPanel::hideEvent(QHideEvent* event)
{
    QFrame::hideEvent(event);
    m_refreshTimer.stop();
    m_owesCopy = false;
    if (m_pages->count() > 0)
        currentTab().cancel();
    emit visibilityChanged(false);
}

void ReviewPanel::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    fitExtent();
}

/// It is the one thing that can be worked out from the rest.
void ReviewPanel::fitExtent()
{
    const int others = m_header->sizeHint().width() - (m_extent->isHidden() ? 0 : m_extent->sizeHint().width());
    m_extent->setVisible(hasTimes(m_view.session()) && others + m_extent->sizeHint().width() + 30 <= width());
}

void ReviewPanel::noteNewRange()
{
    if (!isVisible() || (m_view.isFollowing() && !m_view.selection()))
        return;
    showRange();
    if (m_view.reviewed() != m_askedAbout)
        refreshSoon();
}

void ReviewPanel::refresh()
{
    if (!isVisible())
        return;
    m_refreshTimer.stop();
    m_askedAbout = m_view.reviewed();
    m_askedAt = BootClock::now();
    m_lastWait = 0s;
    m_wasSettled = m_view.session().range().end - m_askedAbout.end > longestSampleDelay;
    currentTab().review({m_view.session(), m_counters, m_askedAbout});
    showRange();
    if (!m_progressTimer.isActive())
        m_progressTimer.start();
}

void ReviewPanel::showRange()
{
    const TimeRange range = m_view.reviewed();
    const TimeNotation notation = m_view.notation();
    const bool hasHours = notation.isTimeOfDay || range.end - notation.start.time >= 1h;
    const Duration resolution = m_view.isFollowing() ? 1ms : TimeNotation::resolutionFor(range.length());
    const QString widest = QString(hasHours ? "88:88:88.888" : "88:88.888") + (resolution < 1ms ? "888" : "");
    for (const auto& [field, time] : {std::pair(m_from, range.begin), std::pair(m_to, range.end)}) {
        field->setFixedWidth(field->fontMetrics().horizontalAdvance(widest) + 16);
        if (!field->isModified())
            field->setText(notation.text(time, resolution));
    }
    for (QWidget* part : std::array<QWidget*, 3>{m_from, m_dash, m_to})
        part->setVisible(hasTimes(m_view.session()));
    const QString length = formatLength(range.length());
    const QString extent = m_view.selection() ? tr("%1 selected").arg(length) : tr("%1 in view").arg(length);
    m_extent->setText(m_pages->isEnabled() ? extent : tr("Computing…"));
    fitExtent();
}

/// Disabling takes the keyboard's focus away, so it is given back unless the user has moved it meanwhile.
void ReviewPanel::setStale(bool isStale)
{
    QWidget* const focused = window()->focusWidget();
    m_pages->setEnabled(!isStale);
    if (isStale) {
        m_lostFocus = m_pages->isAncestorOf(focused) ? focused : nullptr;
        m_tookFocus = window()->focusWidget();
    } else if (m_lostFocus != nullptr && focused == m_tookFocus) {
        m_lostFocus->setFocus();
    }
    showRange();
}

/// Figures that are slow to come must not leave those of another range standing as if they were these.
void ReviewPanel::watchProgress()
{
    const bool isBusy = currentTab().isBusy();
    const bool isStale = isBusy && m_hasNewSubject;
    m_hasNewSubject = isStale || m_refreshTimer.isActive();
    if (m_pages->isEnabled() == isStale)
        setStale(isStale);
    if (isBusy)
        m_lastWait = BootClock::now() - m_askedAt;
    else
        m_progressTimer.stop();
    if (m_owesCopy)
        copy();
}

} // namespace countertop
