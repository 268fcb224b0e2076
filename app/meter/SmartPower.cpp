#include "app/meter/ClockDrift.h"
#include "app/meter/MeterStream.h"
#include "app/meter/SerialPort.h"

namespace countertop {

namespace {

constexpr int smartPowerOutputs = 2;

struct SmartPowerLine {
    Timestamp time;                                                 ///< Since it was switched on.
    std::array<std::array<double, 3>, smartPowerOutputs> outputs{}; ///< Volts, amperes and watts.

    /// Nothing unless both of its checksums are right.
    static std::optional<SmartPowerLine> of(const QByteArray& text)
    {
        const QList<QByteArray> fields = text.split(',');
        if (fields.size() != 17)
            return std::nullopt;
        unsigned sum = 0;
        unsigned parity = 0;
        for (const char byte : text.chopped(fields[15].size() + 1 + fields[16].size())) {
            sum += static_cast<unsigned char>(byte);
            parity ^= static_cast<unsigned char>(byte);
        }
        if ((sum + fields[15].toUInt(nullptr, 16)) % 256 != 0 || parity != fields[16].toUInt(nullptr, 16))
            return std::nullopt;
        SmartPowerLine line{Timestamp(std::chrono::milliseconds(fields[0].toUInt()))};
        for (int output = 0; output < smartPowerOutputs; ++output) {
            for (int figure = 0; figure < 3; ++figure)
                line.outputs.at(output).at(figure) = fields[5 + 5 * output + figure].toDouble() / 1000;
        }
        return line;
    }
};

SmartPowerLine nextSmartPowerLine(Lines& lines)
{
    for (const Timestamp end = BootClock::now() + 3s; BootClock::now() < end;) {
        if (const std::optional<SmartPowerLine> line = SmartPowerLine::of(lines.next(100ms).value_or("")))
            return *line;
    }
    throw Error("It sends no readings; turn its logging on, and give its speed with ,baud= unless that is 115200.");
}

} // namespace

void readSmartPower(const MeterSpec& spec)
{
    const std::optional<int> only = spec.wholeNumber("channel");
    if (only >= smartPowerOutputs)
        throw Error("Its outputs are channel=0 and channel=1.");
    std::vector counters{meterCounter("smartpower", "SmartPower", Unit::Watt)};
    counters.front().role = Role::InputPower;
    for (int output = 0; output < smartPowerOutputs; ++output) {
        for (const Unit unit : {Unit::Volt, Unit::Ampere, Unit::Watt}) {
            const std::string number = std::to_string(output);
            counters.emplace_back(meterCounter("smartpower/" + number, "SmartPower " + number, unit)).isPreselected =
                false;
        }
    }

    SerialPort port(spec, QIODevice::ReadOnly);
    Lines lines = port.lines();
    SmartPowerLine line = nextSmartPowerLine(lines);
    MeterStream stream(counters);
    ClockDrift drift;
    Timestamp time = line.time;
    for (Duration usual = 1s;;) {
        MeterStream::Values values{
            {counters.front().id, only ? line.outputs.at(*only)[2] : line.outputs[0][2] + line.outputs[1][2]}};
        for (const auto& output : line.outputs) {
            for (const double figure : output)
                values.emplace_back(counters[values.size()].id, figure);
        }
        stream.write(time, values);
        stream.flush();

        const Timestamp before = std::exchange(line, nextSmartPowerLine(lines)).time;
        if (line.time < before)
            throw Error("It has restarted.");
        time += drift.corrected(line.time - before);
        drift.note(time, BootClock::now());
        // Lines are missing, unless its interval was just made longer.
        if (line.time - before > usual * 3 / 2 + 2ms) {
            for (auto& value : values)
                value.second.reset();
            stream.write(time - usual, values);
        }
        usual = std::clamp<Duration>(line.time - before, 1ms, usual * 5 / 4 + 1ms);
    }
}

} // namespace countertop
