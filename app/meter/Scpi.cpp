#include "app/meter/Lines.h"
#include "app/meter/Polling.h"

#include <cmath>

namespace countertop {

void readScpi(const MeterSpec& spec)
{
    constexpr int usualPort = 5025;
    LineServer supply(spec.url(), usualPort);
    // Only once, or a setting that someone else means for another output could land on this one.
    if (spec.selectsOutput())
        supply.tell("INST:NSEL " + spec.option("channel").toUtf8());
    const auto measure = [&](const QByteArray& query, char unit) {
        const QByteArray answer = supply.ask(query);
        bool isNumber = false;
        const double value = answer.chopped(answer.endsWith(unit) ? 1 : 0).toDouble(&isNumber);
        if (!isNumber)
            throw Error(QString("It answers “%1” to %2; try it as sigrok:scpi-pps.").arg(answer.left(40), query));
        // SCPI writes "out of range" and "not a number" as 9.9e37.
        return std::abs(value) < 1e30 ? std::optional(value) : std::nullopt;
    };
    pollMeter(spec, "SCPI", 100ms, [&] {
        const std::optional<double> volts = measure("MEAS:VOLT?", 'V');
        const std::optional<double> amperes = measure("MEAS:CURR?", 'A');
        if (const std::optional<int> channel = spec.wholeNumber("channel");
            channel && supply.ask("INST:NSEL?").toInt() != channel)
            throw Error(QString("Another of its outputs is selected; select output %1 there again.").arg(*channel));
        // A negative output gives power too.
        return MeterReading{volts && amperes
                                ? std::optional(volts < 0 ? std::abs(*volts * *amperes) : *volts * *amperes)
                                : std::nullopt,
                            volts, amperes};
    });
}

} // namespace countertop
