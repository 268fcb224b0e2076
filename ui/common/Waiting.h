#pragma once

#include "models/base/Task.h"

#include <optional>

class QWidget;

namespace countertop {

/// For the rare step that cannot go on without the disk. The window keeps drawing behind a dialog with `text`. Returns
/// false if the user gives up.
bool waitBehindDialog(QWidget* parent, const QString& text, const std::function<bool()>& isDone);

/// Does `work` in the background, and shows that dialog if it takes long. Gives its result or throws what it threw;
/// nothing if the user gives up, though the work goes on.
template <typename Work>
auto doBehindDialog(QWidget* parent, const QString& text, Work work) -> std::optional<decltype(work())>
{
    TaskQueue queue;
    const auto task = queue.start(std::move(work));
    task.waitFor(TaskQueue::timeout);
    return waitBehindDialog(parent, text, [&] { return task.isFinished(); }) ? std::optional(task.result())
                                                                             : std::nullopt;
}

/// For a result that would change the tabs. Whoever has opened a dialog counts on them being the same afterwards.
void doAfterDialogs(QObject& context, const std::function<void()>& act);

/// What to say meanwhile.
QString readingText(const QString& path);
QString savingText(const QString& path);

} // namespace countertop
