#include "models/storage/StreamFile.h"

#include "acquisition/sampling/CatalogueMerger.h"
#include "acquisition/sampling/Distributor.h"
#include "acquisition/stream/SampleTranslator.h"
#include "models/base/Error.h"
#include "models/base/TextDecoder.h"
#include "models/base/Wording.h"
#include "models/session/Ending.h"
#include "models/storage/SessionFormat.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QStringConverter>

namespace countertop {
namespace {

constexpr qint64 streamChunkBytes = 64 << 10;
constexpr qint64 sniffedBytes = 1 << 20;
constexpr Timestamp savedStreamStart(1s);
// Between two runs in one file, if their clocks do not say.
constexpr Duration pauseBetweenRuns = 1s;

/// A stream is UTF-8, unless PowerShell has redirected it into UTF-16.
TextDecoder decoderOfStream(QFile& file)
{
    const auto encoding = QStringConverter::encodingForData(file.peek(8), u'{');
    return TextDecoder(QStringConverter::nameForEncoding(encoding.value_or(QStringConverter::Utf8)));
}

/// Takes a stream through the same merger and distributor as a live one, so that it gets the same headlines.
class StreamLoader {
    Q_DECLARE_TR_FUNCTIONS(countertop::StreamLoader)

public:
    StreamLoader()
    {
        m_distributor.setCatalogue(std::make_shared<Catalogue>(), {});
        m_distributor.attach(m_queue, savedStreamStart, Timestamp::max());
    }

    void read(const QByteArray& bytes)
    {
        m_decoder.push({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        handleMessages();
        // Taking an offer costs as much as it is long, so it waits until as much has been read.
        if (!m_isOfferStale || m_waitingSize >= m_decoder.offer().counters.size())
            flush();
    }

    void finish()
    {
        m_decoder.finish();
        handleMessages();
        flush();
    }

    SavedSession result(const QFileInfo& file)
    {
        if (!m_decoder.hasHeader())
            throw Error(tr(R"(%1 is not a Countertop session or stream; a stream begins with {"countertop": 1}.)")
                            .arg(file.filePath()));
        if (m_decoder.header().isFromAgent && !m_decoder.hasEnded()) {
            m_notes << tr(
                "The agent was interrupted or is still recording; the stream ends with what reached the file.");
            Ending::markUnfinished(m_session);
        }
        // A script does not say what day it is, but its file was last written when it ended.
        const WallTime written(std::chrono::milliseconds(file.lastModified().toMSecsSinceEpoch()));
        const WallTime start = std::max(m_wallStart.value_or(written - m_session.range().length()), WallTime());
        m_session.setWallStart(start);
        m_session.keepOnly(worthKeeping());
        return {std::move(m_session), RecordingState::Finished, m_notes};
    }

private:
    void handleMessages()
    {
        while (const StreamMessage* message = m_decoder.next())
            handle(*message);
    }

    void handle(const StreamMessage& message)
    {
        if (message.type == StreamMessage::Type::Header) {
            flush();
            beginRun();
        } else if (message.type == StreamMessage::Type::Offer) {
            m_isOfferStale = true;
        } else if (message.type == StreamMessage::Type::EndOfOffer) {
            flush();
        } else if (message.type == StreamMessage::Type::Samples && m_isOfferStale) {
            m_waiting.push_back(message);
            m_waitingSize += 1 + message.records.size() + message.blocks.size();
        } else if (message.type == StreamMessage::Type::Samples) {
            translate(message);
        }
    }

    void translate(const StreamMessage& samples) { m_end = std::max(m_end, m_translator.add(samples)); }

    void beginRun()
    {
        const std::optional<WallTime> wall = m_decoder.header().wallTime;
        Timestamp start = savedStreamStart;
        if (std::exchange(m_hasRun, true)) {
            const bool isDated = wall && m_wallStart && *wall - *m_wallStart < longestStream;
            start = isDated ? std::max(m_end, start + (*wall - *m_wallStart)) : m_end + pauseBetweenRuns;
        } else {
            m_wallStart = wall;
        }
        if (start > savedStreamStart + longestStream)
            throw StreamRefusal({0, Phrase::tr("The stream lasts for more than ten years; check its times.")});
        m_translator = {};
        m_translator.clock.pin(Timestamp(), start);
    }

    void admitIfStale()
    {
        if (!std::exchange(m_isOfferStale, false))
            return;
        m_translator.placement = m_merger.admit(m_remote, m_decoder.offer());
        const auto catalogue = std::make_shared<const Catalogue>(m_merger.catalogue());
        m_distributor.setCatalogue(catalogue, m_merger.headlines());
        m_distributor.select(catalogue->all());
        m_mayHaveMore = m_mayHaveMore || m_decoder.header().takesRequests;
        for (const StreamMessage& samples : std::exchange(m_waiting, {}))
            translate(samples);
        m_waitingSize = 0;
    }

    void flush()
    {
        admitIfStale();
        m_distributor.publishSpans(m_translator.spans.take());
        m_distributor.publishRemote(m_translator.records, m_translator.markers, m_end, m_translator.blocks.all());
        m_translator.clearSamples();
        m_queue->take(m_batch);
        m_session.append(m_batch);
        for (const StreamWarning& warning : m_decoder.takeWarnings())
            m_notes << translated(warning);
    }

    /// An agent that takes requests lists all that it could read.
    Selection worthKeeping() const
    {
        const Catalogue& catalogue = m_session.catalogue();
        Selection kept = catalogue.all();
        std::erase_if(kept, [&](CounterIndex one) {
            const Counter& counter = catalogue[one];
            const bool wasNeverAskedFor = !counter.isPreselected && (m_mayHaveMore || counter.role == Role::Headline);
            return wasNeverAskedFor && !m_session.series(one).end();
        });
        return kept;
    }

    StreamDecoder m_decoder;
    SampleTranslator m_translator;
    std::vector<StreamMessage> m_waiting; ///< Samples since the offer became stale.
    std::size_t m_waitingSize = 0;
    RemoteMachine m_remote{Joining::AsItself};
    CatalogueMerger m_merger;
    Distributor m_distributor;
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    Batch m_batch;
    Session m_session{{}, {savedStreamStart, {}}, savedStreamStart};
    Timestamp m_end = savedStreamStart;
    std::optional<WallTime> m_wallStart;
    QStringList m_notes;
    bool m_hasRun = false;
    bool m_isOfferStale = false;
    bool m_mayHaveMore = false;
};

} // namespace

bool isStreamFile(const QString& path)
{
    // Opening a session here and closing it again would drop this process's locks on it.
    QFile file(path);
    if (!QFileInfo(path).isFile() || SessionFormat::hasLog(path) || !file.open(QIODevice::ReadOnly))
        return false;
    return !file.peek(6).startsWith("SQLite") &&
           decoderOfStream(file).toUtf8(file.read(sniffedBytes)).contains("\"countertop\"");
}

SavedSession openStreamFile(const QString& path, const std::function<void(double)>& onProgress)
{
    QFile file(path);
    StreamLoader loader;
    try {
        if (file.open(QIODevice::ReadOnly)) {
            TextDecoder decoder = decoderOfStream(file);
            for (QByteArray bytes; !(bytes = file.read(streamChunkBytes)).isEmpty();) {
                loader.read(decoder.toUtf8(bytes));
                if (onProgress)
                    onProgress(static_cast<double>(file.pos()) /
                               static_cast<double>(std::max(file.size(), file.pos())));
            }
        }
        loader.finish();
    } catch (const StreamRefusal& refusal) {
        throw Error(StreamLoader::tr("Cannot open %1. %2").arg(path, translated(refusal.why())));
    }
    if (file.error() != QFile::NoError)
        throw Error(StreamLoader::tr("Cannot read %1: %2; copy it again.").arg(path, file.errorString()));
    return loader.result(QFileInfo(path));
}

} // namespace countertop
