#include "app/meter/Lines.h"
#include "app/meter/Polling.h"

namespace countertop {

void readNut(const MeterSpec& spec)
{
    constexpr int usualPort = 3493;
    LineServer server(spec.url(), usualPort);
    const auto wattsIn = [&](const QString& variable) -> std::optional<double> {
        const QByteArray name = (spec.url().userName() + ' ' + variable).toUtf8();
        const QByteArray answer = server.ask("GET VAR " + name);
        if (answer == "ERR VAR-NOT-SUPPORTED")
            return std::nullopt;
        if (answer == "ERR UNKNOWN-UPS")
            throw Error("It has no UPS of that name; 'upsc -l HOST' lists them.");
        if (!answer.startsWith("VAR " + name))
            throw Error(QString("It answers “%1”; check its driver and the cable to the UPS.").arg(answer.left(40)));
        bool isNumber = false;
        const double watts = answer.split('"').value(1).toDouble(&isNumber);
        return isNumber ? std::optional(watts) : std::nullopt;
    };
    // ups.power is volt-amperes, and the load times the rating would be a guess.
    const QStringList variables =
        spec.has("outlet") ? QStringList{"outlet." + spec.option("outlet") + ".realpower"}
                           : QStringList{"ups.realpower", "output.realpower", "outlet.realpower", "input.realpower"};
    for (const QString& variable : variables) {
        if (wattsIn(variable))
            pollMeter(spec, "NUT", 1s, [&] { return MeterReading{wattsIn(variable)}; });
    }
    throw Error(QString("It reports no watts (%1), and a load in percent is no measurement; use another meter.")
                    .arg(variables.front()));
}

} // namespace countertop
