#pragma once

#include "acquisition/core/ProcessSet.h"
#include "models/live/LiveSession.h"
#include "ui/common/SeriesColours.h"

#include <QActionGroup>
#include <QWidget>

#include <functional>
#include <map>

class QStackedWidget;

namespace countertop {

class ListPage;
class RecordingsPage;
class SessionPage;

/// The rail at the left, and the pages that it chooses among. Plots, sensors and processes are views of the tab in
/// front; the recordings belong to none. A page is built when it is first shown.
class Navigation : public QObject {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Plots, Sensors, Processes, Recordings };

    /// `plots` shows the tab in front.
    Navigation(QWidget* plots, LiveSession& live, SeriesColours& colours,
               std::function<RecordingsPage*()> makeRecordings);

    QWidget* rail() const { return m_rail; }
    QWidget* pages() const;
    QList<QAction*> actions() const { return m_actions.actions(); }

    Page page() const { return m_page; }
    void show(Page page);
    void focusPage();
    /// Null while another kind of page is shown.
    ListPage* listInFront() const;

    /// Null for a comparison, which has only plots.
    void setTab(SessionPage* tab);
    /// Before it is deleted.
    void forgetTab(const QWidget* tab);

signals:
    void pageChanged();
    void plotRequested(const countertop::ProcessSet& processes);

private:
    bool tabHas(Page page) const;
    QWidget* build(Page page);

    QWidget* m_plots;
    LiveSession& m_live;
    SeriesColours& m_colours;
    std::function<RecordingsPage*()> m_makeRecordings;
    QActionGroup m_actions{this};
    QWidget* m_rail;
    QStackedWidget* m_pages;
    std::map<std::pair<const QWidget*, Page>, QWidget*> m_built; ///< By tab.
    SessionPage* m_tab = nullptr;
    Page m_page = Page::Plots;
};

} // namespace countertop
