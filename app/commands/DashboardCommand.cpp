#include "app/commands/Command.h"
#include "app/console/Platform.h"
#include "app/options/LogOptions.h"
#include "app/options/ProcessFlags.h"
#include "app/options/SamplingOptions.h"
#include "models/base/Error.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/StreamFile.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QFileInfo>
#include <QFontDatabase>

#include <thread>

namespace countertop {
namespace {

struct DashboardRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::DashboardRequest)

public:
    SamplingOptions sampling;
    LogOptions logs;
    ProcessFlags processes;
    std::vector<std::string> files;

    int run() const
    {
        for (const std::string& file : files)
            checkFile(pathArgument(file));

        // Listing the fonts takes as long as finding the sensors, and needs none of them.
        const std::jthread fonts([] { QFontDatabase::families(); });
        // Sampling starts before the window is built, so that its first frame has something to show.
        LiveSession live(sampling.hardware(), sampling.interval());
        sampling.sources.connect(live.links(), QObject(), true);
        passOnWishes(live.sampler(), sampling.counters.wishes());
        const bool remembers = sampling.sources.isThisMachine() && !sampling.counters.isGiven() &&
                               sampling.counters.dashboard() == Dashboard();
        sampling.counters.checkDerived(*live.sampler().catalogue());
        if (const Dashboard first = remembers ? Preferences().dashboard() : sampling.counters.dashboard();
            first != Dashboard())
            live.editor()->attach(Dashboard::attachmentName, first.toJson());
        live.fetch();
        SelectionRule rule = remembers ? Preferences().selectionRule() : sampling.counters.rule();
        live.select(sampling.counters.select(live.session().catalogue(), rule));
        // A machine that is connected later shows something, whatever the options name.
        rule.takesDefaults = true;
        live.setRule(rule);
        if (!hasDisplay())
            throw Error(tr("There is no display for the window; set DISPLAY, or use 'countertop %1'.")
                            .arg(files.empty() ? "record" : "report"));

        processes.applyTo(live.sampler(), {},
                          processes.isGiven() ? !processes.isOff() : Preferences().notesProcesses());

        using enum MainWindow::Subject;
        const MainWindow::Subject local = remembers ? ThisMachine : ThisMachineWithGivenCounters;
        MainWindow window(live, sampling.sources.isThisMachine() ? local : Another);
        QStringList paths;
        std::ranges::transform(files, std::back_inserter(paths), &pathArgument);
        window.openFiles(paths, logs.value());
        window.show();
        live.releaseStreams();
        // It may be hidden in the tray, where Qt neither closes it nor takes it for the last one.
        QObject::connect(&window, &MainWindow::closed, qApp, &QApplication::quit, Qt::QueuedConnection);
        onStopSignal(window, [&window] {
            QApplication::closeAllWindows();
            if (window.isHidden())
                window.close();
        });
        return QApplication::exec();
    }

    void checkFile(const QString& path) const
    {
        if (!QFileInfo::exists(path) && !path.contains('.') && QFileInfo(path).fileName() == path)
            throw UsageError(tr("'%1' is neither a command nor a file; see 'countertop --help'.").arg(path));
        // The window tells what is wrong with a file, since a desktop's launcher has no terminal.
        if (hasDisplay())
            return;
        if (isStreamFile(path))
            return;
        if (!isLogFile(path))
            SessionFormat::check(path);
        else if (const LogPreview preview = previewLog(path, logs.value()); preview.formatName.isEmpty())
            throw Error(preview.problem);
    }
};

} // namespace

Command addDashboardCommand(CLI::App& program)
{
    const auto dashboard = std::make_shared<DashboardRequest>();
    program
        .add_option("FILE", dashboard->files,
                    "Sessions, saved streams or other tools' logs, to review beside the live view")
        ->type_name("");
    dashboard->sampling.addTo(program);
    dashboard->logs.addTo(program);
    dashboard->processes.addTo(program);
    return {&program, Command::Needs::Display, [dashboard](const QStringList&) { return dashboard->run(); }};
}

} // namespace countertop
