#pragma once

#include "models/view/EventDraft.h"

#include <QWidget>

namespace countertop {

/// A control for each of an event's fields. It changes the draft, which must outlive it.
class EventForm : public QWidget {
    Q_OBJECT

public:
    /// Only this machine's processes can be listed; another's id has to be typed.
    EventForm(EventDraft& draft, bool listsProcesses);

    /// After the draft was changed from outside.
    void showDraft();

signals:
    void edited();

private:
    QWidget* makeFlag(const EventField& field);
    QWidget* makeNumber(const EventField& field);
    QWidget* makeProcess(const EventField& field);
    void change(const std::string& key, std::optional<std::int64_t> value);

    EventDraft& m_draft;
    std::vector<std::function<void()>> m_showers;
};

} // namespace countertop
