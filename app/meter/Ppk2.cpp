#include "app/meter/KitClock.h"
#include "app/meter/KitWriter.h"
#include "app/meter/SerialPort.h"
#include "models/import/Ppk2Signals.h"

#include <cmath>
#include <thread>

namespace countertop {

namespace {

enum KitCommand : std::uint8_t {
    Start = 0x06,
    Stop = 0x07,
    SetOutput = 0x0C,
    SetVoltage = 0x0D,
    SetMode = 0x11,
    SendMetadata = 0x19
};
enum KitMode : std::uint8_t { AmmeterMode = 1, SourceMode = 2 };

QMap<QByteArray, double> askForMetadata(SerialPort& port)
{
    // An earlier program may have left it streaming.
    port.write({Stop});
    for (const Timestamp end = BootClock::now() + 2s; BootClock::now() < end && !port.read(100ms).isEmpty();) {
    }
    port.write({SendMetadata});
    QMap<QByteArray, double> metadata;
    Lines lines = port.lines();
    for (const Timestamp end = BootClock::now() + 3s; BootClock::now() < end;) {
        const QList<QByteArray> parts = lines.next(100ms).value_or("").toLower().split(':');
        if (parts.front() == "end" && metadata.contains("mode"))
            return metadata;
        metadata[parts.front()] = parts.value(1).toDouble();
    }
    throw Error("It does not answer as a Power Profiler Kit II; give the first of its ports, and close Nordic's app.");
}

/// The only place that may switch anything. Returns the device's voltage, if it is known.
std::optional<double> prepareKit(SerialPort& port, const MeterSpec& spec, const QMap<QByteArray, double>& metadata)
{
    const std::optional<double> given = spec.volts();
    if (spec.has("supply") && given) {
        // The voltage first, since the kit remembers another.
        const auto millivolts = static_cast<unsigned>(std::lround(*given * 1000));
        port.write({SetVoltage, static_cast<std::uint8_t>(millivolts >> 8U), static_cast<std::uint8_t>(millivolts)});
        port.write({SetMode, SourceMode});
        port.write({SetOutput, 1});
        return given;
    }
    if (metadata["mode"] != static_cast<double>(AmmeterMode))
        return metadata["vdd"] > 0 ? std::optional(metadata["vdd"] / 1000) : std::nullopt;
    // Here the switch only lets the device's own supply through, without which nothing could be measured.
    port.write({SetOutput, 1});
    return given;
}

std::vector<Counter> countersOfKit(const MeterSpec& spec, bool isAmmeter, std::optional<double> volts)
{
    Counter current = ppk2::current();
    current.description =
        spec.has("raw") ? Phrase::tr("What flows through the kit, with the spikes of its changes of range.")
                        : Phrase::tr("What flows through the kit. The spikes of its changes of range are smoothed.");
    if (!isAmmeter && !spec.has("supply"))
        current.caveat = Phrase::tr("The kit is in source mode, and its output was left as it was; to have it power "
                                    "the device, add supply and volts.");
    std::vector counters{current};
    if (volts)
        counters.push_back(ppk2::power(*volts));
    for (int pin = 0; pin < ppk2::pinCount; ++pin) {
        Phrase& name = counters.emplace_back(ppk2::pin(pin)).name;
        if (const QString purpose = spec.option('d' + QString::number(pin)); !purpose.isEmpty())
            name.facts.front() += ": " + purpose.toStdString();
    }
    return counters;
}

} // namespace

void readPpk2(const MeterSpec& spec)
{
    SerialPort port(spec, QIODevice::ReadWrite);
    const QMap<QByteArray, double> metadata = askForMetadata(port);
    const std::optional<double> volts = prepareKit(port, spec, metadata);
    Ppk2Decoder decoder(metadata, volts.value_or(metadata["vdd"] / 1000), !spec.has("raw"));
    KitSamples samples;
    const auto readAll = [&] {
        samples.clear();
        for (const Timestamp end = BootClock::now() + 2s; samples.empty();) {
            if (BootClock::now() > end)
                throw Error("It sends no samples; unplug it and plug it in again.");
            // The port holds 10 ms, and waking for each USB packet would cost more than the samples do.
            std::this_thread::sleep_for(4ms);
            constexpr std::size_t mostAtOnce = 100'000;
            for (QByteArray bytes;
                 samples.size() < mostAtOnce && BootClock::now() < end && !(bytes = port.read(0s)).isEmpty();)
                decoder.decode(bytes, samples);
        }
    };

    port.write({Start});
    // The first second arrives late, and would set the clock wrong.
    for (const Timestamp end = BootClock::now() + 1s; BootClock::now() < end;)
        readAll();
    KitWriter writer(spec, countersOfKit(spec, metadata["mode"] == static_cast<double>(AmmeterMode), volts), volts);
    KitClock clock(std::bind_front(&KitWriter::write, &writer), BootClock::now());
    for (;;) {
        readAll();
        clock.add(samples, BootClock::now());
    }
}

} // namespace countertop
