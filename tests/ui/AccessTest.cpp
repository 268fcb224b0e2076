#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "tests/ui/InLanguage.h"
#include "ui/features/compare/ComparePage.h"
#include "ui/features/import/ImportControls.h"
#include "ui/review/ReviewPanel.h"
#include "ui/window/MachineControls.h"

#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>

namespace countertop::test {
namespace {

// A title bar and a panel take the rest of 720 pixels.
constexpr QSize roomOnSmallScreen(1280, 650);

QList<QWidget*> widgetsOnShow(const QWidget& window)
{
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* one) { return one->window() != &window || !one->isVisible(); });
    return widgets;
}

/// Without the parts of a control, such as the arrows of a tab bar.
QList<QWidget*> focusableOnShow(const QWidget& window)
{
    const auto takesTab = [](const QWidget* one) { return (one->focusPolicy() & Qt::TabFocus) != 0; };
    QList<QWidget*> widgets = widgetsOnShow(window);
    widgets.removeIf([&](const QWidget* one) {
        return !takesTab(one) || !one->isEnabled() || one->focusProxy() != nullptr || takesTab(one->parentWidget());
    });
    return widgets;
}

QString spokenNameOf(QWidget* widget)
{
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    if (const auto labels = accessible->relations(QAccessible::Label); !labels.isEmpty())
        return labels.first().first->text(QAccessible::Name);
    // A combo box would give its value.
    return qobject_cast<QComboBox*>(widget) != nullptr ? widget->accessibleName() : accessible->text(QAccessible::Name);
}

QString blameOf(QWidget* widget)
{
    return QString("%1 '%2' '%3'").arg(widget->metaObject()->className(), widget->objectName(), spokenNameOf(widget));
}

/// What has the focus after each press, up to where it began.
QList<QWidget*> roundOfPresses(Qt::Key key)
{
    const QWidget* first = QApplication::focusWidget();
    QList<QWidget*> visited;
    while (visited.size() < 200 && visited.value(visited.size() - 1) != first) {
        QTest::keyClick(QApplication::focusWidget(), key);
        visited << QApplication::focusWidget();
    }
    return visited;
}

QStringList faultsOfFocus(const QWidget& window)
{
    QStringList faults;
    const QList<QWidget*> focusable = focusableOnShow(window);
    focusable.first()->setFocus();
    const QList<QWidget*> forwards = roundOfPresses(Qt::Key_Tab);
    const QList<QWidget*> backwards = roundOfPresses(Qt::Key_Backtab);
    for (QWidget* widget : focusable) {
        if (spokenNameOf(widget).isEmpty())
            faults << "no name: " + blameOf(widget);
        if (forwards.count(widget) != 1 || backwards.count(widget) != 1)
            faults << "not once in the tab chain: " + blameOf(widget);
    }
    return faults;
}

QStringList clashesAmong(const QList<std::pair<QKeySequence, QString>>& keys)
{
    QStringList clashes;
    QMap<QKeySequence, QString> owners;
    for (const auto& [key, owner] : keys) {
        if (!key.isEmpty() && owners.value(key, owner) != owner)
            clashes << QString("%1 is for '%2' and '%3'").arg(key.toString(), owners[key], owner);
        owners[key] = owner;
    }
    return clashes;
}

QStringList faultsOfKeys(const QWidget& window)
{
    QList<std::pair<QKeySequence, QString>> keys;
    const auto addMnemonic = [&](const QString& text) { keys.emplace_back(QKeySequence::mnemonic(text), text); };
    for (const QWidget* widget : widgetsOnShow(window)) {
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            addMnemonic(button->text());
        if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->buddy() != nullptr)
            addMnemonic(label->text());
        for (const QAction* title :
             qobject_cast<const QMenuBar*>(widget) != nullptr ? widget->actions() : QList<QAction*>())
            addMnemonic(title->text());
    }

    QStringList faults;
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        QList<std::pair<QKeySequence, QString>> letters;
        for (const QAction* action : menu->actions()) {
            letters.emplace_back(QKeySequence::mnemonic(action->text()), action->text());
            for (const QKeySequence& key : action->shortcuts())
                keys.emplace_back(key, action->text());
        }
        faults << clashesAmong(letters);
    }
    return faults + clashesAmong(keys);
}

QStringList faultsOfScene(QWidget* window)
{
    if (window == nullptr)
        return {"A dialog did not open."};
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window))
        return {"It does not become active: " + window->windowTitle()};
    QCoreApplication::processEvents();
    QStringList faults = faultsOfFocus(*window) + faultsOfKeys(*window);
    if (const QSize least = window->minimumSizeHint().expandedTo(window->minimumSize());
        least.boundedTo(roomOnSmallScreen) != least)
        faults << QString("%1 needs %2×%3").arg(window->windowTitle()).arg(least.width()).arg(least.height());
    return faults;
}

QStringList faultsOfOpenDialog()
{
    std::ignore = QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, 20'000);
    QWidget* dialog = QApplication::activeModalWidget();
    const QStringList faults = faultsOfScene(dialog);
    if (dialog != nullptr)
        dialog->close();
    return faults;
}

QString writeGpuLog(const QString& path, const QString& heading)
{
    QString text = "timestamp, index, " + heading + "\nnot a row\n";
    for (int second = 10; second < 20; ++second)
        text += QString("2026/01/20 12:00:%1.000, 0, %1\n").arg(second);
    writeFile(path, text.toUtf8());
    return path;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void everythingIsNamedReachableAndFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("locale");
        for (const Language& language : languages())
            QTest::newRow(language.code) << language.code;
    }

    void everythingIsNamedReachableAndFitsASmallScreen()
    {
        QFETCH(const QString, locale);
        const InLanguage language(locale);
        const QTemporaryDir folder;
        Desk desk;
        QStringList faults;

        desk.tree()->setCurrentIndex(desk.tree()->model()->index(0, 0, desk.tree()->model()->index(0, 0)));
        QVERIFY(desk.recordFor(50ms));
        faults << faultsOfScene(&desk.window);
        desk.click("record");
        QTRY_VERIFY(!desk.banners().isEmpty());
        for (const char* keys :
             {"Ctrl+N", "Ctrl+Shift+M", "Ctrl+Shift+X", "Ctrl+Shift+E", "Ctrl+L", "Ctrl+D", "Ctrl+T"}) {
            desk.triggerByKeys(QKeySequence(keys));
            faults << faultsOfOpenDialog();
        }

        desk.trigger(MachineControls::tr("Add a &Meter…"));
        faults << faultsOfOpenDialog();

        for (const char* page : {"sensors", "processes", "recordings", "plots"}) {
            desk.click(page);
            faults << faultsOfScene(&desk.window);
        }

        for (const char* name : {"format-4-annotated.ctop", "format-4-processes.ctop"})
            desk.open(fixturePath(name));
        ReviewPanel& panel = desk.window.currentPage().panel();
        for (int tab = 0; tab < panel.findChild<QTabBar*>()->count(); ++tab) {
            panel.showNextTab();
            QTRY_VERIFY(panel.isUpToDate() && panel.currentTab().isEnabled());
            faults << faultsOfScene(&desk.window);
        }

        desk.triggerByKeys(QKeySequence("Ctrl+Shift+C"));
        QTRY_VERIFY(desk.window.currentComparison() != nullptr && !desk.window.currentComparison()->isBusy());
        faults << faultsOfScene(&desk.window);
        desk.window.currentComparison()->findChild<QTabBar*>()->setCurrentIndex(0);
        faults << faultsOfScene(&desk.window);

        desk.window.findChild<ImportControls*>()->merge(
            {writeGpuLog(folder.filePath("power.csv"), "power.draw [W]"),
             writeGpuLog(folder.filePath("load.csv"), "utilization.gpu [%]")});
        QTRY_COMPARE_WITH_TIMEOUT(desk.tabs(), 5, 20'000);
        faults << faultsOfScene(&desk.window);

        writeFile(folder.filePath("table.csv"), "time,watts\n0,1\n1,2\n2,3\n");
        desk.open(folder.filePath("table.csv"));
        faults << faultsOfOpenDialog();

        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }
};

const bool hasAccessTest = registerTest<AccessTest>();

} // namespace countertop::test

#include "AccessTest.moc"
