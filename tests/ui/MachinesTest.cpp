#include "models/remote/AgentCopier.h"
#include "tests/support/Paths.h"
#include "tests/support/Signals.h"
#include "tests/support/SshServer.h"
#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/window/ConnectDialog.h"
#include "ui/window/MeterDialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>

#include <sys/utsname.h>

#include <csignal>

namespace countertop::test {
namespace {

/// Puts scripts before the real programs of their names.
class StandInPrograms {
public:
    StandInPrograms() { qputenv("PATH", m_folder.folder().toUtf8() + ':' + m_path); }
    StandInPrograms(const StandInPrograms&) = delete;
    StandInPrograms& operator=(const StandInPrograms&) = delete;
    ~StandInPrograms() { qputenv("PATH", m_path); }

    /// It notes each call's words in "calls".
    void add(const QString& name, const QString& script) const
    {
        m_folder.write(name,
                       ("#!/bin/sh\ncd " + m_folder.folder() + "\necho \"$*\" >> calls\n" + script + '\n').toUtf8());
        QFile::setPermissions(m_folder.folder() + '/' + name, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    QString calls() const { return m_folder.read("calls"); }

private:
    FakeRoot m_folder;
    QByteArray m_path = qgetenv("PATH");
};

ConnectDialog& openConnectDialog(const Desk& desk, const QString& route)
{
    desk.click("connect");
    auto* dialog = desk.window.findChild<ConnectDialog*>();
    dialog->findChild<QComboBox*>()->setCurrentIndex(dialog->findChild<QComboBox*>()->findData(route));
    return *dialog;
}

void connectWith(const Desk& desk, const QString& command)
{
    ConnectDialog& dialog = openConnectDialog(desk, "command");
    dialog.findChild<QLineEdit*>("command")->setText(command);
    QTest::keyClick(&dialog, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

Tally tallyOf(const Desk& desk, const std::string& id, TimeRange range = allTime)
{
    const std::optional<CounterIndex> counter = desk.live.session().catalogue().find(CounterId(id));
    return counter ? desk.live.session().tally(*counter, range) : Tally();
}

QString outcomeOf(AgentCopier& copier)
{
    QSignalSpy finished(&copier, &AgentCopier::finished);
    copier.start();
    return finished.isEmpty() && !finished.wait(60'000) ? "no outcome" : finished.first().first().toString();
}

} // namespace

class MachinesTest : public QObject {
    Q_OBJECT

private slots:
    void theSmartPerfPresetRunsTheDaemon()
    {
        const StandInPrograms programs;
        // On a busy machine, a longer pause in its made-up time would be taken for a clock that was set.
        programs.add("hdc",
                     "RUN_MS=2000 exec sh '" + sourcePath("tests/support/sp_daemon_stand_in.sh") + "' 6 2 0.05 runs");
        const Desk desk;
        ConnectDialog& dialog = openConnectDialog(desk, "smartperf");
        dialog.findChild<QLineEdit*>("target")->setText("KEY");
        dialog.accept();
        // Each run has 100.
        QTRY_VERIFY_WITH_TIMEOUT(tallyOf(desk, "openharmony@smartperf/drawCalls").integral >= 200, 20'000);
        QVERIFY(programs.calls().startsWith("-t KEY shell SP_daemon -N 3600 "));
        QCOMPARE(desk.banners(), QString());
    }

    void aLostLinkLeavesAGapAndComesBack()
    {
        const FakeRoot board;
        board.write("proc/sys/kernel/hostname", "board\n");
        board.writeAll("sys/class/hwmon/hwmon0", "name=power_meter power1_average=12500000");
        const Desk desk;
        connectWith(desk, QString("cd %1; echo $$ > pid; exec '%2' --sysroot .").arg(board.folder(), agentProgram()));
        QTRY_VERIFY_WITH_TIMEOUT(!tallyOf(desk, "board@power/system").isEmpty(), 20'000);
        QVERIFY(desk.plotTitles().contains("Power · board") && desk.plotTitles().contains("Power · simulated"));
        const std::size_t counters = desk.live.session().catalogue().size();
        desk.trigger("Add a &Meter…");
        auto* const meterDialog = desk.window.findChild<MeterDialog*>();
        VERIFY_CONTAINS(meterDialog->findChild<QLabel*>("hint")->text(), "Its watts will count for simulated.");
        meterDialog->reject();

        sendSignal(board.read("pid").trimmed().toInt(), SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(desk.banners().contains("Reconnecting"), 20'000);
        const Timestamp lost = BootClock::now();
        QTRY_VERIFY_WITH_TIMEOUT(!tallyOf(desk, "board@power/system", {lost, Timestamp::max()}).isEmpty(), 20'000);
        const Tally all = tallyOf(desk, "board@power/system");
        QVERIFY(all.span.length() - all.covered >= 900ms);
        COMPARE_NEAR(all.knownMean(), 12.5, 1e-3);
        QCOMPARE(desk.banners(), QString());
        QCOMPARE(desk.live.session().catalogue().size(), counters);
        QTRY_COMPARE(desk.live.session().markers().size(), 2U);
        QCOMPARE(desk.live.session().markers().front().text, "Lost board");
        QCOMPARE(desk.live.session().markers().back().text, "Reconnected to board");

        const int agent = board.read("pid").trimmed().toInt();
        desk.trigger("board");
        QTRY_VERIFY_WITH_TIMEOUT(::kill(agent, 0) != 0, 20'000);
    }

    void aCommandThatFailsShowsItsOwnWordsAndIsNotRunAgain()
    {
        const StandInPrograms programs;
        programs.add("plug", "echo '<b>no route</b>' >&2; exit 255");
        {
            const Desk desk;
            connectWith(desk, "plug in");
            QTRY_VERIFY_WITH_TIMEOUT(desk.banners().contains("status 255: <b>no route</b>"), 20'000);
        }
        // The dialog remembers the command, and neither a new window nor a file runs it.
        Desk desk;
        desk.open(fixturePath("stream-1-agent.jsonl"));
        QCOMPARE(desk.tabs(), 2);
        QCOMPARE(openConnectDialog(desk, "command").command(), "plug in");
        QVERIFY(desk.waitForHistory(300ms));
        QCOMPARE(programs.calls(), "in\n");
    }

    void unlockingAddsWhatOnlyRootMayReadToThisMachine()
    {
        const FakeRoot asUser;
        const FakeRoot asRoot;
        for (const FakeRoot* root : {&asUser, &asRoot})
            root->writeAll("sys/class/hwmon/hwmon0", "name=chip temp1_input=41000");
        asRoot.writeAll("sys/class/hwmon/hwmon1", "name=power_meter power1_average=30000000");
        const StandInPrograms programs;
        programs.add("pkexec", "shift; exec \"$@\" --sysroot " + asRoot.folder());

        const Desk desk(linuxHardware(asUser.path()));
        desk.trigger("&Unlock Root-Only Counters…");
        QTRY_VERIFY_WITH_TIMEOUT(!tallyOf(desk, "power/system").isEmpty(), 20'000);
        COMPARE_NEAR(tallyOf(desk, "power/system").knownMean(), 30, 1e-3);
        QCOMPARE(desk.live.session().catalogue().size(), 3U);
        QVERIFY(desk.live.session().catalogue().furtherMachines.empty());
        VERIFY_CONTAINS(desk.banners(), "New counters: 2");
        VERIFY_CONTAINS(programs.calls(), "/countertop-agent\n");
    }

    void aRefusedUnlockSaysWhyAndACancelledOneNothing()
    {
        const StandInPrograms programs;
        const Desk desk;
        programs.add("pkexec", "echo Not authorized >&2; exit 127");
        desk.trigger("&Unlock Root-Only Counters…");
        QTRY_VERIFY_WITH_TIMEOUT(desk.banners().contains("Not authorized"), 20'000);
        programs.add("pkexec", "exit 126");
        desk.clickBannerButton("Try Again");
        QTRY_COMPARE_WITH_TIMEOUT(desk.banners(), QString(), 20'000);
        QCOMPARE(programs.calls().count('\n'), 2);
    }

    void aNameStaysOneWordAndIsNoOption()
    {
        const Desk desk;
        ConnectDialog& dialog = openConnectDialog(desk, "ssh");
        dialog.findChild<QLineEdit*>("target")->setText("pi@b'$(x);");
        VERIFY_CONTAINS(dialog.command(), R"( 'pi@b'\''$(x);' )");
        dialog.findChild<QLineEdit*>("target")->setText("-oProxyCommand=x");
        dialog.accept();
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("status")->text(), "not a name");
        QVERIFY(dialog.isVisible());
    }

    void theAgentIsCopiedThroughARealSshServerAndThenRuns()
    {
        if (!QFile::exists(SshServer::program))
            QSKIP("This needs openssh-server.");
        SshServer server;
        QVERIFY2(server.waitUntilListening(), server.log());
        const Transport ssh(Transport::Type::Ssh, "board");
        AgentCopier copier(ssh, [](const QString&) { return agentProgram(); });
        QCOMPARE(outcomeOf(copier), QString());
        QVERIFY(contentsOf(server.home() + "/.cache/countertop/countertop-agent") == contentsOf(agentProgram()));

        const Desk desk;
        connectWith(desk, ssh.command(true));
        utsname system{};
        ::uname(&system);
        QTRY_VERIFY_WITH_TIMEOUT(!tallyOf(desk, system.nodename + std::string("@cpu/load")).isEmpty(), 20'000);
    }

    void aLoginThatFailsGetsItsRemedy()
    {
        const StandInPrograms programs;
        const auto outcome = [] {
            AgentCopier copier(Transport(Transport::Type::Ssh, "pi@board"), [](const QString&) { return QString(); });
            return outcomeOf(copier);
        };
        programs.add("ssh", "echo Host key verification failed. >&2; exit 255");
        VERIFY_CONTAINS(outcome(), "verification failed.\nLog in once with \"ssh pi@board\"");
        programs.add("ssh", "echo uname: not found >&2; exit 127");
        QCOMPARE(outcome(), "ssh failed: uname: not found");
    }

    void devicesGetTheAgentForTheirProcessor()
    {
        const StandInPrograms programs;
        const auto named = [](const QString& architecture) { return "/agents/" + architecture; };
        programs.add("adb",
                     R"(case "$*" in *uname*) printf 'Linux armv8l\r\n';; *version*) echo Countertop agent 1;; esac)");
        AgentCopier phone(Transport(Transport::Type::Adb, "A1"), named);
        QCOMPARE(outcomeOf(phone), QString());
        VERIFY_CONTAINS(programs.calls(), "-s A1 push /agents/armv7 /data/local/tmp/countertop-agent.new\n");

        programs.add("hdc", R"(case "$*" in *uname*) echo Linux aarch64;; *) echo '[Fail]Error opening file';; esac)");
        AgentCopier board(Transport(Transport::Type::Hdc, ""), named);
        VERIFY_CONTAINS(outcomeOf(board), "Error opening file");
        VERIFY_CONTAINS(programs.calls(), "\nfile send /agents/aarch64 ");

        AgentCopier unbuilt(Transport(Transport::Type::Hdc, ""), [](const QString&) { return QString(); });
        VERIFY_CONTAINS(outcomeOf(unbuilt), "scripts/build-agents aarch64");
    }
};

const bool hasMachinesTest = registerTest<MachinesTest>();

} // namespace countertop::test

#include "MachinesTest.moc"
