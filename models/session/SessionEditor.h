#pragma once

#include "models/session/SessionEdit.h"

#include <QObject>

namespace countertop {

class TaskQueue;

/// The one way to change a session that is on screen, live or saved. Each change also goes to the session's file.
class SessionEditor : public QObject {
    Q_OBJECT

public:
    /// Keeps all of the edits, or throws Error and keeps none.
    using Store = std::function<void(std::span<const SessionEdit>)>;

    SessionEditor(std::shared_ptr<Session> session, Store store);
    /// For a store that writes a file, and owns all that it touches.
    void storeInBackground();

    const Session& session() const { return *m_session; }

    void apply(const SessionEdit& edit);
    /// `action` is what the menu offers to undo: "Rename".
    void applyUndoably(const SessionEdit& edit, const QString& action);
    /// A null `value` removes it.
    void attach(const QString& name, const QJsonValue& value);
    /// For what is no SessionEdit. The attachments that `work` changes are stored.
    void change(const std::function<void(Session&)>& work);

    void addMarker(const Marker& marker);
    void replaceMarker(const Marker& before, const Marker& after);
    void removeMarkers(const std::vector<Marker>& markers);

    /// Empty if there is nothing to undo, or to redo.
    QString undoAction() const { return m_done.empty() ? QString() : m_done.back().action; }
    QString redoAction() const { return m_undone.empty() ? QString() : m_undone.back().action; }
    void undo() { reverse(m_done, m_undone); }
    void redo() { reverse(m_undone, m_done); }

    /// Whether some changes are in memory alone. They are tried again with each further one.
    bool hasUnstored() const { return !m_unstored.empty() || isStoring(); }
    /// Whether the store has yet to say if it keeps them.
    bool isStoring() const { return !m_storing.empty(); }
    /// They have been saved elsewhere, or given up.
    void forgetUnstored() { m_unstored.clear(); }

signals:
    void changed();
    /// The store has kept, after all or after a while, all that was unstored.
    void stored();
    void storeFailed(const QString& why);

private:
    struct Step {
        QString action;
        SessionEdit wayBack;
    };

    void reverse(std::vector<Step>& from, std::vector<Step>& to);
    void store(const SessionEdit& edit);
    void storeUnstored();
    void finishStoring(const QString& error);

    std::shared_ptr<Session> m_session;
    Store m_store;
    TaskQueue* m_tasks = nullptr;
    std::vector<SessionEdit> m_storing;
    std::vector<SessionEdit> m_unstored;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
};

} // namespace countertop
