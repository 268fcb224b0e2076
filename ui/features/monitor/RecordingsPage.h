#pragma once

#include "models/view/RecordingListModel.h"
#include "ui/common/BannerStack.h"
#include "ui/common/Preferences.h"
#include "ui/features/monitor/ListPage.h"

#include <QTimer>

class QTableView;

namespace countertop {

/// The library: the sessions in the folder for recordings, and those that were opened lately.
class RecordingsPage : public ListPage {
    Q_OBJECT

public:
    /// Has the window let go of a file; returns false if the user would rather keep it open.
    using Release = std::function<bool(const QString& path)>;

    RecordingsPage(Preferences& preferences, BannerStack& banners, Release release);

    QString hint() const override;
    void refresh();

signals:
    void openRequested(const QStringList& paths);
    /// The oldest first.
    void comparisonRequested(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setUpTable();
    void addCommand(const QString& text, const QKeySequence& keys, int fewest, int most, void (RecordingsPage::*act)());
    void showState();
    QStringList chosenPaths() const;
    void open();
    void compare();
    void rename();
    void trash();

    struct Command {
        QAction* action;
        QPushButton* button;
        int fewest; ///< Of the chosen recordings.
        int most;
    };

    Preferences& m_preferences;
    BannerStack& m_banners;
    Release m_release;
    RecordingListModel* m_model;
    QTableView* m_table = nullptr;
    std::vector<Command> m_commands;
    QTimer m_timer;
    TaskQueue m_changes;
};

} // namespace countertop
