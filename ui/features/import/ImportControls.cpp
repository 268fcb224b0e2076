#include "ui/features/import/ImportControls.h"

#include "models/import/TraceFile.h"
#include "models/live/LiveSession.h"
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

std::vector<OpenLog> withLog(std::vector<OpenLog> logs, std::size_t place, OpenLog log)
{
    logs.at(place) = std::move(log);
    return logs;
}

} // namespace

ImportControls::ImportControls(QWidget& window, LiveSession& live, Preferences& preferences, BannerStack& banners,
                               ShowDocument showDocument)
    : QObject(&window)
    , m_window(window)
    , m_live(live)
    , m_preferences(preferences)
    , m_banners(banners)
    , m_showDocument(std::move(showDocument))
    , m_bar(new LogBar)
    , m_progress(new ProgressStrip)
{
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        m_progress->showProgress(tr("Reading %1").arg(m_namesBeingRead.value(0, m_page->document().title())),
                                 watchedTasks().progress());
        watchProgress();
    });
    connect(m_progress, &ProgressStrip::cancelled, this, [this] {
        m_tasks.cancelAll();
        m_namesBeingRead.clear();
        m_page->document().stopReading();
        showBar();
    });
    connect(m_bar, &LogBar::offsetChanged, this, &ImportControls::setOffset);
    connect(m_bar, &LogBar::settingsRequested, this, &ImportControls::askForSettings);
    connect(m_bar, &LogBar::mergeRequested, this, &ImportControls::askToMerge);
    connect(m_bar, &LogBar::saveRequested, this, &ImportControls::saveRequested);
    connect(m_bar, &LogBar::followRequested, this, [this] {
        const OpenLog log = m_page->document().logs().front();
        follow(log.path, log.options);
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
    connect(&page.editor(), &SessionEditor::storeFailed, this, &ImportControls::showBar, Qt::UniqueConnection);
    showBar();
}

void ImportControls::open(const QStringList& paths, const ImportOptions& options)
{
    settle(logsAt(paths, options), 0, [this](Logs logs) { readEach(std::move(logs), {}); });
}

void ImportControls::merge(const QStringList& paths)
{
    settle(logsAt(paths), 0, [this](const Logs& logs) { showTogether(logs); });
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

/// `then` gets null after a failure.
void ImportControls::read(const Logs& logs, const std::function<void(const ReadLogs*)>& then)
{
    m_namesBeingRead << namesOfFiles(pathsOf(logs));
    m_tasks.start(std::bind_front(&readLogs, logs), [this, logs, then](const Task<ReadLogs>& task) {
        m_namesBeingRead.removeFirst();
        doAfterDialogs(*this, [this, task, logs, then] {
            then(resultOf(task, logs));
            showBar();
        });
    });
    watchProgress();
}

/// Null after a failure, which it tells of.
const ReadLogs* ImportControls::resultOf(const Task<ReadLogs>& task, const Logs& logs)
{
    const QString error = task.error();
    std::vector<BannerButton> buttons;
    try {
        return &task.result();
    } catch (const UnreadableLog& unreadable) {
        const std::size_t place = unreadable.place();
        const auto retry = [this, logs, place](const std::optional<OpenLog>& answer) {
            if (answer)
                showTogether(withLog(logs, place, *answer));
        };
        // A message that names an option is about something that the user can settle.
        if (withoutFlags(error) != error)
            buttons.push_back(
                {tr("Columns and Time…"), [this, log = logs[place], error, retry] { ask(log, error, retry); }});
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): its message is all that there is to it
    }
    m_banners.post(BannerStack::Tone::Error, withoutFlags(error), buttons);
    return nullptr;
}

void ImportControls::readEach(Logs unread, const Logs& done)
{
    if (!unread.empty()) {
        const OpenLog first = unread.front();
        unread.erase(unread.begin());
        read({first}, [this, unread, done](const ReadLogs* one) {
            Logs more = done;
            if (one != nullptr)
                more.push_back(one->logs.front());
            readEach(unread, more);
        });
    } else if (areOfOneRun(done)) {
        m_banners.post(BannerStack::Tone::Info, tr("These logs overlap in time, so they share one timeline."),
                       {{tr("Open Each by Itself"), [this, done] { showEach(done); }}});
        showTogether(done);
    } else {
        showEach(done);
        const BannerButton compare{tr("Compare"), [this] { emit comparisonRequested(); }};
        if (areRivals(done)) {
            m_banners.post(BannerStack::Tone::Info, tr("These logs are of different runs, and each has a tab."),
                           {compare});
        } else if (done.size() > 1) {
            m_banners.post(BannerStack::Tone::Info,
                           tr("Each log has a tab. If they are of one run, they can share one."),
                           {compare, {tr("Merge"), [this, done] { showTogether(done); }}});
        }
    }
}

void ImportControls::showEach(const Logs& logs)
{
    for (const OpenLog& log : logs) {
        if (log.imported)
            m_showDocument(std::make_unique<Document>(ReadLogs{{log}, *log.imported}));
    }
}

void ImportControls::showTogether(const Logs& logs, const std::optional<LogEdits>& edits)
{
    read(logs, [this, edits](const ReadLogs* all) {
        if (all != nullptr)
            m_showDocument(std::make_unique<Document>(*all, edits));
    });
}

void ImportControls::readAgain(SessionPage& page, const Logs& logs, bool keepsWallClock)
{
    page.document().readAgain(logs, keepsWallClock, [this, &page, logs](const Task<ReadLogs>& task) {
        doAfterDialogs(page, [this, &page, task, logs] {
            if (!page.document().awaits(task))
                return;
            if (resultOf(task, logs) != nullptr)
                page.replaceLogs();
            else
                page.document().stopReading();
            showBar();
        });
    });
    watchProgress();
}

void ImportControls::setOffset(Duration offset)
{
    Logs logs = m_page->document().logs();
    if (logs.empty())
        return;
    logs.at(m_bar->chosen()).offset = offset;
    readAgain(*m_page, logs, true);
}

void ImportControls::askForSettings()
{
    const Logs logs = m_page->document().logs();
    const std::size_t chosen = m_bar->chosen();
    ask(logs.at(chosen), {}, [this, page = m_page, logs, chosen](const std::optional<OpenLog>& answer) {
        if (answer && page != nullptr)
            readAgain(*page, withLog(logs, chosen, *answer), false);
    });
}

void ImportControls::askToMerge()
{
    const Logs more = logsAt(askWhatToOpen(&m_window, m_preferences));
    if (more.empty())
        return;
    Logs logs = m_page->document().logs();
    logs.insert(logs.end(), more.begin(), more.end());
    settle(std::move(logs), 0,
           [this, edits = m_page->document().logEdits()](const Logs& all) { showTogether(all, edits); });
}

void ImportControls::follow(const QString& path, const ImportOptions& options)
{
    const QString name = QFileInfo(path).fileName();
    const std::optional<bool> isNoLog = doBehindDialog(&m_window, readingText(path), [path] {
        return QFileInfo(path).size() > 0 && (!isLogFile(path) || !traceFormatOf(path).isEmpty());
    });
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
            m_banners.postOnLiveTab(BannerStack::Tone::Error, withoutFlags(why), {}, this);
        });
    }
    m_stopFollowing->setVisible(true);
    m_banners.postOnLiveTab(BannerStack::Tone::Info,
                            tr("Following %1: its rows appear here as they are written.").arg(name),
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

/// Those of the logs that have no tab yet, or else of the tab in front.
const TaskQueue& ImportControls::watchedTasks() const
{
    return m_tasks.isBusy() ? m_tasks : m_page->document().tasks();
}

void ImportControls::watchProgress()
{
    if (!watchedTasks().isBusy()) {
        m_progressTimer.stop();
        m_progress->hide();
    } else if (!m_progressTimer.isActive()) {
        m_progressTimer.start(importProgressPeriod);
    }
}

void ImportControls::setBarAllowed(bool isAllowed)
{
    if (std::exchange(m_isBarAllowed, isAllowed) != isAllowed)
        showBar();
}

void ImportControls::showBar()
{
    Document& document = m_page->document();
    m_bar->showLogs(m_isBarAllowed ? std::span(document.logs()) : std::span<const OpenLog>(), document.faults());
    m_bar->showUnsaved(!document.logs().empty() && document.editor().hasUnstored());
    watchProgress();
}

} // namespace countertop
