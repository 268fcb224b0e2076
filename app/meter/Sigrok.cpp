#include "acquisition/text/IdParts.h"
#include "app/meter/Lines.h"
#include "app/meter/MeterStream.h"
#include "app/meter/Meters.h"

#include <QProcess>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace countertop {

namespace {

/// Its lines have no times and come in bursts, so those of this long are one sample.
constexpr Duration sigrokStep = 100ms;

class SigrokChannels {
public:
    explicit SigrokChannels(const MeterSpec& spec)
        : m_spec(spec)
    {
    }

    /// Of a line such as "I1: 250.0 mA DC". Returns whether it was a reading.
    bool read(const QString& line, bool takesNew)
    {
        static const QRegularExpression form(R"(\A([^:]{1,40}): (\S+) ([fpnµumkMG]?)(V|A|W|Hz|°C|%)(?: |\z))");
        static const QMap<QString, double> prefixes{{"f", 1e-15}, {"p", 1e-12}, {"n", 1e-9}, {"µ", 1e-6}, {"u", 1e-6},
                                                    {"m", 1e-3},  {"k", 1e3},   {"M", 1e6},  {"G", 1e9}};
        const QRegularExpressionMatch match = form.match(line);
        const Key key{match.captured(1), unitFromSymbol(match.captured(4).toStdString()).value_or(Unit::Count)};
        if (!match.hasMatch() || (!takesNew && !m_channels.contains(key)))
            return false;
        bool isNumber = false;
        const double value = match.captured(2).toDouble(&isNumber) * prefixes.value(match.captured(3), 1);
        Channel& channel = m_channels[key];
        channel.sum += isNumber ? value : std::nan("");
        ++channel.count;
        channel.isAlternating = line.contains(" AC");
        return true;
    }

    /// Before the first take().
    bool hasAnyComeAgain() const
    {
        return std::ranges::any_of(m_channels, [](const auto& one) { return one.second.count > 1; });
    }

    /// Once all channels have been heard.
    std::vector<Counter> counters()
    {
        findFactors();
        std::vector<Counter> counters;
        if (!m_factors.empty())
            counters.emplace_back(meterCounter("sigrok", "sigrok", Unit::Watt)).role = Role::InputPower;
        for (auto& [key, channel] : m_channels) {
            const auto& [name, unit] = key;
            Counter counter = meterCounter("sigrok", "sigrok", unit);
            counter.id = CounterId("sigrok/" + idPart(name.toStdString()));
            // Some meters give several quantities on one channel.
            if (std::ranges::count(counters, counter.id, &Counter::id) > 0)
                counter.id = CounterId(counter.id.text() + '-' + std::to_string(counters.size()));
            counter.name = {"%1", {name.toStdString()}};
            counter.isPreselected = true;
            channel.id = counters.emplace_back(counter).id;
        }
        for (Counter& counter : counters)
            counter.window = sigrokStep;
        return counters;
    }

    /// The means of those that were heard since the last call.
    MeterStream::Values take()
    {
        MeterStream::Values values;
        for (auto& [key, channel] : m_channels) {
            if (channel.count == 0)
                continue;
            channel.latest = std::exchange(channel.sum, 0) / std::exchange(channel.count, 0);
            channel.isNew = true;
            values.emplace_back(channel.id, channel.latest);
        }
        // Only of fresh figures, since a dial may have been turned away from one.
        const auto areNew = [](const Factors& factors) {
            return std::ranges::all_of(factors.channels, &Channel::isNew);
        };
        if (m_factors.empty() || !std::ranges::all_of(m_factors, areNew))
            return values;
        double watts = 0;
        for (const Factors& factors : m_factors) {
            double product = factors.constant;
            for (Channel* const channel : factors.channels) {
                product *= channel->latest;
                channel->isNew = false;
            }
            const bool isNegativeOutput = factors.channels.size() > 1 && factors.channels.front()->latest < 0;
            watts += isNegativeOutput ? std::abs(product) : product;
        }
        values.emplace_back(CounterId("sigrok/power"), watts);
        return values;
    }

private:
    using Key = std::pair<QString, Unit>;
    struct Channel {
        CounterId id;
        double sum = 0;
        int count = 0;
        double latest = 0;
        bool isNew = false;
        bool isAlternating = false;
    };
    /// What one output's watts are the product of.
    struct Factors {
        std::vector<Channel*> channels; ///< Any voltage first.
        double constant = 1;
    };

    /// The channels of one output end in the same number: V1, I1 and P1.
    void findFactors()
    {
        static const QRegularExpression lastDigits(R"(\d*\z)");
        std::map<QString, std::map<Unit, Channel*>> outputs;
        for (auto& [key, channel] : m_channels)
            outputs[lastDigits.match(key.first).captured()][key.second] = &channel;
        for (auto& [number, output] : outputs) {
            if (m_spec.has("channel") && number != m_spec.option("channel"))
                continue;
            // Times a voltage, that would be volt-amperes.
            if (output.contains(Unit::Ampere) && output[Unit::Ampere]->isAlternating)
                output.erase(Unit::Ampere);
            if (output.contains(Unit::Watt))
                m_factors.push_back({{output[Unit::Watt]}});
            else if (output.contains(Unit::Ampere) && output.contains(Unit::Volt))
                m_factors.push_back({{output[Unit::Volt], output[Unit::Ampere]}});
            else if (const std::optional<double> volts = m_spec.volts(); volts && output.contains(Unit::Ampere))
                m_factors.push_back({{output[Unit::Ampere]}, *volts});
        }
        if (m_factors.empty() && (m_spec.has("channel") || m_spec.volts()))
            throw Error("It gives no direct current or power on such a channel; leave out channel and volts to see "
                        "what it has.");
    }

    const MeterSpec& m_spec;
    std::map<Key, Channel> m_channels;
    std::vector<Factors> m_factors;
};

} // namespace

void readSigrok(const MeterSpec& spec)
{
    QProcess program;
    program.start("sigrok-cli", {"--driver=" + spec.address(), "--continuous", "-O", "analog"});
    if (!program.waitForStarted())
        throw Error("sigrok-cli is missing; install the package sigrok-cli.");
    QByteArray errors;
    Lines lines([&](Duration timeout) {
        program.waitForReadyRead(wholeMilliseconds(timeout));
        errors = (errors + program.readAllStandardError()).left(300);
        if (program.state() == QProcess::NotRunning && program.bytesAvailable() == 0)
            throw Error("sigrok-cli has ended; check the driver's name and its conn=. " +
                        QString::fromUtf8(errors).section('\n', 0, 0));
        return program.readAllStandardOutput();
    });

    SigrokChannels channels(spec);
    Timestamp heard = BootClock::now();
    const auto readFor = [&](Duration length, bool takesNew) {
        bool hasRead = false;
        for (const Timestamp end = BootClock::now() + length; BootClock::now() < end;)
            hasRead =
                channels.read(QString::fromUtf8(lines.next(end - BootClock::now()).value_or("")), takesNew) || hasRead;
        heard = hasRead ? BootClock::now() : heard;
        if (BootClock::now() - heard > 10s)
            throw Error("It gives no volts, amperes or watts as before; check its dial and its cable.");
    };
    // A supply is asked for one channel after another.
    while (!channels.hasAnyComeAgain())
        readFor(sigrokStep, true);
    readFor(1500ms, true);
    MeterStream stream(channels.counters());
    for (;; readFor(sigrokStep, false)) {
        stream.write(BootClock::now(), channels.take());
        stream.flush();
    }
}

} // namespace countertop
