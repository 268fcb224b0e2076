#pragma once

#include "app/meter/MeterStream.h"
#include "app/meter/Ppk2Decoder.h"
#include "models/import/Ppk2Signals.h"
#include "models/remote/MeterSpec.h"

#include <numeric>

namespace countertop {

/// Prints the counters of a Power Profiler's samples that follow each other without a gap.
class KitWriter {
public:
    KitWriter(const MeterSpec& spec, std::span<const Counter> counters, std::optional<double> volts)
        : m_stream(counters)
        , m_volts(volts)
    {
        for (int pin = 0; pin < ppk2::pinCount; ++pin)
            m_pins.push_back({ppk2::pin(pin).id, spec.option('d' + QString::number(pin)).toStdString()});
    }

    void write(Timestamp begin, Duration step, std::span<const Ppk2Decoder::Sample> samples)
    {
        const Timestamp end = begin + step * std::ssize(samples);
        m_values.resize(samples.size());
        std::ranges::transform(samples, m_values.begin(), &Ppk2Decoder::Sample::amperes);
        if (m_volts)
            writePower(begin, step, *m_volts);
        m_stream.writeBlock(end, step, CounterId("ppk2/current"), m_values);
        unsigned changing = 0;
        for (const Ppk2Decoder::Sample& sample : samples)
            changing |= static_cast<unsigned>(sample.pins ^ samples.front().pins);
        for (unsigned pin = 0; pin < m_pins.size(); ++pin) {
            // Mostly it stays as it is, and one sample will do.
            m_values.resize((changing >> pin & 1U) != 0 ? samples.size() : 1);
            for (std::size_t place = 0; place < m_values.size(); ++place)
                m_values[place] = (unsigned{samples[place].pins} >> pin & 1U) != 0 ? 100 : 0;
            m_stream.writeBlock(end, (end - begin) / std::ssize(m_values), m_pins[pin].id, m_values);
            if (!m_pins[pin].spanName.empty())
                writePulses(pin, begin, step);
        }
        m_end = end;
        m_stream.flush();
    }

private:
    struct Pin {
        CounterId id;
        std::string spanName;
        bool wasLow = false;
        std::optional<Timestamp> rose;
    };

    void writePower(Timestamp begin, Duration step, double volts)
    {
        const auto meanOf = [&](auto first, auto last) {
            return volts * std::reduce(first, last) / static_cast<double>(last - first);
        };
        std::vector<double> watts;
        auto next = m_values.begin();
        for (; m_values.end() - next >= ppk2::samplesForPower; next += ppk2::samplesForPower)
            watts.push_back(meanOf(next, next + ppk2::samplesForPower));
        const CounterId id("ppk2/power");
        m_stream.writeBlock(begin + step * (next - m_values.begin()), step * ppk2::samplesForPower, id, watts);
        if (next != m_values.end())
            m_stream.writeBlock(begin + step * std::ssize(m_values), step * (m_values.end() - next), id,
                                std::array{meanOf(next, m_values.end())});
    }

    /// Of the pin whose values are at hand. One whose edge fell into a gap is left out.
    void writePulses(unsigned number, Timestamp time, Duration step)
    {
        Pin& pin = m_pins[number];
        if (time != m_end)
            pin = {pin.id, pin.spanName};
        for (const double value : m_values) {
            if (value > 0 && pin.wasLow)
                pin.rose = time;
            if (const std::optional<Timestamp> rose = value > 0 ? std::nullopt : std::exchange(pin.rose, std::nullopt);
                rose && time - *rose >= ppk2::shortestPulse)
                m_stream.writeSpan({*rose, time}, pin.spanName, 'D' + std::to_string(number));
            pin.wasLow = value == 0;
            time += step;
        }
    }

    MeterStream m_stream;
    std::optional<double> m_volts;
    std::vector<Pin> m_pins;
    std::vector<double> m_values;
    Timestamp m_end;
};

} // namespace countertop
