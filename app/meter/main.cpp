// Reads one meter, and prints the stream. It is a program apart, so that a recording without meters loads no HTTP or
// TLS, and a meter that hangs holds up nothing. Its link starts it again after a failure.
//
//   countertop-meter SPEC

#include "app/meter/Meters.h"

#include <cstdio>
#include <map>

int main(int argc, char** argv)
{
    using namespace countertop;
    const QCoreApplication application(argc, argv);
    try {
        const std::map<std::string, void (*)(const MeterSpec&)> readers{
            {"console", &readConsole},       {"lhm", &readLhm},     {"nut", &readNut},     {"ppk2", &readPpk2},
            {"redfish", &readRedfish},       {"scpi", &readScpi},   {"shelly", &readPlug}, {"sigrok", &readSigrok},
            {"smartpower", &readSmartPower}, {"tasmota", &readPlug}};
        const MeterSpec spec(QCoreApplication::arguments().value(1));
        readers.at(spec.kind().key)(spec);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
    }
    return EXIT_FAILURE;
}
