#pragma once

#include "models/session/Session.h"

#include <QDir>

namespace countertop::benchmark {

// In Simulation.cpp.

/// Noisy counters at 10 Hz, labelled simulated. Its dashboard has 24 of them in four plots, or with `cores`, four and
/// a heat map.
struct Simulation {
    Duration length;
    int counters = 200;
    int cores = 0;

    Session inMemory() const;
    /// Written as a recording is, unless the folder has it already.
    QString fileIn(const QDir& folder) const;
};

// In main.cpp.

/// Upper limits; zero is none.
struct Target {
    double ratio = 0;
    double figure = 0;
};

void printHeading(const QString& what, const QString& figure, const QString& reference);
/// With a reference of zero, the figure stands alone.
void printRow(const QString& what, double figure, double reference, const QString& unit, Target target);
/// One of the kilobyte fields of /proc/PID/status.
double megabytesOf(qint64 process, const QByteArray& field);
/// Its standard output. Throws unless it succeeds.
QByteArray outputOf(const QString& program, const QStringList& arguments);

// Each prints a table.

void measureReviewing(const QDir& cache, Duration length);
void measureSpanReviewing(const QString& many, const QString& few);
void measureFastSignalReviewing(const QString& hour, const QString& minute);
void measureFlames(const QDir& scratch);
/// Of these sessions, or with none of one that is recorded here and now, and of a simulated one.
void measureFileSize(const QString& countertop, const QDir& scratch, QStringList sessions);
void measureLiveMemory(const QString& countertop, const QDir& scratch);

/// One run of measureReviewing(), in a process of its own. It prints JSON. Frames include the CPU time of the process
/// `xServer`, unless that is 0.
void reviewOnce(const QString& path, bool onlyOpens, int xServer);

} // namespace countertop::benchmark
