#pragma once

#include "acquisition/core/SelectionRule.h"
#include "models/dashboard/AxisChoice.h"
#include "models/dashboard/Threshold.h"
#include "models/derived/DerivedDefinition.h"

#include <QJsonObject>

namespace countertop {

class Session;

/// What to show, and how. It names counters by id or glob, so it suits any machine; what one lacks is left out.
struct Dashboard {
    struct ArrangedPlot {
        QString title;
        std::vector<std::string> patterns;
        bool isStacked = false;  ///< Its counters are parts of one whole.
        bool isOptional = false; ///< Most machines lack its counters, which is not worth telling.

        bool operator==(const ArrangedPlot&) const = default;
    };

    QString name;
    std::vector<ArrangedPlot> plots;
    std::vector<std::string> patterns; ///< Shown too, below the plots, in those that suit them.
    std::vector<DerivedDefinition> derived;
    std::map<CounterId, QString> names;
    std::map<CounterId, QString> colours; ///< One of colourNames, or "#rrggbb".
    std::vector<Threshold> thresholds;
    std::map<CounterId, AxisChoice> axes; ///< Of the lane and the histogram that hold the counter.

    /// The themes' colours for curves, in their order.
    static const QStringList& colourNames();

    /// Throws Error, which names `origin`.
    static Dashboard fromJson(const QJsonObject& json, const QString& origin);
    /// For one that came with something that is worth having without it.
    static Dashboard fromJsonOrEmpty(const QJsonObject& json);
    QJsonObject toJson() const;

    static inline const QString attachmentName = QStringLiteral("dashboard");

    /// The one that a session was last shown with. Without one, it has the session's derived counters alone.
    static Dashboard of(const Session& session);
    /// The same without the derived counters, which is quicker.
    static Dashboard looksOf(const Session& session);
    /// Makes it the session's, with its derived counters and names in place of any others.
    void applyTo(Session& session) const;
    Catalogue appliedTo(Catalogue catalogue) const;

    /// What gives a catalogue these derived counters and withdraws all others; nothing if it is so already.
    std::vector<Counter> changesTo(const Catalogue& catalogue) const;
    /// Those that it has no name for get their own back.
    Catalogue renamed(Catalogue catalogue) const;

    /// Adds those of ids that it does not define.
    void keepDerivedOf(const Dashboard& other);
    /// Removes every mention of it.
    void forget(const CounterId& id);

    /// What to ask the hardware for.
    std::vector<std::string> wishes() const;
    /// What it shows or watches.
    SelectionRule rule() const;
    /// The titles of those that none of the counters would be in, unless they are optional.
    QStringList plotsAbsentFrom(const Catalogue& catalogue) const;

    bool operator==(const Dashboard&) const = default;
};

} // namespace countertop
