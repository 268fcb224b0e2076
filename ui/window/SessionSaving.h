#pragma once

#include "models/base/Task.h"

class QWidget;

namespace countertop {

class BannerStack;
class Preferences;
class SessionPage;

/// Saves a page's range, or the changes that its own file would not take, as a new session.
class SessionSaving : public QObject {
    Q_OBJECT

public:
    SessionSaving(QWidget& window, Preferences& preferences, BannerStack& banners);

    /// Once for each page.
    void adopt(SessionPage& page);
    void saveRange(SessionPage& page);
    void saveAnonymousCopy(SessionPage& page);
    /// With savedAs(), and true, unless the user gives up or it fails.
    bool saveAs(SessionPage& page);

    /// If the page has changes that no file holds, asks whether to save them. False means that it is to stay open.
    bool mayClose(SessionPage& page);

signals:
    void openRequested(const QString& path);
    /// All that the page holds is now in that file.
    void savedAs(countertop::SessionPage* page, const QString& path);

private:
    QString askForFile(const SessionPage& page, const QString& title, const QString& suffix);
    /// `done` has the file's name as its %1.
    void saveInBackground(const QString& path, const QString& done, std::function<void()> save);
    QString saveWhole(SessionPage& page);
    void offerToSave(SessionPage& page, const QString& why);

    QWidget& m_window;
    Preferences& m_preferences;
    BannerStack& m_banners;
    TaskQueue m_saver;
};

} // namespace countertop
