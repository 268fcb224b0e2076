#include "acquisition/core/GivenName.h"
#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/StreamDecoder.h"
#include "acquisition/stream/StreamEncoder.h"
#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

#include <QRegularExpression>

namespace countertop::test {
namespace {

constexpr auto streamOpening = "{\"countertop\": 1, \"host\": \"bench\"}\n"
                               "{\"counters\": [{\"id\": \"p\", \"kind\": \"level\", \"unit\": \"W\"}, {\"id\": \"f\", "
                               "\"kind\": \"amount\", \"unit\": \"count\"}]}\n"
                               "{\"t\": 1000000000, \"values\": {\"p\": 40.0, \"f\": 0}}\n";

/// What a stream says, with samples as "ID BEGIN-END VALUE" in milliseconds.
struct Decoded {
    QStringList samples;
    QStringList warnings;
    QString refusal;
    std::vector<Record> records;
    Offer offer;

    explicit Decoded(const QByteArray& bytes, qsizetype piece = 1 << 16)
    {
        StreamDecoder decoder;
        try {
            for (qsizetype from = 0; from < bytes.size(); from += piece) {
                decoder.push(bytes.mid(from, piece).toStdString());
                drain(decoder);
            }
            decoder.finish();
            drain(decoder);
        } catch (const StreamRefusal& error) {
            refusal = QString("%1: %2").arg(error.why().line).arg(error.what());
        }
        offer = decoder.offer();
    }

    void drain(StreamDecoder& decoder)
    {
        const auto milliseconds = [](Timestamp time) { return time.time_since_epoch() / 1ms; };
        while (const StreamMessage* message = decoder.next()) {
            std::vector<Record> all = message->records;
            for (const SampleBlock& block : message->blocks)
                block.unpackInto(all);
            for (const Record& record : all) {
                const Counter counter = decoder.offer().counters.at(position(record.counter)).value_or(Counter());
                samples << QString("%1 %2-%3 %4")
                               .arg(counter.id.text().c_str())
                               .arg(milliseconds(record.sample.span.begin))
                               .arg(milliseconds(record.sample.span.end))
                               .arg(record.sample.value);
                records.push_back(record);
            }
            if (message->marker)
                samples << QString("mark %1 %2").arg(milliseconds(message->time)).arg(message->marker->c_str());
        }
        for (const auto& [line, text] : decoder.takeWarnings())
            warnings << QString("%1: %2").arg(line).arg(text.english().c_str());
    }
};

} // namespace

class StreamTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatAScriptPrints_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("samples");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& lines, const char* samples, const char* warning = "") {
            QTest::newRow(name) << QByteArray(lines).replace('\'', '"').replace('|', '\n') << samples << warning;
        };
        row("the first value only starts the clock",
            "{'t': 1500000000, 'values': {'p': 41.5, 'f': 30}}|{'t': 1600000000, 'mark': 'up'}|",
            "f 0-500 30, p 0-500 41.5, mark 600 up");
        row("each counter has its own time", "{'t': 2e9, 'values': {'p': 1}}|{'t': 3e9, 'values': {'f': 2}}|",
            "p 0-1000 1, f 0-2000 2");
        row("a block ends at its time", "{'t': 2e9, 'every': 1e8, 'values': {'p': [1, 2, null, 4], 'f': [7]}}|",
            "f 900-1000 7, p 600-700 1, p 700-800 2, p 900-1000 4");
        row("a line goes on after a block",
            "{'t': 2e9, 'every': 1e8, 'values': {'p': [1]}}|{'t': 2.5e9, 'values': {'p': 2}}|",
            "p 900-1000 1, p 1000-1500 2");
        row("a block without its step", "{'t': 2e9, 'values': {'p': [1, 2]}}|", "", "every");
        row("a block divided by zero", "{'t': 2e9, 'every': 1e8, 'divisor': 0, 'values': {'p': [1]}}|", "", "divisor");
        row("a block that reaches too far back", "{'t': 1.1e9, 'every': 1e8, 'values': {'p': [1, 2, 3]}}|", "p 0-100 3",
            "reaches back");
        row("null is a gap", "{'t': 2e9, 'values': {'p': null}}|{'t': 3e9, 'values': {'p': 0}}|", "p 1000-2000 0");
        row("so is NaN",
            "{'t': 2e9, 'values': {'p': NaN, 'f': -Infinity}, 'mark': 'NaN'}|{'t': 3e9, 'values': {'p': 5}}",
            "mark 1000 NaN, p 1000-2000 5");
        row("a repeated time loses no amount",
            "{'t': 2e9, 'values': {'f': 1}}|{'t': 2e9, 'values': {'f': 2}}|{'t': 3e9, 'values': {'f': 4}}|{'t': 3e9, "
            "'values': {'f': 8}}|",
            "f 0-1000 1, f 1000-2000 6, f 2000-2000 8");
        row("what was carried stays before a gap",
            "{'t': 2e9, 'values': {'f': 1}}|{'t': 2e9, 'values': {'f': 2}}|{'t': 3e9, 'values': {'f': null}}|{'t': "
            "4e9, 'values': {'f': 4}}|",
            "f 0-1000 1, f 1000-1000 2, f 2000-3000 4");
        row("the amount after a backward line keeps its rate",
            "{'t': 2e9, 'values': {'f': 30}}|{'t': 3e8, 'values': {'f': 30}}|{'t': 4e9, 'values': {'f': 30}}|",
            "f 0-1000 30, f 2000-3000 30", "^5: .*backwards");
        row("a backward line too many makes no gap",
            "{'t': 2e9, 'values': {'f': 30}}|{'t': 3e8, 'values': {'f': 30}}|{'t': 3e9, 'values': {'f': 30}}|",
            "f 0-1000 30, f 1000-2000 30", "^5: .*backwards");
        row("Windows-1252",
            "{'t': 2e9, 'mark': '20 \xB0"
            "C \x80'}|",
            "mark 1000 20 °C €");
        row("blank lines and an echo", "|  |{'ask': 'sync', 'id': 5}|{'t': 2e9, 'values': {'p': 1}}|", "p 0-1000 1");
        row("a counter that comes later",
            "{'counters': [{'id': 'v', 'kind': 'level', 'unit': 'V'}]}|{'t': 2e9, 'values': {'v': 1}}|{'t': 3e9, "
            "'values': {'v': 2}}|",
            "v 1000-2000 2");
        row("malformed", "oops|{'t': 2e9, 'values': {'f': 1}}|", "f 0-1000 1", "^4: .*not one JSON object");
        row("the amount after a broken line counts from it",
            "{'t': 2000000000, 'values': {'f': 3o}}|{'t': 3e9, 'values': {'f': 30}}|", "f 1000-2000 30", "^4: ");
        row("unknown counter", "{'t': 2e9, 'values': {'q': 7, 'p': 1}}|", "p 0-1000 1", "^4: q is unknown");
        row("backwards",
            "{'t': 3e9, 'values': {'p': 1}}|{'t': 2e9, 'values': {'p': 9}}|{'t': 4e9, 'values': {'p': 2}}|",
            "p 0-2000 1, p 2000-3000 2", "^5: .*backwards");
        row("a leap of years", "{'t': 1e18, 'values': {'p': 9}}|{'t': 2e9, 'values': {'p': 2}}|", "p 0-1000 2",
            "^4: .*a year");
        row("a slip forwards",
            "{'t': 2e9, 'values': {'p': 1}}|{'t': 3000e9, 'values': {'p': 9}}|{'t': 4e9, 'values': {'p': 2}}|",
            "p 0-1000 1, p 1000-3000 2", "^5: .*far beyond");
        row("a real pause",
            "{'t': 2e9, 'values': {'p': 1}}|{'t': 101e9, 'values': {'p': 9}}|{'t': 9001e9, 'values': {'p': 2}}|",
            "p 0-1000 1, p 99000-100000 9, p 8999000-9000000 2");
        row("a slip in the second line", "{'t': 5000e9, 'values': {'p': 9}}|{'t': 2e9, 'values': {'p': 2}}|",
            "p 0-1000 2", "^4: .*far beyond");
        row("an amount covers a pause", "{'t': 2e9, 'values': {'f': 1}}|{'t': 12e9, 'values': {'f': 9}}|",
            "f 0-1000 1, f 1000-11000 9");
        row("a longer interval from now on",
            "{'t': 2e9, 'values': {'p': 1}}|{'t': 12e9, 'values': {'p': 2}}|{'t': 22e9, 'values': {'p': 3}}|{'t': "
            "32e9, 'values': {'p': 4}}|",
            "p 0-1000 1, p 10000-11000 2, p 20000-21000 3, p 21000-31000 4");
        row("a burst after each interval",
            "{'t': 4e9, 'values': {'p': 1}}|{'t': 7e9, 'values': {'p': 2}}|{'t': 7.001e9, 'values': {'p': 3}}|{'t': "
            "10e9, 'values': {'p': 4}}|",
            "p 0-3000 1, p 3000-6000 2, p 6000-6001 3, p 6001-9000 4");
        row("a broken line with an exponent", "{'t': 2e9, 'values': {'f': 3o}}|{'t': 3e9, 'values': {'f': 30}}|",
            "f 1000-2000 30", "^4: ");
        row("a restart in the middle of a line",
            "{'t': 2e9, 'val{'countertop': 1, 't': 0}|{'counters': [{'id': 'm', 'kind': 'level', 'unit': 'B'}]}|{'t': "
            "1e9, 'd': 1e9, 'row': [0, 5]}|",
            "m 0-1000 5", "^4: ");
        row("a restart loses no amount",
            "{'t': 2e9, 'values': {'f': 1}}|{'t': 2e9, 'values': {'f': 2}}|{'countertop': 1}|",
            "f 0-1000 1, f 1000-1000 2");
        row("no time", "{'values': {'p': 9}}|", "", "^4: .*no \"t\"");
        row("text for a value", "{'t': 2e9, 'values': {'p': '9'}}|{'t': 3e9, 'values': {'p': 2}}|", "p 1000-2000 2",
            "^4: .*not a number");
        row("a misspelt key", "{'t': 2e9, 'value': {'p': 9}}|", "", "^4: .*neither");
        row("cut off", "{'t': 2e9, 'values': {'p': 1}}|{'t': 3e9, 'values': {'p': 2", "p 0-1000 1", "^5: .*cut off");
        row("a prefixed unit",
            "{'counters': [{'id': 'v', 'kind': 'level', 'unit': 'mV'}]}|{'t': 2e9, 'values': {'v': 1}}|{'t': 3e9, "
            "'values': {'v': 1}}|",
            "", "^4: v needs a \"unit\"");
        row("a change of unit", "{'counters': [{'id': 'p', 'kind': 'level', 'unit': 'V'}]}|", "", "^4: p keeps");
        row("a role in the wrong unit",
            "{'counters': [{'id': 'v', 'kind': 'level', 'unit': 'V', 'role': 'cpu-power'}]}|", "", "^4: .*role");
        row("seconds for nanoseconds", "{'t': 1000000001}|{'t': 1000000002}|", "", "^0: .*nanoseconds");
    }

    void readsWhatAScriptPrints()
    {
        QFETCH(const QByteArray, lines);
        QFETCH(const QString, samples);
        QFETCH(const QString, warning);
        for (const qsizetype piece : {1, 7, 1000}) {
            const Decoded read(streamOpening + lines, piece);
            QCOMPARE(read.samples.join(", "), samples);
            QCOMPARE(read.warnings.size(), warning.isEmpty() ? 0 : 1);
            VERIFY_CONTAINS(read.warnings.value(0), QRegularExpression(warning));
        }
    }

    void aLateLineThatKeepsToOurClockIsNotHeldBack()
    {
        for (const Duration passed : {1s, 60s}) {
            StreamDecoder decoder;
            Decoded read("");
            decoder.push(streamOpening);
            read.drain(decoder);
            decoder.setTimePassed(passed);
            decoder.push("{\"t\": 61e9, \"mark\": \"late\"}\n");
            read.drain(decoder);
            QCOMPARE(read.samples.join(""), passed == 60s ? "mark 60000 late" : "");
        }
    }

    void aBannerAndCarriageReturnsAreIgnoredButCounted()
    {
        const QByteArray stream = QByteArray(streamOpening) + "oops\n{\"t\": 2e9, \"values\": {\"p\": 1}}\n";
        const Decoded read(QByteArray("\xEF\xBB\xBFWelcome {\"a\": 1}\n\n$ " + stream).replace("\n", "\r\n"));
        QCOMPARE(read.samples, QStringList{"p 0-1000 1"});
        VERIFY_CONTAINS(read.warnings.join('|'), "6: ");
        QCOMPARE(read.offer.machine.hostName, std::string("bench"));
    }

    void refusesWhatIsPastALimit()
    {
        QByteArray counters;
        for (int i = 0; i < 20'000; ++i)
            counters += QString("{'counters': [{'id': '%1', 'kind': 'level', 'unit': 'W'}]}\n")
                            .arg(i)
                            .replace('\'', '"')
                            .toUtf8();
        VERIFY_CONTAINS(Decoded(streamOpening + counters).refusal, "20,000 counters");
        VERIFY_CONTAINS(Decoded(streamOpening + QByteArray(3 << 20, '[')).refusal, "4: The line is longer");
        VERIFY_CONTAINS(Decoded(streamOpening + QByteArray("\n").repeated(100'010)).refusal, "100,000 lines");
        VERIFY_CONTAINS(Decoded(QByteArray("y\n").repeated(10'000)).refusal, "No stream");
        VERIFY_CONTAINS(Decoded("{\"countertop\": 2}").refusal, "update Countertop");
    }

    void aGivenNameIsNotStored()
    {
        const Phrase own = Phrase::tr("CPU %1").arg("3");
        const Counter renamed{.id = CounterId("a"), .name = withGivenName(withGivenName(own, "First"), "Second")};
        QCOMPARE(renamed.name.english(), "Second");
        VERIFY_CONTAINS(QString::fromStdString(toJsonText(renamed)), "\"name\":[\"CPU %1\",\"3\"]");
    }

    void manyFaultsAreCounted()
    {
        const Decoded read(streamOpening + QByteArray("oops\n").repeated(500));
        QCOMPARE(read.warnings.size(), 22);
        VERIFY_CONTAINS(read.warnings.last(), "500");
    }

    void theAgentsRowsComeBackBitForBit()
    {
        const auto catalogue = std::make_shared<Catalogue>();
        catalogue->machine = {"bench", "Board", "CPU", "Linux", 4, 8'000'000'000, true, {{"GPU", true}}};
        catalogue->sources = {{"rapl", {"RAPL", {}}, Topic::Power, Problem{{"No %1.", {"\"it\""}}, {"Add one.", {}}}}};
        catalogue->add({.id = CounterId("unread"), .unit = Unit::Volt});
        catalogue->add({.id = CounterId("e"),
                        .name = {"%1 é", {"a"}},
                        .kind = Kind::Amount,
                        .unit = Unit::Joule,
                        .role = Role::CpuPower,
                        .slotPool = "pmu",
                        .slotNeed = SlotNeed{4, 0xF},
                        .sets = {"ipc"}});
        const std::vector<Record> sent{{CounterIndex{1}, false, {between(-1s, 1s), 3}},
                                       {CounterIndex{1}, false, {between(1s, 2s), 0.1 + 0.2}, true},
                                       {CounterIndex{1}, true, {between(2s, 2s + 1ns), 1e-300}}};
        StreamEncoder encoder(StreamEncoder::Audience::File, at(0s));
        std::string lines = encoder.header(catalogue->machine, "1.0");
        lines += encoder.describe(catalogue, {CounterIndex{1}});
        encoder.appendRows(lines, sent);

        const Decoded read(QByteArray::fromStdString(lines));
        Counter expected = (*catalogue)[CounterIndex{1}];
        expected.isPreselected = true;
        QVERIFY(read.offer.counters == std::vector<std::optional<Counter>>{expected});
        QVERIFY(read.offer.machine == catalogue->machine && read.offer.sources == catalogue->sources);
        QCOMPARE(read.samples.first(), "e 0-1000 1.5");
        QVERIFY(read.records.at(1).sample.value == 0.1 + 0.2 && read.records.at(1).isEstimate);
        QVERIFY(read.records.at(2).sample.value == 1e-300 && read.records.at(2).extendsPrevious &&
                !read.records.at(2).isEstimate);
    }
};

const bool hasStreamTest = registerTest<StreamTest>();

} // namespace countertop::test

#include "StreamTest.moc"
