#include "models/import/Ppk2File.h"

#include "acquisition/core/Headlines.h"
#include "models/import/Ppk2Signals.h"
#include "models/import/TraceSession.h"
#include "models/import/parsing/Spool.h"
#include "models/session/Annotations.h"
#include "models/spans/SpanTrack.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <quazip/quazipfile.h>

#include <cmath>

namespace countertop {

namespace {

constexpr auto ppk2SamplesName = "session.raw";
constexpr qsizetype ppk2SampleBytes = 6;
constexpr Timestamp ppk2Start(1s);

class Ppk2Samples {
public:
    Ppk2Samples(Duration step, std::optional<double> volts)
        : m_step(step)
        , m_volts(volts)
        , m_current(m_spool.add(Kind::Level))
        , m_power(m_spool.add(Kind::Amount))
    {
        for (Pin& pin : m_pins)
            pin.series = m_spool.add(Kind::Level);
    }

    void add(float microamperes, std::uint16_t pins)
    {
        // What the kit's app writes for a sample that it has lost.
        const bool isLost = microamperes == 0.2F || !(std::abs(microamperes) < 1e12F);
        const TimeRange span{m_time, m_time + m_step};
        if (const unsigned states = isLost ? 0 : pins; states != m_states)
            changePins(states);
        if (isLost) {
            ++m_lost;
            endPowerStep();
        } else {
            // The kit resolves far less than a picoampere, and further digits would not compress.
            const double amperes = std::nearbyint(microamperes * 1e6) / 1e12;
            m_spool.append(m_current, {span, amperes});
            m_sum += amperes;
            ++m_summed;
        }
        m_time = span.end;
        if (m_summed == ppk2::samplesForPower || m_summed * m_step >= 1ms)
            endPowerStep();
    }

    TimeRange range() const { return {ppk2Start, m_time}; }
    std::int64_t lost() const { return m_lost; }
    bool hasTooManyPulses() const { return m_pulseCount > mostTracedSpans; }

    /// Gives the file its counters and spans.
    void finish(Imported& file)
    {
        changePins(0);
        endPowerStep();
        Catalogue catalogue;
        catalogue.sources.push_back({"ppk2", {"%1", {"Power Profiler"}}, Topic::Power});
        std::vector<std::size_t> series;
        const auto list = [&](const Counter& counter, std::size_t samples) {
            series.push_back(samples);
            return catalogue.add(counter);
        };
        list(ppk2::current(), m_current);
        if (m_volts) {
            // In joules, so that the headline can have the same samples.
            Counter energy = ppk2::power(*m_volts);
            energy.kind = Kind::Amount;
            energy.unit = Unit::Joule;
            energy.isPreselected = false;
            const CounterIndex power = list(energy, m_power);
            Counter headline = planHeadlines(catalogue, {power}).front().counter;
            headline.isPreselected = true;
            list(headline, m_power);
        }
        for (int number = 0; const Pin& pin : m_pins) {
            Counter counter = ppk2::pin(number++);
            counter.isPreselected = pin.hasBeenHigh;
            if (pin.isKnown)
                list(counter, pin.series);
        }
        const Session empty = file.saved.session;
        file.blocks = m_spool.view(series);
        file.saved.session = Session(catalogue, empty.start(), m_time, file.blocks);
        file.saved.session.attach(logsAttachment, empty.attachments()[logsAttachment]);
        m_spans->append(m_pulses.take());
        if (m_spans->hasSpans())
            file.saved.session.setSpans(m_spans);
    }

private:
    enum State : std::uint8_t { Unknown, Low, High, Both };
    struct Pin {
        std::size_t series = 0;
        Timestamp since;
        bool hasRisen = false; ///< It was seen to be low before.
        bool isKnown = false;
        bool hasBeenHigh = false;
    };

    void endPowerStep()
    {
        if (m_volts && m_summed > 0)
            m_spool.append(m_power, {{m_time - m_summed * m_step, m_time}, *m_volts * m_sum * toSeconds(m_step)});
        m_sum = m_summed = 0;
    }

    void changePins(unsigned states)
    {
        for (unsigned number = 0; number < m_pins.size(); ++number) {
            Pin& pin = m_pins.at(number);
            const unsigned before = m_states >> 2 * number & 3U;
            const unsigned now = states >> 2 * number & 3U;
            if (before == now)
                continue;
            const TimeRange span{std::exchange(pin.since, m_time), m_time};
            // Of a sample in which it was both, the share is not known.
            if (before == Low || before == High)
                m_spool.append(pin.series, {span, before == High ? 100.0 : 0.0});
            if (before == High && now != Unknown && pin.hasRisen && span.length() >= ppk2::shortestPulse)
                addPulse('D' + std::to_string(number), span);
            pin.hasRisen = before != Unknown;
            pin.isKnown = pin.isKnown || before != Unknown;
            pin.hasBeenHigh = pin.hasBeenHigh || before >= High;
        }
        m_states = states;
    }

    void addPulse(const std::string& pin, TimeRange span)
    {
        if (++m_pulseCount <= mostTracedSpans)
            m_pulses.add({span}, pin, {{}, pin});
        if (constexpr std::size_t mostWaiting = 65'536; m_pulses.list().spans.size() == mostWaiting)
            m_spans->append(m_pulses.take());
    }

    Duration m_step;
    std::optional<double> m_volts;
    Spool m_spool;
    std::size_t m_current;
    std::size_t m_power;
    std::array<Pin, ppk2::pinCount> m_pins;
    unsigned m_states = 0;
    Timestamp m_time = ppk2Start;
    double m_sum = 0;
    int m_summed = 0;
    std::int64_t m_lost = 0;
    SpanListBuilder m_pulses;
    std::size_t m_pulseCount = 0;
    std::shared_ptr<SpanTrack> m_spans = std::make_shared<SpanTrack>();
};

} // namespace

bool isPpk2File(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(4) == "PK\3\4" &&
           (path.endsWith(".ppk2", Qt::CaseInsensitive) || QuaZipFile(path, ppk2SamplesName).open(QIODevice::ReadOnly));
}

Imported readPpk2File(const QString& path, std::optional<double> volts, const std::function<void(double)>& progress)
{
    const QString damaged = LogImport::tr("%1 is cut off or damaged; copy it again.").arg(path);
    if (!QuaZip(path).open(QuaZip::mdUnzip))
        throw Error(damaged);
    QuaZipFile metadata(path, "metadata.json");
    QuaZipFile raw(path, ppk2SamplesName);
    const QJsonDocument json =
        QJsonDocument::fromJson(metadata.open(QIODevice::ReadOnly) ? metadata.read(1 << 20) : QByteArray());
    const double rate = json["metadata"]["samplesPerSecond"].toDouble();
    if (!raw.open(QIODevice::ReadOnly) || json["formatVersion"] != 2 || rate < 0.001 || rate > 1e6)
        throw Error(LogImport::tr("%1 is not a .ppk2 file of version 2; save it again with Nordic's Power Profiler.")
                        .arg(path));
    constexpr qint64 mostSamples = 10'000'000'000;
    const qint64 bytes = raw.usize();
    const qint64 count = bytes / ppk2SampleBytes;
    if (count <= 0 || count > mostSamples || static_cast<double>(count) / rate > toSeconds(std::chrono::years(10)))
        throw Error(
            LogImport::tr("%1 has no samples, or more than ten billion or ten years of them; save a part of it.")
                .arg(path));

    Ppk2Samples samples(fromSeconds(1 / rate), volts);
    qint64 done = 0;
    for (QByteArray piece; !(piece = raw.read(ppk2SampleBytes << 15U)).isEmpty();) {
        for (qsizetype at = 0; at + ppk2SampleBytes <= piece.size(); at += ppk2SampleBytes)
            samples.add(qFromLittleEndian<float>(piece.constData() + at),
                        qFromBigEndian<quint16>(piece.constData() + at + 4));
        done += piece.size();
        progress(static_cast<double>(done) / static_cast<double>(bytes));
    }
    // This is when its checksum is compared.
    raw.close();
    if (done != bytes || raw.getZipError() != UNZ_OK)
        throw Error(damaged);

    QStringList notes;
    if (samples.lost() > 0)
        notes << LogImport::tr("Samples that were lost are gaps: %1.").arg(samples.lost());
    if (samples.hasTooManyPulses())
        notes << LogImport::tr("Only the first 20 million pulses are spans.");
    const double began = json["metadata"]["startSystemTime"].toDouble() / 1000;
    const std::optional<WallTime> zero =
        began > 0 && began < 4e9 ? std::optional(WallTime(fromSeconds(began)) - ppk2Start.time_since_epoch())
                                 : std::nullopt;
    Imported file = emptyTraceOf(samples.range(), zero, path, "ppk2", notes);
    file.traceFormat = "Power Profiler";
    samples.finish(file);
    return file;
}

} // namespace countertop
