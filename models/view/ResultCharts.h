#pragma once

#include "models/compare/Ranking.h"

#include <variant>

namespace countertop {

/// A mean, and half the width of its 95 % interval.
struct ChartValue {
    double mean = 0;
    double interval = 0;
    QString text;
};

struct BarChart {
    struct Row {
        QString label;
        std::vector<ChartValue> bars; ///< One for each series.
        QString aside;
        bool isStressed = true;
    };

    std::vector<Row> rows;
};

struct PointChart {
    struct Point {
        ChartValue x;
        ChartValue y;
        QString label;
        bool isStressed = true;
    };

    /// The stressed points of each are joined, in their order.
    std::vector<std::vector<Point>> curves;
    QString acrossTitle;
    Measure across;
    QStringList steps; ///< If there are any, x counts these from 0.
};

struct ResultChart {
    Q_DECLARE_TR_FUNCTIONS(countertop::ResultChart)

public:
    QString title;
    QString note;
    Measure measure;    ///< Of the bars, or of y.
    QStringList series; ///< For a legend.
    std::variant<BarChart, PointChart> data;
};

/// Those that apply: the frame rates of games, the ranked bars or each run of one command, the figure against each
/// parameter, and energy against time.
std::vector<ResultChart> chartsOf(const Ranking& ranking);

} // namespace countertop
