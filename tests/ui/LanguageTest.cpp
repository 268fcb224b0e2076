#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/storage/DashboardFiles.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "tests/ui/InLanguage.h"
#include "tests/ui/Ramp.h"
#include "ui/features/compare/ComparePage.h"
#include "ui/features/dashboard/DashboardDialog.h"
#include "ui/page/TileRow.h"
#include "ui/review/ReviewPanel.h"
#include "ui/window/ExportDialog.h"
#include "ui/window/LanguageChoice.h"

#include <QAccessible>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenuBar>
#include <QTableView>

namespace countertop::test {
namespace {

/// Answers the file dialog that the keys open.
bool saveByKeys(const Desk& desk, const char* keys, const QString& path)
{
    QTimer::singleShot(0, &desk.window, [&] {
        auto* dialog = desk.window.findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    desk.triggerByKeys(QKeySequence(keys));
    return QTest::qWaitFor([&] { return QFileInfo::exists(path); }, 20'000);
}

/// Every kind of file that the window makes of these sessions, by name. One that is missing is empty.
QMap<QString, QByteArray> filesWrittenIn(const QString& locale, const QStringList& sessions)
{
    const InLanguage language(locale);
    const QTemporaryDir folder;
    Desk desk;
    desk.window.openFiles(sessions);
    QMap<QString, QByteArray> files;
    const auto keep = [&](const QString& name, bool isWritten) {
        files[name] = isWritten ? contentsOf(folder.filePath(name)) : QByteArray();
    };

    for (const Exporter& exporter : exporters()) {
        desk.triggerByKeys(QKeySequence("Ctrl+Shift+X"));
        const QPointer dialog = desk.window.findChild<ExportDialog*>();
        auto* format = dialog->findChild<QComboBox*>("format");
        // Those for stacks are not offered without any.
        if (format->findData(exporter.name) < 0) {
            delete dialog;
            continue;
        }
        format->setCurrentIndex(format->findData(exporter.name));
        dialog->exportTo(folder.filePath(exporter.name));
        std::ignore = QTest::qWaitFor([&] { return dialog.isNull() || format->isEnabled(); }, 20'000);
        keep(exporter.name, dialog.isNull() || dialog->isHidden());
        delete dialog;
    }
    keep("picture.svg", saveByKeys(desk, "Ctrl+E", folder.filePath("picture.svg")));
    keep("report.html", saveByKeys(desk, "Ctrl+Shift+R", folder.filePath("report.html")));

    desk.triggerByKeys(QKeySequence("Ctrl+L"));
    auto* arranging = desk.window.findChild<DashboardDialog*>();
    files["dashboard"] = QJsonDocument(arranging->dashboard().toJson()).toJson();
    arranging->reject();

    desk.triggerByKeys(QKeySequence("Ctrl+Shift+C"));
    keep("comparison.html", QTest::qWaitFor([&] { return !desk.window.currentComparison()->isBusy(); }, 20'000) &&
                                saveByKeys(desk, "Ctrl+Shift+R", folder.filePath("comparison.html")));
    return files;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheFirstLanguageThatItHas()
    {
        QCOMPARE(bestLanguage({"de-AT"}).code, "de");
        QCOMPARE(bestLanguage({"en-GB", "de"}).code, "en");
        QCOMPARE(bestLanguage({"", "fr-FR", "zh-Hans-SG"}).code, "zh_CN");
        QCOMPARE(bestLanguage({"zh-TW", "C"}).code, "en");
    }

    void theChoiceHoldsFromTheNextStart()
    {
        const InLanguage english("C");
        {
            const Desk desk;
            desk.trigger("Deutsch (machine-translated)");
            VERIFY_CONTAINS(desk.banners(), "next started");
        }
        applyLanguage(Preferences(), translationsFolder());
        Preferences().setLanguage({});
        const Desk desk;
        QCOMPARE(desk.window.menuBar()->actions().first()->text(), "&Datei");
        QCOMPARE(translatedTitle("Power"), "Leistung");
        QCOMPARE(translatedTitle("My own"), "My own");
        QCOMPARE(translated(Phrase{"“%1” of %2", {"Power", "x"}}), "“Power” of x");
    }

    void typedNumbersAreReadByTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        QTest::newRow("comma") << "de_DE" << "1,5 kW" << "1.5 kW";
        QTest::newRow("thousands") << "de_DE" << "1.500,5" << "1500.5";
        QTest::newRow("a point that cannot group") << "de_DE" << "0.250 s" << "0.250 s";
        QTest::newRow("three decimals") << "de_DE" << "1,500" << "1.500";
        QTest::newRow("English thousands") << "en_US" << "1,500,000" << "1500000";
        QTest::newRow("English decimals") << "en_US" << "1.500" << "1.500";
    }

    void typedNumbersAreReadByTheLocale()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, typed);
        QFETCH(const QString, read);
        const InLanguage language(locale);
        QCOMPARE(withDecimalPoint(typed), read);
    }

    void typedTimesAreReadByTheLocale()
    {
        const InLanguage german("de_DE");
        QCOMPARE(parseClock("1.000 ms"), std::optional<Duration>(1s));
        QCOMPARE(parseClock("2,5"), std::optional<Duration>(2500ms));
        QCOMPARE(parseClock("0:12,500"), std::optional<Duration>(12'500ms));
        QCOMPARE(parseClock("0:12.500"), std::optional<Duration>(12'500ms));
    }

    void theWindowShowsAndTakesCommas()
    {
        const InLanguage german("de_DE");
        const QTemporaryDir folder;
        Desk desk;
        desk.open(saveRamp(folder.filePath("ramp.ctop")));
        SessionPage& page = desk.window.currentPage();
        VERIFY_CONTAINS(
            QAccessible::queryAccessibleInterface(page.findChild<TileRow*>())->text(QAccessible::Description),
            "2,50 W");
        desk.view().zoom(0.25);
        QVERIFY(desk.stack().timeTicks().front().label.contains(','));
        desk.view().fitAll();

        page.panel().showNextTab();
        auto* from = page.panel().findChild<QLineEdit*>("rangeEdge");
        from->selectAll();
        QTest::keyClicks(from, "0,5\r");
        QCOMPARE(desk.view().reviewed().length(), 1500ms);
        QCOMPARE(from->text(), "0:00,500");
        const auto hasTotal = [](const QTableView* table) {
            const QAbstractItemModel& model = *table->model();
            for (int column = 0; column < model.columnCount(); ++column) {
                if (model.index(0, column).data() == "4,25 J")
                    return true;
            }
            return false;
        };
        QTRY_VERIFY(std::ranges::any_of(page.panel().currentTab().findChildren<QTableView*>(), hasTotal));
    }

    void whatTheWindowMarksIsEnglish()
    {
        const InLanguage german("de_DE");
        const Desk desk;
        desk.triggerByKeys(QKeySequence("Ctrl+T"));
        auto* dialog = desk.window.findChild<DashboardDialog*>();
        auto* counter = dialog->findChild<QComboBox*>("counter");
        counter->setCurrentIndex(counter->findData("demo/temperature"));
        dialog->findChild<QLineEdit*>("value")->setText("1,5");
        dialog->findChild<QLineEdit*>("hold")->setText("0,25 s");
        dialog->accept();
        QTRY_COMPARE(desk.live.session().markers().size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(desk.live.session().markers().front().text), "above 1.5 °C for 250 ms");
        QTRY_VERIFY(desk.banners().contains("1,5 °C"));

        desk.triggerByKeys(QKeySequence("Ctrl+T"));
        QCOMPARE(desk.window.findChild<QLineEdit*>("value")->text(), "1,5");
        QCOMPARE(desk.window.findChild<QLineEdit*>("hold")->text(), "0,25 s");
        Preferences().setDashboard({});
    }

    void filesAreTheSameInEveryLanguage()
    {
        const QTemporaryDir folder;
        const QStringList sessions{saveRamp(folder.filePath("ramp.ctop")), fixturePath("format-4-processes.ctop")};
        const QMap<QString, QByteArray> english = filesWrittenIn("C", sessions);
        const QMap<QString, QByteArray> german = filesWrittenIn("de_DE", sessions);
        VERIFY_CONTAINS(english["report.html"], "64.2 W");
        for (const auto& [name, contents] : english.asKeyValueRange()) {
            // That format is for one GPU's counters, which these sessions lack.
            QVERIFY2(!contents.isEmpty() || name == "smartperf", qPrintable(name));
            QVERIFY2(german[name] == contents, qPrintable(name));
        }
    }
};

const bool hasLanguageTest = registerTest<LanguageTest>();

} // namespace countertop::test

#include "LanguageTest.moc"
