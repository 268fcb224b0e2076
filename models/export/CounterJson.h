#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/EventLibrary.h"

#include <QJsonObject>

namespace countertop {

// How `list` and `explain` print counters and sources. The texts are English, whatever the user's language.

QJsonObject counterJson(const Catalogue& catalogue, const Counter& counter);
QJsonObject sourceJson(const Catalogue& catalogue, const Source& source);
/// The counter with its "encoding" and "registers".
QJsonObject explanationJson(const Catalogue& catalogue, const Explanation& explanation);

std::uint64_t valueOf(const RegisterImage& image, const RegisterImage::Field& field);
/// "0x00039000".
QString hexOf(const RegisterImage& image);
/// "9–24", or "12".
QString bitsOf(const RegisterImage::Field& field);

} // namespace countertop
