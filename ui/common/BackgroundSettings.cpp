#include "ui/common/BackgroundSettings.h"

#include <QSettings>

namespace countertop {

std::shared_ptr<BackgroundSettings> BackgroundSettings::shared()
{
    static std::weak_ptr<BackgroundSettings> inUse;
    std::shared_ptr<BackgroundSettings> settings = inUse.lock();
    if (!settings)
        inUse = settings = std::make_shared<BackgroundSettings>();
    return settings;
}

BackgroundSettings::BackgroundSettings()
{
    const QSettings stored;
    for (const QString& key : stored.allKeys())
        m_values[key] = stored.value(key);
}

void BackgroundSettings::setValue(const QString& key, const QVariant& value)
{
    if (m_values.value(key) != value)
        change(key, [value](const QVariant&) { return value; });
}

void BackgroundSettings::change(const QString& key, const std::function<QVariant(const QVariant&)>& changed)
{
    if (const QVariant now = changed(value(key)); now.isValid())
        m_values[key] = now;
    else
        m_values.remove(key);
    m_writer.start([key, changed] {
        QSettings stored;
        if (const QVariant now = changed(stored.value(key)); now.isValid())
            stored.setValue(key, now);
        else
            stored.remove(key);
    });
}

} // namespace countertop
