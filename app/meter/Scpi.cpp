#include "app/meter/Lines.h"
#include "app/meter/Polling.h"

#include <cmath>

namespace countertop {

void readScpi(const MeterSpec& spec)
{
    constexpr int usualPort = 5025;
    LineServer supply(spec.url(), usualPort);
    const auto measure = [&](const QByteArray& query, char unit) {
        // At the front panel, someone may have chosen another output meanwhile.
        if (spec.has("channel"))
            supply.tell("INST:NSEL " + spec.option("channel").toUtf8());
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
        // A negative output gives power too.
        return MeterReading{volts && amperes
                                ? std::optional(volts < 0 ? std::abs(*volts * *amperes) : *volts * *amperes)
                                : std::nullopt,
                            volts, amperes};
    });
}

} // namespace countertop
