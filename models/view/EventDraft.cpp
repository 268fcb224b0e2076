#include "models/view/EventDraft.h"

#include <QStringList>

namespace countertop {

EventDraft::EventDraft(CounterId event, std::vector<EventField> fields)
    : m_event(std::move(event))
    , m_fields(std::move(fields))
{
}

void EventDraft::set(const std::string& key, std::optional<std::int64_t> value)
{
    if (value)
        m_values[key] = *value;
    else
        m_values.erase(key);
}

std::optional<std::int64_t> EventDraft::valueOf(const std::string& key) const
{
    const auto value = m_values.find(key);
    return value == m_values.end() ? std::nullopt : std::optional(value->second);
}

CounterId EventDraft::id() const
{
    std::string id = m_event.text();
    for (const EventField& field : m_fields) {
        if (const std::optional<std::int64_t> value = valueOf(field.key))
            id += ':' + field.key + (field.type == EventField::Type::Flag ? "" : '=' + std::to_string(*value));
    }
    return CounterId(id);
}

bool EventDraft::read(const CounterId& id)
{
    if (m_event.text().empty() || !(id.text() + ':').starts_with(m_event.text() + ':'))
        return false;
    m_values.clear();
    for (const QString& part : QString::fromStdString(id.text().substr(m_event.text().size())).split(':')) {
        const auto field = std::ranges::find_if(m_fields, [&](const EventField& one) {
            return part.section('=', 0, 0).compare(QString::fromStdString(one.key), Qt::CaseInsensitive) == 0;
        });
        const std::int64_t value = part.contains('=') ? part.section('=', 1).toLongLong(nullptr, 0) : 1;
        if (field != m_fields.end() && (value != 0 || field->type != EventField::Type::Flag))
            m_values[field->key] = value;
    }
    return true;
}

} // namespace countertop
