#pragma once

#include "acquisition/core/Catalogue.h"

#include <QJsonObject>

// How a session file describes its machine and counters. Keys are only ever added; a reader ignores those it lacks.

namespace countertop {

QJsonObject toStoredJson(const Counter& counter);

/// Nothing if the id, kind or unit is missing or unknown.
std::optional<Counter> counterFromStoredJson(const QJsonObject& json);

/// The machine and its sources, without the counters.
QJsonObject describeToStoredJson(const Catalogue& catalogue);
Catalogue catalogueFromStoredJson(const QJsonObject& json);

QJsonObject toJson(const Machine& machine);

} // namespace countertop
