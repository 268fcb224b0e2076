#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/stream/StreamFormat.h"

#include <QStringList>

namespace countertop {

/// In the user's language.
QString translated(const Phrase& phrase);
/// The reason, and then the remedy.
QString translated(const Problem& problem);
QString translated(const StreamWarning& warning);
/// A dashboard's name or a plot's title. Ours are stored in English, and a user's own stay as they are.
QString translatedTitle(const QString& english);

/// Why `pattern` matches nothing: its refusal if there is one, and otherwise the nearest ids.
QString noSuchCounter(const Catalogue& catalogue, const std::string& pattern);

/// A line for each thing that some of these counters leave out or take in, with their ids.
QStringList caveatsOf(const Catalogue& catalogue, const Selection& counters);

/// "bench · AMD EPYC · 16 CPUs · 32.0 GB · Linux 6.1.0", without what is unknown.
QString describe(const Machine& machine);
/// One machine in full, or several by their names.
QString describe(const Catalogue& catalogue);
/// The same, of those that have not been disconnected.
QString describeConnected(const Catalogue& catalogue);

/// Beside a value, where the unit that ends a log's heading would take room and contradict it.
QString shownName(const Counter& counter);

/// What to call one of several machines; empty if it is the only one.
QString machineLabel(const Catalogue& catalogue, const std::string& host);
/// "Power · bench" among several machines, and otherwise the text as it is.
QString onMachine(const QString& text, const Catalogue& catalogue, const std::string& host);

} // namespace countertop
