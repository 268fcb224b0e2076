#include "models/import/Ppk2Signals.h"

#include <QString>

namespace countertop {

Counter ppk2::current()
{
    return {.id = CounterId("ppk2/current"),
            .name = Phrase::tr("Current"),
            .description = Phrase::tr("What flows through the kit."),
            .group = {"%1", {"Power Profiler"}},
            .unit = Unit::Ampere,
            .source = "ppk2",
            .isPreselected = true};
}

Counter ppk2::power(double volts)
{
    Counter counter = current();
    counter.id = CounterId("ppk2/power");
    counter.name = Phrase::tr("Power");
    counter.description = Phrase::tr("The current times %1 V, which is taken as given and not measured.")
                              .arg(QString::number(volts).toStdString());
    counter.unit = Unit::Watt;
    counter.role = Role::InputPower;
    counter.isOfDevice = true;
    return counter;
}

Counter ppk2::pin(int number)
{
    Counter counter = current();
    counter.id = CounterId("ppk2/d" + std::to_string(number));
    counter.name = {"%1", {'D' + std::to_string(number)}};
    counter.description = Phrase::tr("Whether this digital input is high.");
    counter.unit = Unit::Percent;
    counter.role = Role::State;
    return counter;
}

} // namespace countertop
