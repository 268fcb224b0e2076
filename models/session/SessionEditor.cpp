#include "models/session/SessionEditor.h"

#include "models/base/Error.h"
#include "models/base/Task.h"

namespace countertop {

SessionEditor::SessionEditor(std::shared_ptr<Session> session, Store store)
    : m_session(std::move(session))
    , m_store(std::move(store))
{
}

void SessionEditor::storeInBackground()
{
    m_tasks = new TaskQueue(this);
}

void SessionEditor::apply(const SessionEdit& edit)
{
    edit.applyTo(*m_session);
    store(edit);
    emit changed();
}

void SessionEditor::applyUndoably(const SessionEdit& edit, const QString& action)
{
    m_done.push_back({action, edit.inverseOn(*m_session)});
    m_undone.clear();
    apply(edit);
}

void SessionEditor::attach(const QString& name, const QJsonValue& value)
{
    change([&](Session& session) { session.attach(name, value); });
}

void SessionEditor::change(const std::function<void(Session&)>& work)
{
    const QJsonObject before = m_session->attachments();
    work(*m_session);
    const SessionEdit edit{.attachments = attachmentChanges(before, m_session->attachments())};
    if (!edit.attachments.isEmpty())
        store(edit);
    emit changed();
}

void SessionEditor::addMarker(const Marker& marker)
{
    applyUndoably({.added = {marker}}, marker.isRange() ? tr("Name Range") : tr("Add Marker"));
}

void SessionEditor::replaceMarker(const Marker& before, const Marker& after)
{
    if (before != after)
        applyUndoably({.removed = {before}, .added = {after}}, before.text == after.text ? tr("Move") : tr("Rename"));
}

void SessionEditor::removeMarkers(const std::vector<Marker>& markers)
{
    if (!markers.empty())
        applyUndoably({.removed = markers}, tr("Delete"));
}

void SessionEditor::reverse(std::vector<Step>& from, std::vector<Step>& to)
{
    if (from.empty())
        return;
    const Step step = std::move(from.back());
    from.pop_back();
    to.push_back({step.action, step.wayBack.inverseOn(*m_session)});
    apply(step.wayBack);
}

void SessionEditor::store(const SessionEdit& edit)
{
    m_unstored.push_back(edit);
    if (!isStoring())
        storeUnstored();
}

void SessionEditor::storeUnstored()
{
    m_storing = std::exchange(m_unstored, {});
    if (m_tasks != nullptr) {
        m_tasks->run([store = m_store, edits = m_storing] { store(edits); },
                     [this](const Task<void>& task) { finishStoring(task.error()); });
        return;
    }
    try {
        m_store(m_storing);
    } catch (const Error& error) {
        finishStoring(error.message());
        return;
    }
    finishStoring({});
}

void SessionEditor::finishStoring(const QString& error)
{
    const std::vector<SessionEdit> tried = std::exchange(m_storing, {});
    if (!error.isEmpty()) {
        m_unstored.insert(m_unstored.begin(), tried.begin(), tried.end());
        emit storeFailed(error);
    } else if (!m_unstored.empty()) {
        storeUnstored();
    } else {
        emit stored();
    }
}

} // namespace countertop
