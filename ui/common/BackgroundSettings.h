#pragma once

#include <QThreadPool>
#include <QVariant>

#include <memory>

namespace countertop {

/// QSettings that are read once and written on another thread, since each of its writes waits for the disk.
class BackgroundSettings {
public:
    /// The same for all who use it at one time. The last of them waits until all is written.
    static std::shared_ptr<BackgroundSettings> shared();

    BackgroundSettings();

    QVariant value(const QString& key, const QVariant& otherwise = {}) const { return m_values.value(key, otherwise); }
    void setValue(const QString& key, const QVariant& value);
    void remove(const QString& key) { setValue(key, {}); }

    /// Applies `changed` here, and again to what is stored by then: another window may have added to it.
    void change(const QString& key, const std::function<QVariant(const QVariant&)>& changed);

private:
    QVariantMap m_values;
    QThreadPool m_writer;
};

} // namespace countertop
