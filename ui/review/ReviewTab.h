#pragma once

#include "models/base/Task.h"
#include "models/session/Session.h"

#include <QWidget>

class QAbstractItemModel;
class QTableView;

namespace countertop {

/// What the review panel is about.
struct ReviewSubject {
    Session session;    ///< A snapshot. Each thread needs a copy of its own.
    Selection counters; ///< The ticked ones, in the order of the plots.
    TimeRange range;    ///< The selected range, or else what is in view.
};

/// One tab of the review panel.
class ReviewTab : public QWidget {
    Q_OBJECT

public:
    /// Called while the tab is in front, whenever its subject has changed. Slow work goes through compute().
    virtual void review(const ReviewSubject& subject) = 0;

    /// Rows of cells for the clipboard; see models/base/Spreadsheet.h.
    virtual QString spreadsheet() const = 0;

    /// Stores what the user is in the middle of typing.
    virtual void finishEditing() {}

    bool isBusy() const { return m_tasks.isBusy(); }
    void cancel() { m_tasks.cancelAll(); }

signals:
    /// review() is to be called again.
    void optionsChanged();
    void computed();

protected:
    /// In the background, and in place of what is under way. `work` gets a std::stop_token, and `done` its result.
    template <typename Work, typename Done>
    void compute(Work work, Done done)
    {
        cancel();
        m_tasks.start([work = std::move(work)](Progress& progress) { return work(progress.stopToken()); },
                      [this, done = std::move(done)](const auto& task) {
                          if (task.error().isEmpty())
                              done(task.result());
                          emit computed();
                      });
    }

private:
    TaskQueue m_tasks;
};

} // namespace countertop
