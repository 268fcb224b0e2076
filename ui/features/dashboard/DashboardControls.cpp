#include "ui/features/dashboard/DashboardControls.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/DefaultSelection.h"
#include "models/base/Error.h"
#include "models/base/Wording.h"
#include "models/compare/Comparison.h"
#include "models/storage/DashboardFiles.h"
#include "models/view/Arrangement.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Waiting.h"
#include "ui/features/dashboard/ArrangeDialog.h"
#include "ui/features/dashboard/AxisDialog.h"
#include "ui/features/dashboard/DerivedDialog.h"
#include "ui/features/dashboard/ThresholdsDialog.h"
#include "ui/page/SessionPage.h"
#include "ui/timeline/PlotArea.h"

#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace countertop {
namespace {

Selection standardSelectionOf(const Viewport& view)
{
    return view.isLive() ? defaultSelection(view.session().catalogue()) : shownByDefault(view.session());
}

using NamedDashboards = std::vector<std::pair<QString, DashboardFile>>;

NamedDashboards nameKnownDashboards()
{
    NamedDashboards known;
    for (const DashboardFile& file : knownDashboards()) {
        try {
            known.emplace_back(loadDashboard(file.path).name, file);
        } catch (const Error&) {
            // Choosing it tells what is wrong.
            known.emplace_back(file.key, file);
        }
    }
    return known;
}

QString dashboardFileFilter()
{
    return DashboardControls::tr("Dashboard (*.json)");
}

} // namespace

DashboardControls::DashboardControls(SeriesColours& colours, BannerStack& banners, QWidget* window)
    : QObject(window)
    , m_colours(colours)
    , m_banners(banners)
    , m_window(window)
{
}

void DashboardControls::fill(QMenu& menu)
{
    QMenu* choices = menu.addMenu(tr("&Show"));
    choices->setObjectName("dashboards");
    connect(choices, &QMenu::aboutToShow, this, [this, choices] { fillChoices(*choices); });

    menu.addSeparator();
    menu.addAction(tr("&Arrange Plots…"), tr("Ctrl+L"), this, [this] {
        edit(new ArrangeDialog(m_page->view().queries(), m_page->shown(), m_colours, m_window), Shown::WhatItNames);
    });
    menu.addAction(tr("&Derived Counters…"), tr("Ctrl+D"), this,
                   [this] { edit(new DerivedDialog(m_page->view().session(), m_window), Shown::AsBefore); });
    QAction* thresholds = menu.addAction(tr("&Thresholds…"), tr("Ctrl+T"), this, [this] {
        if (m_page->view().isLive())
            edit(new ThresholdsDialog(m_page->view().session(), m_page->shown(), m_window), Shown::AsBefore);
    });
    connect(&menu, &QMenu::aboutToShow, this, [this, thresholds] { thresholds->setEnabled(m_page->view().isLive()); });
    connect(&menu, &QMenu::aboutToHide, this, [thresholds] { thresholds->setEnabled(true); });

    menu.addSeparator();
    menu.addAction(tr("Sa&ve Dashboard…"), this, &DashboardControls::askAndKeep);
    menu.addAction(tr("S&hare as a File…"), this, &DashboardControls::askAndShare);
    menu.addAction(tr("&Open a Dashboard File…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Dashboard"), {}, dashboardFileFilter());
        if (!path.isEmpty())
            open(path);
    });
}

void DashboardControls::addAxisActions(QMenu& menu)
{
    const std::optional<Lane> lane = m_page->plotArea().laneOfMenu();
    if (!lane || (lane->style != Lane::Style::Curves && lane->style != Lane::Style::LoadCurves))
        return;
    const auto choose = [this, page = m_page, ids = idsOf(m_page->view().session().catalogue(), lane->counters)](
                            const AxisChoice& axis) { setAxis(*page, ids, axis); };
    menu.addSeparator();
    QAction* logarithmic = menu.addAction(tr("Lo&garithmic Axis"), m_page, [choose, axis = lane->axis](bool isChecked) {
        choose(axis.withLogarithm(isChecked));
    });
    logarithmic->setCheckable(true);
    logarithmic->setChecked(lane->axis.isLogarithmic.value_or(false));
    menu.addAction(tr("Range of the A&xis…"), m_page, [this, choose, axis = lane->axis, measure = lane->measure] {
        auto* dialog = new AxisDialog(axis, measure, m_window);
        connect(dialog, &QDialog::accepted, m_page, [dialog, choose, axis] { choose(dialog->axis().value_or(axis)); });
        dialog->open();
    });
}

void DashboardControls::setAxis(SessionPage& page, const std::vector<CounterId>& counters, const AxisChoice& axis)
{
    Dashboard dashboard = Dashboard::of(page.view().session());
    for (const CounterId& counter : counters)
        dashboard.axes[counter] = axis;
    change(page, dashboard, Shown::AsBefore);
}

void DashboardControls::fillChoices(QMenu& menu)
{
    const QString current = Dashboard::looksOf(m_page->view().session()).name;
    const auto offer = [this, &menu](const QString& name, bool isCurrent, const std::function<void()>& act) {
        QAction* action = menu.addAction(QString(name).replace('&', "&&"), this, act);
        action->setCheckable(true);
        action->setChecked(isCurrent);
    };
    m_lister.run(&nameKnownDashboards, [this, &menu, current, offer](const Task<NamedDashboards>& known) {
        menu.clear();
        offer(tr("Standard"), current.isEmpty(), [this] { switchTo({}); });
        std::optional<bool> wasPreset;
        for (const auto& [name, file] : known.result()) {
            if (std::exchange(wasPreset, file.isPreset) != file.isPreset)
                menu.addSeparator();
            offer(translatedTitle(name), name == current, [this, path = file.path] { open(path); });
        }
    });
}

void DashboardControls::adopt(SessionPage& page)
{
    connect(&page, &SessionPage::axisChosen, this,
            [this, &page](const auto& counters, const AxisChoice& axis) { setAxis(page, counters, axis); });
    const auto followed = std::make_shared<Dashboard>(Dashboard::of(page.view().session()));
    // Also after Undo.
    connect(&page.editor(), &SessionEditor::changed, &page, [this, &page, followed] {
        if (const Dashboard now = Dashboard::of(page.view().session()); now != *followed)
            follow(page, std::exchange(*followed, now), now);
    });
}

void DashboardControls::setPage(SessionPage& page)
{
    m_page = &page;
    m_colours.choose(Dashboard::looksOf(page.view().session()).colours);
}

void DashboardControls::open(const QString& keyOrPath)
{
    try {
        if (const auto dashboard =
                doBehindDialog(m_window, readingText(keyOrPath), [keyOrPath] { return loadDashboard(keyOrPath); }))
            switchTo(*dashboard);
    } catch (const Error& error) {
        m_banners.post(BannerStack::Tone::Error, error.message());
    }
}

void DashboardControls::switchTo(Dashboard dashboard)
{
    const bool isStandard = dashboard == Dashboard();
    // A saved session's derived counters are a part of its results.
    if (!m_page->view().isLive())
        dashboard.keepDerivedOf(Dashboard::of(m_page->view().session()));
    m_banners.withdraw(this);
    change(*m_page, dashboard, isStandard ? Shown::Standard : Shown::WhatItNames);
    tellWhatIsAbsent();
}

void DashboardControls::tellWhatIsAbsent()
{
    // The hardware may yet offer what has only now been asked for.
    QTimer::singleShot(m_page->view().isLive() ? 1s : 0s, this, &DashboardControls::tellIfEmpty);
}

void DashboardControls::tellIfEmpty()
{
    const Dashboard dashboard = Dashboard::looksOf(m_page->view().session());
    QStringList absent = dashboard.plotsAbsentFrom(m_page->view().session().catalogue());
    std::ranges::transform(absent, absent.begin(), &translatedTitle);
    if (absent.isEmpty())
        return;
    const bool isEmpty = dashboard.rule().choose(m_page->view().session().catalogue()).empty();
    m_banners.post(isEmpty ? BannerStack::Tone::Warning : BannerStack::Tone::Info,
                   isEmpty ? tr("None of the counters of “%1” is here; the list on the left says which sources are "
                                "unavailable, and why.")
                                 .arg(translatedTitle(dashboard.name))
                           : tr("Left out of “%1”, for lack of their counters: %2.")
                                 .arg(translatedTitle(dashboard.name), absent.join(", ")),
                   {{tr("Show the Standard"), [this] { switchTo({}); }}}, this);
}

void DashboardControls::edit(DashboardDialog* dialog, Shown shown)
{
    connect(dialog, &QDialog::accepted, m_page,
            [this, dialog, shown, page = m_page] { change(*page, dialog->dashboard(), shown); });
    dialog->open();
}

void DashboardControls::change(SessionPage& page, const Dashboard& dashboard, Shown shown)
{
    const Session& session = page.view().session();
    if (const Dashboard before = Dashboard::of(session); dashboard != before) {
        // Undo needs something to go back to.
        if (!session.attachments().contains(Dashboard::attachmentName))
            page.editor().attach(Dashboard::attachmentName, before.toJson());
        page.editor().applyUndoably({.attachments = {{Dashboard::attachmentName, dashboard.toJson()}}},
                                    tr("Change Dashboard"));
    }
    if (shown == Shown::WhatItNames)
        show(page, dashboard.rule().choose(session.catalogue()));
    else
        show(page, shown == Shown::Standard ? standardSelectionOf(page.view()) : page.shown());
}

void DashboardControls::follow(SessionPage& page, const Dashboard& earlier, const Dashboard& now)
{
    Selection shown = page.shown();
    const Session& session = page.view().session();
    if (!page.view().isLive())
        page.editor().change([&](Session& saved) { now.applyTo(saved); });
    m_colours.choose(now.colours);

    const Catalogue& catalogue = session.catalogue();
    if (now.plots != earlier.plots && !now.plots.empty())
        shown = now.rule().choose(catalogue);
    else if (now.plots != earlier.plots)
        shown = standardSelectionOf(page.view());
    Dashboard news;
    for (const DerivedDefinition& definition : now.derived) {
        if (now.plots == earlier.plots && std::ranges::count(earlier.derived, definition) == 0)
            news.patterns.push_back(definition.id);
    }
    std::ranges::copy_if(now.thresholds, std::back_inserter(news.thresholds),
                         [&](const Threshold& one) { return std::ranges::count(earlier.thresholds, one) == 0; });
    const Selection added = news.rule().choose(catalogue);
    std::ranges::copy(added, std::back_inserter(shown));
    show(page, shown);
    if (!added.empty())
        page.reveal(added.front());
}

void DashboardControls::show(SessionPage& page, Selection shown)
{
    std::erase_if(shown, [&](CounterIndex one) { return isWithdrawn(page.view().session().catalogue()[one]); });
    page.setShown(shown);
    page.redraw();
    if (page.view().isLive())
        emit liveChanged();
}

Dashboard DashboardControls::asOnScreen() const
{
    Dashboard dashboard = Dashboard::of(m_page->view().session());
    dashboard.plots = arrangementOf(m_page->view().queries(), m_page->shown());
    dashboard.patterns.clear();
    return dashboard;
}

void DashboardControls::askAndKeep()
{
    Dashboard dashboard = asOnScreen();
    const QString before = dashboard.name;
    bool isConfirmed = false;
    dashboard.name =
        QInputDialog::getText(m_window, tr("Save Dashboard"), tr("Name"), QLineEdit::Normal, before, &isConfirmed)
            .trimmed();
    if (!isConfirmed || dashboard.name.isEmpty())
        return;
    const QString key = dashboardKeyFor(dashboard.name);
    const QString path = dashboardsFolder() + '/' + key + ".json";
    if (dashboard.name != before && QFileInfo::exists(path) &&
        QMessageBox::question(m_window, tr("Save Dashboard"), tr("Replace your dashboard of that name?")) !=
            QMessageBox::Yes)
        return;
    QDir().mkpath(dashboardsFolder());
    save(dashboard, path, tr("Saved. It is under Dashboard › Show, and “--dashboard %1” starts with it.").arg(key));
    change(*m_page, dashboard, Shown::AsBefore);
}

void DashboardControls::askAndShare()
{
    const Dashboard dashboard = asOnScreen();
    const QString path =
        askWhereToSave(m_window, tr("Share as a File"), QDir::home().filePath(dashboardKeyFor(dashboard.name)),
                       {dashboardFileFilter()});
    if (!path.isEmpty())
        save(dashboard, path, tr("Saved the dashboard to %1.").arg(shownPath(path)));
}

void DashboardControls::save(const Dashboard& dashboard, const QString& path, const QString& goodNews)
{
    try {
        const auto write = [dashboard, path] {
            saveDashboard(dashboard, path, Overwrite::Yes);
            return true;
        };
        if (doBehindDialog(m_window, savingText(path), write).has_value())
            m_banners.post(BannerStack::Tone::Info, goodNews);
    } catch (const Error& error) {
        m_banners.post(BannerStack::Tone::Error, error.message());
    }
}

} // namespace countertop
