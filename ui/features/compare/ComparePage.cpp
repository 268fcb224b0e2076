#include "ui/features/compare/ComparePage.h"

#include "ui/features/compare/PairView.h"
#include "ui/features/compare/RankingView.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace countertop {

ComparePage::ComparePage(Subject subject, const QList<QAction*>& viewActions)
    : m_switch(new QTabBar(this))
    , m_ranking(new RankingView(subject.ranked))
{
    setWindowTitle(tr("Comparison"));
    auto* controls = new QStackedWidget;
    auto* views = new QStackedWidget;
    const auto offer = [&](const QString& name, QWidget* view, QWidget* itsControls) {
        m_switch->addTab(name);
        views->addWidget(view);
        controls->addWidget(itsControls);
    };
    offer(tr("Ranking"), m_ranking, m_ranking->controls());
    if (subject.choices.size() > 1) {
        m_pair = new PairView(subject.choices, subject.a, subject.b, viewActions);
        offer(tr("A and B"), m_pair, m_pair->controls());
        connect(m_pair, &PairView::viewReplaced, this, &ComparePage::viewReplaced);
        connect(m_ranking, &RankingView::pairRequested, this,
                [this, choices = std::move(subject.choices)](const Candidate& best, const Candidate& other) {
                    const auto placeOf = [&](const Candidate& wanted) {
                        const auto isIt = [&](const Candidate& one) {
                            return one.label == wanted.label && one.runs == wanted.runs;
                        };
                        return static_cast<int>(std::ranges::find_if(choices, isIt) - choices.begin());
                    };
                    m_pair->choose(placeOf(best), placeOf(other));
                    m_switch->setCurrentIndex(1);
                });
    }

    m_switch->setObjectName("reviewTabs");
    m_switch->setAccessibleName(tr("Kinds of comparison"));
    m_switch->setDrawBase(false);
    m_switch->setExpanding(false);
    m_switch->setUsesScrollButtons(false);
    m_switch->setAutoHide(true);
    connect(m_switch, &QTabBar::currentChanged, this, [=, this](int tab) {
        controls->setCurrentIndex(tab);
        views->setCurrentIndex(tab);
        setFocusProxy(views->currentWidget());
        emit viewReplaced();
    });
    m_switch->setCurrentIndex(subject.ranked.size() == 2 ? 1 : 0);

    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(m_switch, 0, Qt::AlignVCenter);
    top->addWidget(controls, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 10, 0, 10);
    rows->setSpacing(10);
    rows->addLayout(top);
    rows->addWidget(views, 1);
}

bool ComparePage::showsPair() const
{
    return m_switch->currentIndex() == 1;
}

Viewport* ComparePage::view() const
{
    return showsPair() ? &m_pair->view() : nullptr;
}

bool ComparePage::isBusy() const
{
    return m_ranking->isBusy() || (m_pair != nullptr && m_pair->isBusy());
}

QString ComparePage::hint() const
{
    if (showsPair())
        return tr("Right-drag pans · wheel zooms");
    return m_pair != nullptr ? tr("Double-click a row to see it beside the best") : QString();
}

HtmlPage ComparePage::report() const
{
    return showsPair() ? m_pair->report() : m_ranking->report();
}

QByteArray ComparePage::pictureFor(const QString& path) const
{
    return showsPair() ? m_pair->pictureFor(path) : m_ranking->pictureFor(path);
}

} // namespace countertop
