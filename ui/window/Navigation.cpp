#include "ui/window/Navigation.h"

#include "models/base/System.h"
#include "ui/common/Icons.h"
#include "ui/features/monitor/ProcessPage.h"
#include "ui/features/monitor/RecordedProcessesPage.h"
#include "ui/features/monitor/RecordingsPage.h"
#include "ui/features/monitor/SensorPage.h"
#include "ui/window/KeyedAction.h"

#include <QBoxLayout>
#include <QFrame>
#include <QStackedWidget>
#include <QToolButton>

namespace countertop {

Navigation::Navigation(QWidget* plots, LiveSession& live, SeriesColours& colours,
                       std::function<RecordingsPage*()> makeRecordings)
    : m_plots(plots)
    , m_live(live)
    , m_colours(colours)
    , m_makeRecordings(std::move(makeRecordings))
    , m_rail(new QFrame)
    , m_pages(new QStackedWidget)
{
    m_pages->addWidget(plots);
    m_rail->setObjectName("rail");
    auto* column = new QVBoxLayout(m_rail);
    column->setContentsMargins(5, 10, 5, 10);
    column->setSpacing(4);

    const auto add = [&](Page page, const QString& text, const QString& icon) {
        QAction* action =
            makeKeyedAction(text, icon, {QKeySequence(QString("Ctrl+%1").arg(static_cast<int>(page) + 1))}, this);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        m_actions.addAction(action);
        connect(action, &QAction::triggered, this, [this, page] {
            show(page);
            focusPage();
        });
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({22, 22});
        button->setFont(scaledFont(0.85));
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->addWidget(button);
    };
    add(Page::Plots, tr("Plots"), "plots");
    add(Page::Sensors, tr("Sensors"), "sensors");
    add(Page::Processes, tr("Processes"), "processes");
    auto* line = new QFrame;
    line->setObjectName("railLine");
    column->addWidget(line);
    add(Page::Recordings, tr("Recordings"), "recordings");
    column->addStretch();
    actions().first()->setChecked(true);
}

QWidget* Navigation::pages() const
{
    return m_pages;
}

void Navigation::show(Page page)
{
    m_page = tabHas(page) ? page : Page::Plots;
    QWidget* shown = m_plots;
    if (m_page != Page::Plots) {
        QWidget*& built = m_built[{m_page == Page::Recordings ? nullptr : m_tab, m_page}];
        if (built == nullptr)
            m_pages->addWidget(built = build(m_page));
        shown = built;
    }
    m_pages->setCurrentWidget(shown);
    actions().at(static_cast<int>(m_page))->setChecked(true);
    emit pageChanged();
}

void Navigation::focusPage()
{
    m_pages->currentWidget()->setFocus();
}

ListPage* Navigation::listInFront() const
{
    return qobject_cast<ListPage*>(m_pages->currentWidget());
}

void Navigation::setTab(SessionPage* tab)
{
    m_tab = tab;
    for (const Page page : {Page::Sensors, Page::Processes})
        actions().at(static_cast<int>(page))->setEnabled(tabHas(page));
    show(m_page);
}

void Navigation::forgetTab(const QWidget* tab)
{
    for (const Page page : {Page::Sensors, Page::Processes}) {
        if (const auto built = m_built.extract({tab, page}))
            delete built.mapped();
    }
}

bool Navigation::tabHas(Page page) const
{
    if (m_tab == nullptr)
        return page == Page::Plots || page == Page::Recordings;
    return page != Page::Processes || !m_tab->view().isLive() || systemCan(Ability::NoteProcesses);
}

QWidget* Navigation::build(Page page)
{
    if (page == Page::Recordings)
        return m_makeRecordings();
    const bool isLive = m_tab->view().isLive();
    if (page == Page::Sensors) {
        auto* sensors = new SensorPage(*m_tab, isLive ? &m_live : nullptr, m_colours);
        connect(sensors, &SensorPage::plotRequested, this, [this](CounterIndex sensor) {
            show(Page::Plots);
            m_tab->view().setFollowing(m_tab->view().isLive());
            m_tab->reveal(sensor);
            m_tab->setFocus();
        });
        return sensors;
    }
    if (!isLive || !m_live.processSourceMaker())
        return new RecordedProcessesPage(*m_tab);
    auto* processes = new ProcessPage(m_live);
    connect(processes, &ProcessPage::plotRequested, this, &Navigation::plotRequested);
    return processes;
}

} // namespace countertop
