#pragma once

#include "models/base/Quantity.h"
#include "models/view/Viewport.h"

#include <QCoreApplication>
#include <QStringList>

namespace countertop {

/// Whether it is a program's frames, or a tool's figure for their rate.
bool isFrameRate(const Counter& counter);

/// The counters worth a tile: the frame rate, the headlines and the temperatures, then the first of the others to fill
/// the row.
Selection planTiles(const Catalogue& catalogue, const Selection& shown);

/// What a tile says of a counter.
struct Tile {
    Q_DECLARE_TR_FUNCTIONS(countertop::Tile)

public:
    QString name;
    Quantity value;
    QStringList meaning; ///< Of the value, in a word or two: which figure of which time it is.
    QStringList details; ///< The most important first. They are of that time too, unless they name another.

    static Tile of(const Viewport& view, CounterIndex index);
    /// All of it in one line.
    QString text() const;

private:
    static QStringList detailsOf(const Viewport& view, CounterIndex index);
};

} // namespace countertop
