#pragma once

#include "models/base/Task.h"

#include <QVariant>

#include <memory>

namespace countertop {

/// QSettings that are read once and written on another thread, since each of its writes waits for the disk.
class BackgroundSettings {
public:
    /// The same for all who use it at one time. The last of them waits until all is written.
    static std::shared_ptr<BackgroundSettings> shared();

    BackgroundSettings();
    BackgroundSettings(const BackgroundSettings&) = delete;
    BackgroundSettings& operator=(const BackgroundSettings&) = delete;
    ~BackgroundSettings() { m_writer.waitForAll(); }

    QVariant value(const QString& key, const QVariant& otherwise = {}) const { return m_values.value(key, otherwise); }
    void setValue(const QString& key, const QVariant& value);
    void remove(const QString& key) { setValue(key, {}); }

    /// Applies `changed` here, and again to what is stored by then: another window may have added to it.
    void change(const QString& key, const std::function<QVariant(const QVariant&)>& changed);

private:
    QVariantMap m_values;
    TaskQueue m_writer;
};

} // namespace countertop
