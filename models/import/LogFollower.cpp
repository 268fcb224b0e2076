#include "models/import/LogFollower.h"

#include "models/import/LogImport.h"

#include <QDateTime>
#include <QFileInfo>

namespace countertop {
namespace {

constexpr Duration followPeriod = 250ms;
constexpr qint64 followChunkBytes = 256 << 10;
constexpr std::size_t mostRecordsAtOnce = 4096;
constexpr Duration suspiciousLag = 10s;
constexpr Duration betweenAnchorings = 30s;

/// The follower's thread.
class LogTail {
    Q_DECLARE_TR_FUNCTIONS(countertop::LogTail)

public:
    LogTail(Sampler& sampler, std::shared_ptr<RemoteMachine> remote, const QString& path, const ImportOptions& options,
            Timestamp since)
        : m_sampler(sampler)
        , m_remote(std::move(remote))
        , m_options(options)
        , m_file(path)
        , m_import(path, options)
        , m_since(since)
    {
    }

    void run()
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error(tr("Cannot read %1: %2.").arg(m_file.fileName(), m_file.errorString()));
        do {
            // A new file of that name is shorter than the one that is open.
            if (const qint64 size = m_file.size(); size < m_file.pos() || QFileInfo(m_file.fileName()).size() < size)
                throw Error(tr("%1 has been replaced or removed; follow it anew.").arg(m_file.fileName()));
            if (feed(m_file, m_import, m_file.size()))
                takeNewRows();
            if (m_latest && m_shift)
                publish(m_latest->saved.session, *m_shift);
        } while (m_remote->pause(followPeriod));
    }

private:
    bool feed(QFile& file, LogImport& import, qint64 until) const
    {
        const qint64 before = file.pos();
        while (file.pos() < until && !m_remote->isDismissed()) {
            const QByteArray bytes = file.read(std::min(followChunkBytes, until - file.pos()));
            if (bytes.isEmpty())
                break;
            import.feed({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        }
        return file.pos() > before;
    }

    void takeNewRows()
    {
        m_latest = m_import.soFar();
        if (!m_latest)
            return;
        const Session& session = m_latest->saved.session;
        const Timestamp now = BootClock::now();
        // A log's own time may stand still, as during a suspend.
        if (!m_shift ||
            (now - (session.range().end + *m_shift) > suspiciousLag && now - m_anchored > betweenAnchorings))
            anchor(session);
        if (session.catalogue().size() > m_placement.counters.size())
            join(session.catalogue());
    }

    /// A growing import holds its last rows back, so only a finished one knows where the file ends.
    void anchor(const Session& growing)
    {
        QFile file(m_file.fileName());
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return;
        const QFileInfo info(file);
        const qint64 size = info.size();
        const std::chrono::milliseconds age(info.lastModified().msecsTo(QDateTime::currentDateTimeUtc()));
        m_anchored = BootClock::now();
        LogImport whole(file.fileName(), m_options);
        feed(file, whole, size);
        const Timestamp begin = m_anchored - std::max(age, 0ms) - whole.finish().saved.session.range().length();
        if (const Duration shift = begin - growing.range().begin; !m_shift || shift > *m_shift + 1s)
            m_shift = shift;
    }

    void join(const Catalogue& catalogue)
    {
        const Selection all = catalogue.all();
        const auto hasRole = [&](Role role) {
            return std::ranges::any_of(all, [&](CounterIndex one) { return catalogue[one].role == role; });
        };
        Offer offer{catalogue.machine, catalogue.sources};
        offer.machine.hostName = catalogue.sources.empty() ? "log" : catalogue.sources.front().id;
        for (const CounterIndex index : all) {
            Counter counter = catalogue[index];
            // Frames are what the live machine lacks. Without them, headlines are shown by themselves.
            counter.isPreselected = hasRole(Role::Frames) ? counter.role == Role::Frames : !hasRole(Role::Headline);
            // The log has made its own headlines, and knows which columns of zeros to leave out of them.
            constexpr std::array kept{Role::Headline, Role::CoreLoad, Role::CoreClock,
                                      Role::State,    Role::Throttle, Role::Frames};
            counter.role = std::ranges::count(kept, counter.role) > 0 ? counter.role : Role::None;
            offer.counters.emplace_back(std::move(counter));
        }
        m_placement = m_sampler.admit(m_remote, offer);
        m_sentUntil.resize(all.size(), m_since);
        m_remote->setDelivering(true);
    }

    void publish(const Session& session, Duration shift)
    {
        const Timestamp until = std::min(session.range().end + shift, BootClock::now());
        const std::shared_ptr<const std::vector<bool>> needed = m_remote->orders().needed;
        for (const CounterIndex counter : session.catalogue().all()) {
            const std::optional<CounterIndex> target = m_placement.counters.at(position(counter));
            Timestamp& sent = m_sentUntil.at(position(counter));
            if (!target || !needed || position(*target) >= needed->size() || !(*needed)[position(*target)]) {
                sent = std::max(sent, until);
                continue;
            }
            for (SampleReader reader(session.series(counter), {sent - shift, Timestamp::max()});
                 !reader.atEnd() && reader.current().span.end + shift <= until; reader.advance()) {
                const auto& [span, value] = reader.current();
                if (span.begin + shift < sent)
                    continue;
                sent = span.end + shift;
                m_records.push_back(
                    {*target, false, {{span.begin + shift, sent}, value}, session.estimates(counter).touches(span)});
                if (m_records.size() == mostRecordsAtOnce)
                    flush();
            }
        }
        flush();
        m_remote->noteDelivery(until);
    }

    void flush()
    {
        while (m_sampler.distributor().isCrowded() && m_remote->pause(10ms)) {
        }
        m_sampler.distributor().publishRemote(m_records, {}, Timestamp::min());
        m_records.clear();
    }

    Sampler& m_sampler;
    std::shared_ptr<RemoteMachine> m_remote;
    ImportOptions m_options;
    QFile m_file;
    LogImport m_import;
    Timestamp m_since;
    std::optional<Imported> m_latest;
    std::optional<Duration> m_shift; ///< From the log's time to ours.
    Timestamp m_anchored;
    Placement m_placement;
    std::vector<Timestamp> m_sentUntil; ///< By the log's counter, in our time.
    std::vector<Record> m_records;
};

} // namespace

LogFollower::LogFollower(Sampler& sampler, QString path, const ImportOptions& options, Timestamp since)
    : m_path(std::move(path))
{
    // Once the caller has had the time to connect.
    QMetaObject::invokeMethod(
        this, [this, &sampler, options, since] { start(sampler, options, since); }, Qt::QueuedConnection);
}

void LogFollower::start(Sampler& sampler, const ImportOptions& options, Timestamp since)
{
    m_thread = std::thread([this, &sampler, options, since] {
        std::optional<QString> failure;
        try {
            LogTail(sampler, m_remote, m_path, options, since).run();
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        m_remote->setDelivering(false);
        sampler.retire(m_remote);
        if (failure && !m_remote->isDismissed())
            emit failed(*failure);
    });
}

LogFollower::~LogFollower()
{
    m_remote->dismiss();
    if (m_thread.joinable())
        m_thread.join();
}

} // namespace countertop
