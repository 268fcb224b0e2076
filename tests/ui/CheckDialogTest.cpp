#include "ui/window/CheckDialog.h"

#include "acquisition/sensors/GpuWakefulness.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>

namespace countertop::test {
namespace {

void pressIn(const QDialog& dialog, const QString& text)
{
    const auto buttons = dialog.findChildren<QPushButton*>();
    (*std::ranges::find(buttons, text, &QPushButton::text))->click();
}

} // namespace

class CheckDialogTest : public QObject {
    Q_OBJECT

private slots:
    void showsItsFindingsAndLeavesTheSelectionAsItWas()
    {
        Desk desk;
        const Selection before = desk.live.selection();
        auto* const dialog = new CheckDialog(desk.live, &desk.window, 600ms);
        dialog->open();
        pressIn(*dialog, "&Start");
        QTRY_VERIFY_WITH_TIMEOUT(dialog->findChild<QLabel*>("finding") != nullptr, 20'000);
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), " passed, ");
        pressIn(*dialog, "C&opy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "power/cpu");
        QCOMPARE(desk.live.selection(), before);
    }

    void closingItEndsTheLoad()
    {
        const Desk desk;
        desk.trigger("&Check This Machine…");
        const QPointer dialog = desk.window.findChild<CheckDialog*>();
        QVERIFY(!dialog.isNull());
        pressIn(*dialog, "&Start");
        QVERIFY(UnbrokenGpuWatch::isOn());
        pressIn(*dialog, "Close");
        QTRY_VERIFY(dialog.isNull());
        QVERIFY(!UnbrokenGpuWatch::isOn());
    }
};

const bool hasCheckDialogTest = registerTest<CheckDialogTest>();

} // namespace countertop::test

#include "CheckDialogTest.moc"
