#include "acquisition/core/Time.h"
#include "models/export/HttpServer.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/OtherTools.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include <deque>
#include <thread>

namespace countertop::test {

constexpr int serveTimeout = 60'000;

/// A process that ends with the test.
struct Daemon : QProcess {
    Daemon(const QString& program, const QStringList& arguments) { start(program, arguments); }
    Daemon(const Daemon&) = delete;
    Daemon& operator=(const Daemon&) = delete;

    ~Daemon() override
    {
        terminate();
        waitForFinished();
    }
};

struct Server {
    Daemon process;
    QString messages;
    std::uint16_t port = 0;

    explicit Server(const QStringList& arguments)
        : process(countertopProgram(), QStringList{"serve", "--listen", "0", "--interval", "10ms"} + arguments)
    {
        process.setReadChannel(QProcess::StandardError);
        while (port == 0 && process.waitForReadyRead(serveTimeout)) {
            messages += QString::fromUtf8(process.readAll());
            port = QRegularExpression(":(\\d+)/metrics").match(messages).captured(1).toUShort();
        }
    }

    void send(QTcpSocket& socket, const QByteArray& bytes) const
    {
        socket.connectToHost(QHostAddress::LocalHost, port);
        socket.write(bytes);
        socket.waitForBytesWritten(serveTimeout);
    }

    QString answerTo(const QByteArray& request) const
    {
        QTcpSocket socket;
        send(socket, request);
        socket.waitForDisconnected(serveTimeout);
        return QString::fromUtf8(socket.readAll());
    }

    QString metrics() const { return answerTo("GET /metrics HTTP/1.0\r\n\r\n").section("\r\n\r\n", 1); }
};

namespace {

/// Not a number if it is not there.
double valueAfter(const QString& text, const QString& pattern)
{
    const QRegularExpressionMatch match = QRegularExpression(pattern + " ([-+.e0-9]+)").match(text);
    return match.hasMatch() ? match.captured(1).toDouble() : std::nan("");
}

void addServedMeter(const FakeRoot& root)
{
    root.write("proc/sys/kernel/hostname", "board\n");
    root.writeAll("sys/class/hwmon/hwmon0", "name=power_meter power1_average=12500000 temp1_input=41000");
}

} // namespace

class ServeTest : public QObject {
    Q_OBJECT

private slots:
    void prometheusFindsTheKnownWatts()
    {
        NEED_TOOL("prometheus");
        NEED_TOOL("promtool");
        // 20 W, on a counter that wraps every one and a half seconds.
        constexpr std::uint64_t range = 30'000'000;
        const FakeRoot root;
        addServedMeter(root);
        root.addRaplZone("intel-rapl:0", "package-0", 0, range);
        const std::jthread package([&, start = BootClock::now()](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(2ms))
                root.setRaplEnergy("intel-rapl:0", (20 * ((BootClock::now() - start) / 1us)) % range);
        });
        const Server server({"--sysroot", root.folder(), "--counters", "*"});
        QVERIFY2(server.port != 0, qPrintable(server.messages));

        root.write("prometheus.yml", contentsOf(sourcePath("installer/prometheus.yml"))
                                         .replace("9747", QByteArray::number(server.port))
                                         .replace("15s", "200ms"));
        QTcpServer freePort;
        QVERIFY(freePort.listen(QHostAddress::LocalHost));
        const QString address = "127.0.0.1:" + QString::number(freePort.serverPort());
        freePort.close();
        const Daemon prometheus(toolPath("prometheus"), {"--config.file=" + root.folder() + "/prometheus.yml",
                                                         "--storage.tsdb.path=" + root.folder() + "/db",
                                                         "--web.listen-address=" + address, "--log.level=error"});
        const auto answers = [&](const QString& query, double expected, double tolerance) {
            const QString answer = runTool("promtool", {"query", "instant", "http://" + address, query});
            if (isNear(valueAfter(answer, "=>"), expected, tolerance))
                return true;
            QTest::qWait(500);
            return false;
        };
        QTRY_VERIFY_WITH_TIMEOUT(answers("rate(countertop_power_cpu_joules_total[2s])", 20, 0.4), serveTimeout);
        QTRY_VERIFY_WITH_TIMEOUT(answers("rate(countertop_power_system_joules_total[2s]) / on(counter) "
                                         "rate(countertop_covered_seconds_total[2s])",
                                         12.5, 1e-6),
                                 serveTimeout);
        QVERIFY(answers("countertop_hwmon_temp1_celsius", 41, 0));
        QCOMPARE(runTool("promtool", {"check", "metrics"}, server.metrics().toUtf8()), "");
    }

    void everyCounterOfTheDemoPassesPromtool()
    {
        NEED_TOOL("promtool");
        const Server server({"--demo", "--counters", "*"});
        VERIFY_CONTAINS(server.messages, "simulated data on http://127.0.0.1:");
        QTRY_VERIFY_WITH_TIMEOUT(server.metrics().contains("countertop_gpu_load_ratio{"), serveTimeout);
        QCOMPARE(runTool("promtool", {"check", "metrics"}, server.metrics().toUtf8()), "");
        const QStringList series = server.metrics().split('\n').filter("counter=");
        QCOMPARE(series.filter("simulated=\"true\""), series);
    }

    void aScrapeGetsTheSamplesUpToThen()
    {
        const FakeRoot root;
        addServedMeter(root);
        const Server server({"--sysroot", root.folder(), "--counters", "hwmon/*"});
        // Between scrapes, samples are fetched only once a second.
        const auto growsTwiceInARow = [&] {
            std::array<double, 3> totals{};
            for (double& total : totals) {
                QTest::qWait(120);
                total = valueAfter(server.metrics(), "_joules_total{.*}");
            }
            return totals[0] < totals[1] && totals[1] < totals[2];
        };
        QTRY_VERIFY_WITH_TIMEOUT(growsTwiceInARow(), serveTimeout);
    }

    void servesAnotherMachineAndDerivedCounters()
    {
        const FakeRoot root;
        addServedMeter(root);
        const Server server({"--connect", agentCommand() + " --sysroot " + root.folder(), "--counters", "power/system",
                             "--derive", "twice=2*{power/system}"});
        QVERIFY2(server.port != 0, qPrintable(server.messages));
        QTRY_VERIFY_WITH_TIMEOUT(
            isNear(valueAfter(server.metrics(), "countertop_twice_watts{counter=\"twice\",host=\"board\"}"), 25, 1e-6),
            serveTimeout);
        QCOMPARE(valueAfter(server.metrics(), "countertop_serve_link_up{link=\"1 board\"}"), 1);
    }

    void aSensorThatFailsIsLeftOut()
    {
        const FakeRoot root;
        addServedMeter(root);
        const Server server({"--sysroot", root.folder(), "--counters", "*"});
        QTRY_VERIFY_WITH_TIMEOUT(server.metrics().contains("power_system_joules_total"), serveTimeout);
        root.write("sys/class/hwmon/hwmon0/power1_average", "broken!!\n");
        QTRY_VERIFY_WITH_TIMEOUT(!server.metrics().contains("joules"), serveTimeout);
        QTRY_COMPARE_WITH_TIMEOUT(valueAfter(server.metrics(), "temp1_celsius{.*}"), 41, serveTimeout);
    }

    void slowAndRudeClientsHarmNoOther()
    {
        Server server({"--demo"});
        std::deque<QTcpSocket> stuck(3 * HttpServer::mostConnections);
        for (QTcpSocket& socket : stuck)
            server.send(socket, "GET /metrics HTTP/1.1\r\nHost: ");
        QTcpSocket deaf;
        deaf.setReadBufferSize(1);
        server.send(deaf, QByteArray("GET /metrics HTTP/1.1\r\nHost: x\r\n\r\n").repeated(1000));
        QTcpSocket hasty;
        server.send(hasty, "GET /metrics HTTP/1.0\r\n\r\n");
        hasty.abort();

        QVERIFY(!server.answerTo(QByteArray("\x16\x03\x01 no HTTP\r\n\r\n")).contains("countertop_"));
        QVERIFY(!server.answerTo("GET /" + QByteArray(100'000, 'x') + " HTTP/1.0\r\n\r\n").contains(" 200 "));
        VERIFY_CONTAINS(server.answerTo("POST /metrics HTTP/1.0\r\n\r\n"), " 405 ");
        VERIFY_CONTAINS(server.answerTo("GET /other HTTP/1.0\r\n\r\n"), " 404 ");
        VERIFY_CONTAINS(server.answerTo("GET /metrics?x=1 HTTP/1.0\r\n\r\n"), "text/plain; version=0.0.4");
        QTRY_COMPARE_WITH_TIMEOUT(stuck.front().state(), QAbstractSocket::UnconnectedState, serveTimeout);

        server.process.terminate();
        QCOMPARE(finish(server.process).status, 0);
    }

    void staysOnLoopbackUnlessToldOtherwise()
    {
        QCOMPARE(ListenAddress().text(), "127.0.0.1:9747");
        QCOMPARE(ListenAddress::parse(":80").text(), "127.0.0.1:80");
        QCOMPARE(ListenAddress::parse("80").text(), "127.0.0.1:80");
        QCOMPARE(ListenAddress::parse("0.0.0.0:80").host, "0.0.0.0");
        QCOMPARE(ListenAddress::parse("[::1]:80").host, "::1");
    }

    void onLoopbackItAnswersToNoStrangersName()
    {
        const Server server({"--demo"});
        const auto statusFor = [&](const QByteArray& host) {
            return server.answerTo("GET /metrics HTTP/1.0\r\nHost: " + host + "\r\n\r\n").section(' ', 1, 1);
        };
        for (const char* host : {"localhost:9747", "LOCALHOST", "127.0.0.1:9747", "[::1]:9747"})
            QCOMPARE(statusFor(host), "200");
        for (const char* host : {"page.example:9747", "localhost.page.example", "127.0.0.1.page.example"})
            QCOMPARE(statusFor(host), "403");
    }

    void aBadOrBusyAddressIsExplained()
    {
        for (const char* address : {"", "localhost", "127.0.0.1:65536", "::1:80", "127.0.0.1:-1"}) {
            const Outcome outcome = run({"serve", "--demo", "--listen", address});
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, "--listen");
        }
        const Server first({"--demo"});
        const Outcome second = run({"serve", "--demo", "--listen", QString::number(first.port)});
        QCOMPARE(second.status, 1);
        VERIFY_CONTAINS(second.messages, "Address already in use");
    }
};

const bool hasServeTest = registerTest<ServeTest>();

} // namespace countertop::test

#include "ServeTest.moc"
