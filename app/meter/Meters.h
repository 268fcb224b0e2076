#pragma once

#include "models/base/Error.h"
#include "models/remote/MeterSpec.h"

namespace countertop {

// Each prints its meter's stream for as long as that answers, and then throws Error with the reason.

void readConsole(const MeterSpec& spec);
void readLhm(const MeterSpec& spec);
void readNut(const MeterSpec& spec);
void readPlug(const MeterSpec& spec);
void readPpk2(const MeterSpec& spec);
void readRedfish(const MeterSpec& spec);
void readScpi(const MeterSpec& spec);
void readSigrok(const MeterSpec& spec);
void readSmartPower(const MeterSpec& spec);

} // namespace countertop
