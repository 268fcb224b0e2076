#include "ui/common/DesktopTheme.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QSettings>

#include <windows.h>

namespace countertop {
namespace {

class SettingListener final : public QObject, public QAbstractNativeEventFilter {
public:
    SettingListener(QObject& context, DesktopThemeListener listener)
        : QObject(&context)
        , m_listener(std::move(listener))
    {
    }

    void tell() const
    {
        const QSettings personal(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                                 QSettings::NativeFormat);
        m_listener(personal.value("AppsUseLightTheme", 1).toInt() == 0);
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        // Afterwards, when Qt has taken up the change too.
        if (static_cast<const MSG*>(message)->message == WM_SETTINGCHANGE)
            QMetaObject::invokeMethod(this, [this] { tell(); }, Qt::QueuedConnection);
        return false;
    }

private:
    DesktopThemeListener m_listener;
};

} // namespace

void watchDesktopTheme(QObject& context, const DesktopThemeListener& listener)
{
    auto* setting = new SettingListener(context, listener);
    QCoreApplication::instance()->installNativeEventFilter(setting);
    setting->tell();
}

} // namespace countertop
