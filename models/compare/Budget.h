#pragma once

#include "models/compare/Comparison.h"
#include "models/compare/OtherLoad.h"

namespace countertop {

/// How much some counters may rise from A to B.
struct Budget {
    Q_DECLARE_TR_FUNCTIONS(countertop::Budget)

public:
    struct Outcome {
        QString id;
        double limitPercent = 0;
        std::optional<double> changePercent;
        bool isBroken = false;
        QString text;
        std::optional<double> highestPercent; ///< The top of the change's 95 % interval.

        QJsonObject json() const;
    };

    std::string pattern;
    double percent = 0;

    /// Reads "power/cpu=5". Throws UsageError.
    static Budget parse(const QString& text);

    bool isOnCounters() const { return !isFigureId(QString::fromStdString(pattern)); }
    /// One for each counter of either side that matches. What cannot be judged throws Error, and so never passes.
    std::vector<Outcome> judge(const Comparison& comparison) const;

private:
    Outcome judge(const Change& change, bool tableHasMeans) const;
    bool isBrokenBy(double a, double b) const;
};

std::vector<Budget::Outcome> judgeAll(std::span<const Budget> budgets, const Comparison& comparison);

} // namespace countertop
