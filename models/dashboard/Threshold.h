#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Time.h"

#include <QString>

namespace countertop {

/// "Above 90 °C for 5 s", and what to do then. It always leaves a marker.
struct Threshold {
    enum class Side : bool { Below, Above };

    CounterId counter;
    Side side = Side::Above;
    double value = 0; ///< In the counter's plotted base unit.
    Duration hold{};
    bool notifies = true;
    bool startsRecording = false;
    Duration lead = 30s;    ///< How much of what came before such a recording includes.
    bool holdsView = false; ///< The live view stands still on each burst that meets it.

    bool operator==(const Threshold&) const = default;
};

/// Reads "ID>VALUE" or "ID<VALUE", and then perhaps "for T". The value may have a prefix and the counter's unit, and
/// "above" and "below" work too. Throws UsageError, also if the catalogue has no such counter.
Threshold parseThreshold(const QString& text, const Catalogue& catalogue);
/// The id alone, for before there is a catalogue.
std::string counterOfThreshold(const QString& text);

/// "90", "90 °C" or "1.5GHz", in base units.
std::optional<double> parseQuantity(const QString& text, const Measure& measure);

/// "CPU temperature above 90 °C for 5 s"
QString describe(const Threshold& threshold, const Catalogue& catalogue);

} // namespace countertop
