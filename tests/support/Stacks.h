#pragma once

#include "acquisition/text/Text.h"
#include "models/analysis/FunctionShares.h"
#include "models/session/ProcessHistory.h"
#include "tests/support/Spans.h"

#include <QJsonArray>

namespace countertop::test {

/// One thread's turn at one stack, which is sampled each millisecond.
struct MadeWork {
    std::string stack; ///< "main;hot"
    Duration begin;
    Duration end;
    std::string thread = "main";
};

/// A name that begins with 0x is that of unnamed code.
inline void giveStacks(Session& session, const std::vector<MadeWork>& works, const std::string& module = "prog",
                       const std::string& build = "b1")
{
    StackListBuilder list;
    for (const MadeWork& work : works) {
        std::vector<StackListBuilder::Call> calls;
        for (const std::string_view name : facts::splitAt(work.stack, ';')) {
            const auto kind = name.starts_with("0x") ? StackFunction::Kind::Unnamed : StackFunction::Kind::Named;
            calls.insert(calls.begin(), list.callOf({std::string(name), module, build, "/home/me/main.c", kind},
                                                    static_cast<std::uint32_t>(10 + name.size())));
        }
        for (Duration time = work.begin + 1ms; time <= work.end; time += 1ms)
            list.add({at(time), 0.001, list.stackOf(calls), list.threadOf(work.thread)});
    }
    const auto track = std::make_shared<StackTrack>();
    track->append(list.take());
    session.setStacks(track);
}

/// The machine's busy seconds, of four CPUs, in each second.
inline void giveBusyTimes(Session& session, const std::vector<double>& busy)
{
    const auto history = std::make_shared<ProcessHistory>();
    for (int second = 0; second < std::ssize(busy); ++second)
        history->add(ProcessSlice{between(second * 1s, (second + 1) * 1s), fromSeconds(busy[second]),
                                  fromSeconds(4 - busy[second])});
    session.setProcesses(history);
}

/// A second at an idle 5 W, one of `hot` at 35 W, and one of `cool` at 15 W.
inline Session sessionWithHotAndCool()
{
    Session session = sessionWithWatts({5, 35, 15});
    giveStacks(session, {{"main;hot", 1s, 2s}, {"main;cool", 2s, 3s, "second"}});
    giveBusyTimes(session, {0, 1, 1});
    return session;
}

inline QJsonObject functionReportOf(const Session& session, TimeRange range = allTime)
{
    return FunctionShares::of(session, range).addedTo({});
}

inline QJsonObject functionNamed(const QJsonObject& report, const QString& name)
{
    for (const auto& function : report["functions"].toArray()) {
        if (function.toObject()["name"] == name)
            return function.toObject();
    }
    return {};
}

/// A figure of its own, or else of its first meter; NaN if there is none.
inline double functionFigure(const QJsonObject& report, const QString& name, const char* figure)
{
    const QJsonObject function = functionNamed(report, name);
    return function[figure].toDouble(function["energy"][0][figure].toDouble(std::nan("")));
}

inline QString functionNotes(const QJsonObject& report)
{
    return report["functions_summary"]["notes"].toVariant().toStringList().join('\n');
}

} // namespace countertop::test
