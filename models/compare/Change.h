#pragma once

#include "models/compare/Figure.h"

namespace countertop {

/// How one figure differs from A to B.
struct Change {
    enum class Verdict : std::uint8_t { Untested, Noise, Lower, Higher };

    Figure a;
    Figure b;
    std::optional<double> correctedP; ///< Where B is one of several rivals.
    bool isDisturbed = false;         ///< By other programs, so that it has no test and no interval.

    /// Of A's size. Nothing if either is unknown, or if A is zero and B is not.
    std::optional<double> percent() const;
    std::optional<WelchTest> test() const;
    /// The same of the plotted means.
    std::optional<double> meanPercent() const;
    /// Half the width of percent()'s 95 % interval.
    std::optional<double> percentInterval() const;
    /// As a table shows it: "± 4.2 %". Of a sure rise from a noisy A, whose interval is lopsided, "over +4.2 %".
    QString intervalText() const;
    Verdict verdict() const;
    bool isSignificant() const { return test().value_or(WelchTest()).isSignificant(); }
    bool isKnown() const { return a.overRuns && b.overRuns; }
};

/// "+12.4 %".
QString formatChange(std::optional<double> percent);

} // namespace countertop
