#include "models/live/BackgroundRuns.h"

#include "models/base/Error.h"
#include "models/live/CommandRunner.h"

#include <QEventLoop>

namespace countertop {

BackgroundRuns::BackgroundRuns(Sampler& sampler, Request request)
    : m_thread(QThread::create([this, &sampler, request = std::move(request)] {
        const Outcome outcome = run(sampler, request);
        QMetaObject::invokeMethod(this, [this, outcome] { emit finished(outcome); });
    }))
{
    m_thread->setObjectName("runs");
    m_thread->start();
}

BackgroundRuns::~BackgroundRuns()
{
    cancel();
    m_thread->wait();
}

BackgroundRuns::Outcome BackgroundRuns::run(Sampler& sampler, const Request& request)
{
    const QString path = request.choosePath();
    SessionMirror file(path, Overwrite::No, request.counters, request.interval);
    CommandRunner runner(request.plan, sampler, request.interval);
    runner.keepUpToDate(file);
    runner.edit({.attachments = request.attachments});

    QEventLoop loop;
    QTimer beat;
    connect(&beat, &QTimer::timeout, &loop, [&] {
        if (m_isCancelled)
            runner.interrupt();
        QMetaObject::invokeMethod(
            this, [this, text = runner.progressText(), share = runner.shareDone()] { emit progressed(text, share); });
    });
    connect(&runner, &CommandRunner::finished, &loop, &QEventLoop::quit);
    beat.start(250ms);
    runner.start();
    loop.exec();

    Outcome outcome{.failure = runner.failure()};
    if (runner.log().runs.empty())
        return outcome;
    try {
        outcome.session = runner.finishedSession(request.counters);
        file.finish(*outcome.session);
        outcome.path = path;
    } catch (const Error& error) {
        outcome.failure << error.message();
    }
    return outcome;
}

} // namespace countertop
