#include "ui/features/import/ImportControls.h"

#include "models/live/LiveSession.h"
#include "models/session/SessionFetcher.h"
#include "models/storage/SessionWriter.h"
#include "ui/common/BannerStack.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Preferences.h"
#include "ui/common/Waiting.h"
#include "ui/features/import/LogBar.h"
#include "ui/features/import/LogDialog.h"
#include "ui/page/SessionPage.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>

#include <set>

namespace countertop {
namespace {

// Most logs are read before the eye could take in a bar.
constexpr auto importProgressPeriod = 200ms;

std::vector<OpenLog> logsAt(const QStringList& paths, const ImportOptions& options = {})
{
    std::vector<OpenLog> logs;
    logs.reserve(paths.size());
    for (const QString& path : paths)
        logs.push_back({QFileInfo(path).absoluteFilePath(), options});
    return logs;
}

QString namesOfLogs(const std::vector<OpenLog>& logs)
{
    QStringList names;
    for (const OpenLog& log : logs)
        names << QFileInfo(log.path).fileName();
    return (names.size() > 3 ? names.mid(0, 2) << "…" : names).join(" + ");
}

} // namespace

ImportControls::ImportControls(QWidget& window, LiveSession& live, Preferences& preferences, BannerStack& banners,
                               ShowPage showPage)
    : QObject(&window)
    , m_window(window)
    , m_live(live)
    , m_preferences(preferences)
    , m_banners(banners)
    , m_showPage(std::move(showPage))
    , m_bar(new LogBar)
    , m_progress(new ProgressStrip)
{
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progress->showProgress(m_queue.title(), m_queue.share()); });
    connect(&m_queue, &ImportQueue::busyChanged, this, [this] {
        if (m_queue.isBusy()) {
            m_progressTimer.start(importProgressPeriod);
            return;
        }
        m_progressTimer.stop();
        m_progress->hide();
        applyWishedOffsets();
    });
    connect(m_progress, &ProgressStrip::cancelled, this, [this] {
        for (auto& [page, tab] : m_tabs)
            tab.wishedOffsets.clear();
        m_queue.cancelAll();
        showBar();
    });
    connect(m_bar, &LogBar::offsetChanged, this, &ImportControls::wishOffset);
    connect(m_bar, &LogBar::settingsRequested, this, &ImportControls::askForSettings);
    connect(m_bar, &LogBar::mergeRequested, this, &ImportControls::askToMerge);
    connect(m_bar, &LogBar::saveRequested, this, &ImportControls::save);
    connect(m_bar, &LogBar::followRequested, this, [this] {
        if (const Tab* tab = currentTab())
            follow(tab->logs.front().path, tab->logs.front().options);
    });
}

void ImportControls::addBarsTo(QBoxLayout& rows) const
{
    rows.addWidget(m_progress);
    rows.addWidget(m_bar);
}

void ImportControls::fill(QMenu& menu)
{
    menu.addAction(tr("&Merge Logs of One Run…"), this, [this] { merge(askWhatToOpen(&m_window, m_preferences)); });
    menu.addAction(tr("Fo&llow a Growing Log…"), this, [this] {
        for (const QString& path : askWhatToOpen(&m_window, m_preferences)) {
            settle(logsAt({path}), 0, [this](const Logs& logs) { follow(logs.front().path, logs.front().options); });
        }
    });
    m_stopFollowing = menu.addAction(tr("Stop Followi&ng"), this, &ImportControls::stopFollowing);
    m_stopFollowing->setVisible(false);
}

void ImportControls::setPage(SessionPage& page)
{
    m_page = &page;
    showBar();
    applyWishedOffsets();
}

void ImportControls::open(const QStringList& paths, const ImportOptions& options)
{
    settle(logsAt(paths, options), 0, [this](Logs logs) { readEach(std::move(logs), {}); });
}

void ImportControls::merge(const QStringList& paths)
{
    settle(logsAt(paths), 0, [this](Logs logs) { showTogether(std::move(logs)); });
}

/// Asks about each table that is unknown or ambiguous, and leaves out those that the user gives up.
void ImportControls::settle(Logs logs, std::size_t next, const std::function<void(Logs)>& then)
{
    for (; next < logs.size(); ++next) {
        if (logs[next].imported)
            continue;
        const std::optional<bool> isDoubtful =
            doBehindDialog(&m_window, readingText(logs[next].path), [log = logs[next]] {
                const LogPreview preview = isLogFile(log.path) ? previewLog(log.path, log.options) : LogPreview();
                return !preview.table.columns.empty() && (preview.isPlainTable || !preview.problem.isEmpty());
            });
        if (!isDoubtful.has_value())
            return;
        if (!*isDoubtful)
            continue;
        ask(logs[next], {}, [this, logs, next, then](const std::optional<OpenLog>& answer) {
            Logs settled = logs;
            if (answer)
                settled[next] = *answer;
            else
                settled.erase(settled.begin() + static_cast<std::ptrdiff_t>(next));
            settle(std::move(settled), answer ? next + 1 : next, then);
        });
        return;
    }
    if (!logs.empty())
        then(std::move(logs));
}

void ImportControls::ask(const OpenLog& log, const QString& problem,
                         const std::function<void(std::optional<OpenLog>)>& then)
{
    auto* dialog = new LogDialog(log.path, log.options, problem, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [dialog, path = log.path, offset = log.offset, then](int result) {
        then(result == QDialog::Accepted ? std::optional(OpenLog{path, dialog->options(), offset}) : std::nullopt);
    });
    // The window may not be on screen yet.
    QTimer::singleShot(0, dialog, [dialog] { dialog->open(); });
}

void ImportControls::read(Logs logs, const std::function<void(Logs, Imported)>& then,
                          const std::function<void()>& otherwise)
{
    const auto shared = std::make_shared<Logs>(std::move(logs));
    const auto result = std::make_shared<std::optional<Imported>>();
    const auto done = [this, shared, result, then, otherwise](const QString& error) {
        if (const std::optional<Imported>& imported = *result) {
            doAfterDialogs(*this, [shared, imported = *imported, then] { then(*shared, imported); });
            return;
        }
        std::vector<BannerButton> buttons;
        // A message that names an option is about something that the user can settle.
        const auto culprit = std::ranges::find_if(*shared, [](const OpenLog& log) { return !log.imported; });
        if (culprit != shared->end() && withoutFlags(error) != error) {
            const auto retry = [this, shared, index = culprit - shared->begin()](const std::optional<OpenLog>& log) {
                if (log) {
                    (*shared)[index] = *log;
                    showTogether(*shared);
                }
            };
            buttons.push_back(
                {tr("Columns and Time…"), [this, log = *culprit, error, retry] { ask(log, error, retry); }});
        }
        m_banners.post(BannerStack::Tone::Error, withoutFlags(error), buttons);
        if (otherwise)
            otherwise();
    };
    m_queue.add({tr("Reading %1").arg(namesOfLogs(*shared)),
                 [shared, result](const ImportProgress& progress) { *result = importTogether(*shared, progress); },
                 done});
}

void ImportControls::readEach(Logs unread, Logs done)
{
    if (!unread.empty()) {
        const OpenLog first = unread.front();
        unread.erase(unread.begin());
        read(
            {first},
            [this, unread, done](const Logs& one, const Imported&) {
                Logs more = done;
                more.push_back(one.front());
                readEach(unread, std::move(more));
            },
            [this, unread, done] { readEach(unread, done); });
    } else if (areOfOneRun(done)) {
        m_banners.post(BannerStack::Tone::Info, tr("These logs overlap in time, so they share one timeline."),
                       {{tr("Open Each by Itself"), [this, done] { showEach(done); }}});
        showTogether(std::move(done));
    } else {
        showEach(done);
        if (done.size() > 1) {
            m_banners.post(BannerStack::Tone::Info,
                           tr("Each log has a tab. If they are of one run, they can share one."),
                           {{tr("Merge"), [this, done] { showTogether(done); }}});
        }
    }
}

void ImportControls::showEach(const Logs& logs)
{
    for (const OpenLog& log : logs) {
        if (log.imported)
            showNew({log}, *log.imported);
    }
}

void ImportControls::showTogether(Logs logs, const CarryOver& carry)
{
    read(std::move(logs),
         [this, carry](Logs all, Imported imported) { showNew(std::move(all), std::move(imported), carry); });
}

void ImportControls::showNew(Logs logs, Imported imported, const CarryOver& carry)
{
    // The bar tells of the faults, in the window's words.
    const auto shown = std::make_shared<SavedSession>(SavedSession{imported.saved.session, imported.saved.state});
    if (carry)
        carry(shown->session);
    SessionPage* page = m_showPage(shown, logs.size() == 1 ? logs.front().path : QString(), namesOfLogs(logs));
    if (page == nullptr)
        return;
    m_tabs.insert_or_assign(page,
                            Tab{std::move(logs), shown, std::move(imported.saved.session), imported.saved.faults});
    // No edit goes into a log. The bar says so beside its own button to save, in place of a banner with a second one.
    disconnect(&page->editor(), &SessionEditor::storeFailed, page, nullptr);
    connect(&page->editor(), &SessionEditor::storeFailed, this, &ImportControls::showBar);
    connect(page, &QObject::destroyed, this, [this](const QObject* gone) { m_tabs.erase(gone); });
    showBar();
}

void ImportControls::readAgain(const QPointer<SessionPage>& page, Logs logs, bool keepsWallClock)
{
    read(
        std::move(logs),
        [this, page, keepsWallClock](Logs all, Imported imported) {
            if (page != nullptr)
                replace(*page, std::move(all), std::move(imported), keepsWallClock);
        },
        [this] { showBar(); });
}

void ImportControls::replace(SessionPage& page, Logs logs, Imported imported, bool keepsWallClock)
{
    Tab& tab = m_tabs.at(&page);
    const Session before = tab.shown->session;
    Session anew = imported.saved.session;
    carryEditsOver(tab.pristine, before, anew, keepsWallClock);

    // What was ticked stays so, and what is new is shown as in a new tab.
    std::set<CounterId> ticked;
    for (const CounterIndex counter : page.shown())
        ticked.insert(before.catalogue()[counter].id);
    const Selection usual = initiallyShown(anew);
    Selection shown = anew.catalogue().all();
    std::erase_if(shown, [&](CounterIndex one) {
        const CounterId& id = anew.catalogue()[one].id;
        return before.catalogue().find(id) ? !ticked.contains(id) : std::ranges::count(usual, one) == 0;
    });
    const TimeRange view = page.view().range();
    const Duration shift = anew.start().time - before.start().time + (before.start().wallTime - anew.start().wallTime);

    page.setShown({});
    page.view().select({});
    tab.shown->session = std::move(anew);
    SessionFetcher::forgetAnswersOf(tab.shown->session);
    page.setShown(shown);
    if (keepsWallClock && !view.contains(before.range()))
        page.view().show({view.begin + shift, view.end + shift});
    else
        page.view().fitAll();
    page.redraw();
    page.editor().change([](Session&) {});

    tab.logs = std::move(logs);
    tab.pristine = std::move(imported.saved.session);
    tab.notes = imported.saved.faults;
    showBar();
}

/// Offsets may be typed faster than logs are merged.
void ImportControls::wishOffset(Duration offset)
{
    Tab* tab = currentTab();
    if (tab == nullptr)
        return;
    tab->wishedOffsets[m_bar->chosen()] = offset;
    applyWishedOffsets();
}

ImportControls::Logs ImportControls::withWishedOffsets(const Tab& tab)
{
    Logs logs = tab.logs;
    for (const auto& [log, offset] : tab.wishedOffsets)
        logs.at(log).offset = offset;
    return logs;
}

void ImportControls::applyWishedOffsets()
{
    Tab* tab = currentTab();
    if (tab == nullptr || tab->wishedOffsets.empty() || m_queue.isBusy())
        return;
    Logs logs = withWishedOffsets(*tab);
    tab->wishedOffsets.clear();
    readAgain(m_page, std::move(logs), true);
}

void ImportControls::askForSettings()
{
    const Tab* tab = currentTab();
    if (tab == nullptr)
        return;
    const std::size_t chosen = m_bar->chosen();
    ask(tab->logs.at(chosen), {},
        [this, page = m_page, logs = tab->logs, chosen](const std::optional<OpenLog>& answer) {
            if (!answer)
                return;
            Logs changed = logs;
            changed[chosen] = *answer;
            readAgain(page, std::move(changed), false);
        });
}

void ImportControls::askToMerge()
{
    const Logs more = logsAt(askWhatToOpen(&m_window, m_preferences));
    const Tab* tab = currentTab();
    if (tab == nullptr || more.empty())
        return;
    Logs logs = tab->logs;
    logs.insert(logs.end(), more.begin(), more.end());
    const CarryOver carry = [pristine = tab->pristine, edited = tab->shown->session](Session& merged) {
        carryEditsOver(pristine, edited, merged, true);
    };
    settle(std::move(logs), 0, [this, carry](Logs all) { showTogether(std::move(all), carry); });
}

void ImportControls::save()
{
    const Tab* tab = currentTab();
    if (tab == nullptr)
        return;
    const Session session = tab->shown->session;
    const QFileInfo log(tab->logs.front().path);
    const QPointer<SessionPage> page = m_page;
    const QString path = askWhereToSave(&m_window, tr("Save as a Session"), log.dir().filePath(log.completeBaseName()),
                                        {sessionFileFilter()});
    if (path.isEmpty())
        return;
    if (std::ranges::any_of(tab->logs, [&](const OpenLog& one) { return QFileInfo(one.path) == QFileInfo(path); })) {
        m_banners.post(BannerStack::Tone::Error, tr("%1 is being read; choose another name.").arg(shownPath(path)));
        return;
    }
    const auto write = [session, path](const ImportProgress&) {
        SessionWriter::save(session, path, Overwrite::Yes, session.catalogue().all());
    };
    m_queue.add(
        {tr("Saving %1").arg(QFileInfo(path).fileName()), write, [this, page, path, session](const QString& error) {
             if (!error.isEmpty()) {
                 m_banners.post(BannerStack::Tone::Error, error);
                 return;
             }
             m_banners.post(BannerStack::Tone::Info, tr("Saved the session to %1.").arg(shownPath(path)));
             if (page != nullptr && page->view().session().attachments() == session.attachments() &&
                 std::ranges::equal(page->view().session().markers(), session.markers())) {
                 page->editor().forgetUnstored();
                 emit savedAs(page, path);
             }
         }});
}

void ImportControls::follow(const QString& path, const ImportOptions& options)
{
    const QString name = QFileInfo(path).fileName();
    const std::optional<bool> isNoLog =
        doBehindDialog(&m_window, readingText(path), [path] { return QFileInfo(path).size() > 0 && !isLogFile(path); });
    if (!isNoLog.has_value())
        return;
    if (*isNoLog) {
        m_banners.post(BannerStack::Tone::Error,
                       tr("%1 is no other tool's log, so it cannot be followed; open it instead.").arg(name));
        return;
    }
    if (std::ranges::none_of(m_followers, [&](const auto& one) { return one->path() == path; })) {
        // A tool's counters go on from an earlier log of it, and cannot take the same time twice.
        const Timestamp since = std::max(m_live.session().range().begin, m_followedUntil);
        const LogFollower* follower =
            m_followers.emplace_back(std::make_unique<LogFollower>(m_live.sampler(), path, options, since)).get();
        connect(follower, &LogFollower::failed, this, [this, follower](const QString& why) {
            std::erase_if(m_followers, [=](const auto& one) { return one.get() == follower; });
            m_followedUntil = BootClock::now();
            m_stopFollowing->setVisible(!m_followers.empty());
            m_banners.post(BannerStack::Tone::Error, withoutFlags(why), {}, this);
        });
    }
    m_stopFollowing->setVisible(true);
    m_banners.post(BannerStack::Tone::Info, tr("Following %1: its rows appear here as they are written.").arg(name),
                   {{tr("Stop Following"), [this] { stopFollowing(); }}}, this);
    emit followingStarted();
}

void ImportControls::stopFollowing()
{
    m_followers.clear();
    m_followedUntil = BootClock::now();
    m_stopFollowing->setVisible(false);
    m_banners.withdraw(this);
}

void ImportControls::showBar()
{
    const Tab* tab = currentTab();
    if (tab == nullptr)
        m_bar->showLogs({}, {});
    else
        m_bar->showLogs(withWishedOffsets(*tab), tab->notes);
    m_bar->showUnsaved(tab != nullptr && m_page->editor().hasUnstored());
}

ImportControls::Tab* ImportControls::currentTab()
{
    const auto tab = m_tabs.find(m_page.data());
    return tab == m_tabs.end() ? nullptr : &tab->second;
}

} // namespace countertop
