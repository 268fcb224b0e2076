#include "ui/common/Waiting.h"

#include <QApplication>
#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace countertop {

bool waitBehindDialog(QWidget* parent, const QString& text, const std::function<bool()>& isDone)
{
    if (isDone())
        return true;
    QProgressDialog dialog(parent);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
    dialog.setAccessibleName(text);
    dialog.setCancelButtonText(QCoreApplication::translate("Waiting", "Stop Waiting"));
    dialog.setRange(0, 0);
    dialog.setMinimumWidth(360);
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &dialog, [&] {
        if (isDone())
            dialog.accept();
    });
    watch.start(std::chrono::milliseconds(30));
    dialog.exec();
    return isDone();
}

void doAfterDialogs(QObject& context, const std::function<void()>& act)
{
    if (QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr)
        act();
    else
        QTimer::singleShot(std::chrono::milliseconds(50), &context, [&context, act] { doAfterDialogs(context, act); });
}

QString readingText(const QString& path)
{
    return QCoreApplication::translate("Waiting", "Reading %1…").arg(QFileInfo(path).fileName());
}

QString savingText(const QString& path)
{
    return QCoreApplication::translate("Waiting", "Saving %1…").arg(QFileInfo(path).fileName());
}

} // namespace countertop
