#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/stream/Dialect.h"
#include "acquisition/stream/Request.h"
#include "acquisition/stream/SampleTranslator.h"
#include "models/import/LogImport.h"
#include "models/storage/StreamFile.h"
#include "tests/fuzz/Targets.h"

// What other programs send or write.

namespace countertop::fuzz {
namespace {

/// The desktop's end of a live stream, on a clock that the input moves.
class Listener {
public:
    /// Throws StreamRefusal.
    void hear(std::string_view bytes)
    {
        m_now += 10ms;
        decoder.push(bytes);
        if (bytes.empty())
            decoder.finish();
        while (const StreamMessage* message = decoder.next())
            take(*message);
    }

    StreamDecoder decoder;

private:
    void take(const StreamMessage& message)
    {
        if (message.type == StreamMessage::Type::Header) {
            m_translator = {};
            m_translator.clock.pin(Timestamp(), m_now);
        } else if (message.type == StreamMessage::Type::SyncReply) {
            m_translator.clock.addExchange(m_now - 1ms, message.time, m_now);
            m_now += 1s;
        } else if (message.type == StreamMessage::Type::Samples) {
            const std::vector<std::optional<Counter>>& counters = decoder.offer().counters;
            for (const Record& record : message.records) {
                expect(position(record.counter) < counters.size(), "a sample's counter was declared");
                expect(!record.sample.span.isEmpty() && std::isfinite(record.sample.value), "a sample is sound");
            }
            m_translator.placement.counters.resize(counters.size(), CounterIndex{});
            expect(m_translator.add(message) <= latestStoredTime, "a live time can be stored");
        }
    }

    SampleTranslator m_translator;
    Timestamp m_now{1h};
};

void checkRequest(const QByteArray& line)
{
    if (const std::optional<Request> request = Request::fromLine(viewOf(line))) {
        const std::string written = request->toLine();
        expect(Request::fromLine(written).value_or(Request()).toLine() == written, "a request can be sent again");
    }
}

void listenInPieces(const QByteArray& input)
{
    Listener listener;
    try {
        for (qsizetype at = 0; at < input.size(); at += 61)
            listener.hear(viewOf(input).substr(at, 61));
        listener.hear({});
    } catch (const StreamRefusal& refusal) {
        expect(!refusal.why().text.english().empty(), "a refusal says why");
    }
    for (const std::optional<Counter>& counter : listener.decoder.offer().counters)
        expect(!counter || counterFromJsonText(toJsonText(*counter)), "a counter can be stored");
}

/// Words such as "interval=1s time=Date dmy comma Power:mW:total".
ImportOptions importOptionsOf(const QByteArray& words)
{
    ImportOptions options;
    for (const QByteArray& word : words.simplified().split(' ')) {
        if (word.startsWith("interval=") && parseDuration(viewOf(word).substr(9)) >= 1ms)
            options.interval = parseDuration(viewOf(word).substr(9));
        else if (word.startsWith("time="))
            options.timeColumn = word.mid(5).toStdString();
        else if (word == "dmy" || word == "mdy")
            options.dateOrder = word == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
        else if (word == "comma" || word == "point")
            options.decimalMark = word == "comma" ? DecimalMark::Comma : DecimalMark::Point;
        else if (const QList<QByteArray> choice = word.split(':'); choice.size() == 3)
            options.columns[choice[0].toStdString()] = {choice[1].toStdString(), meaningNames.find(viewOf(choice[2]))};
    }
    return options;
}

std::optional<Imported> importInPieces(const QByteArray& text, const ImportOptions& options, qsizetype pieceBytes,
                                       bool isFollowed)
{
    try {
        LogImport import("fuzz.log", options);
        for (qsizetype at = 0; at < text.size(); at += pieceBytes) {
            import.feed(viewOf(text).substr(at, pieceBytes));
            if (isFollowed)
                import.soFar();
        }
        return import.finish();
    } catch (const Error& error) {
        expect(!error.message().isEmpty(), "a refusal says why");
        return std::nullopt;
    }
}

std::vector<std::tuple<CounterId, std::int64_t, Duration, double>> figuresOfImport(const std::optional<Imported>& log)
{
    std::vector<std::tuple<CounterId, std::int64_t, Duration, double>> figures;
    if (!log)
        return figures;
    const Session& session = log->saved.session;
    for (const CounterIndex counter : session.catalogue().all()) {
        const Tally all = session.tally(counter, allTime);
        figures.emplace_back(session.catalogue()[counter].id, all.samples, all.covered, all.integral);
    }
    return figures;
}

} // namespace

void readStream(const QByteArray& input)
{
    for (const QByteArray& line : input.split('\n').mid(0, 2))
        checkRequest(line);
    listenInPieces(input);
    std::optional<SavedSession> saved;
    try {
        saved = openStreamFile(scratchFile("stream.jsonl", input));
    } catch (const Error& error) {
        expect(error.message().contains("stream.jsonl"), "a refusal names the file");
        return;
    }
    checkSession(saved->session, input);
}

QList<QByteArray> streamSeeds()
{
    return contentsOfProjectFiles("tests/fixtures/stream-*.jsonl");
}

void readSmartPerf(const QByteArray& input)
{
    const std::unique_ptr<Dialect> dialect = std::move(makeDialects("SP_daemon -N 9 -gc").front());
    Listener listener;
    Timestamp now(1h);
    const auto passOn = [&] {
        if (const std::string stream = dialect->takeStream(); !stream.empty())
            listener.hear(stream);
    };
    // A part comes a second after the one before, and an empty one ends a run of the daemon.
    for (const QByteArray& part : splitInput(input + partSeparator)) {
        dialect->read(viewOf(part), {}, now += 800ms);
        dialect->read({}, {}, now += 200ms);
        if (part.isEmpty())
            dialect->endRun();
        passOn();
    }
    expect(listener.decoder.takeWarnings().empty(), "the dialect writes a faultless stream");
    if (const std::optional<Imported> log = importInPieces(input, {}, input.size(), false))
        checkSession(log->saved.session, input);
}

void readLog(const QByteArray& input)
{
    const QList<QByteArray> parts = splitInput(input);
    const QByteArray& text = parts.first();
    const ImportOptions options = importOptionsOf(parts.value(1));
    const std::size_t choice = choiceFor(input, 7);
    const bool isFollowed = choice == 0;
    const std::optional<Imported> log =
        importInPieces(text, options, isFollowed ? text.size() / 4 + 1 : text.size(), isFollowed);
    if (log)
        checkSession(log->saved.session, input);
    if (choice == 1)
        expect(figuresOfImport(importInPieces(text, options, 7, false)) == figuresOfImport(log),
               "pieces do not matter");
}

QList<QByteArray> lineLogSeeds()
{
    QList<QByteArray> seeds =
        contentsOfProjectFiles("tests/fixtures/logs/*") + contentsOfProjectFiles("tests/fixtures/log-cases/*");
    for (QByteArray& seed : seeds)
        seed += partSeparator + "interval=1s";
    return seeds;
}

} // namespace countertop::fuzz
