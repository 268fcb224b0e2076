#pragma once

#include "models/analysis/StackPricer.h"
#include "models/stacks/CallTree.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

namespace countertop {

enum class StackWeight : bool { Time, Energy };

/// Without its middle, if it is too long for a terminal's table.
QString shortenedFunctionName(const QString& name);

/// What each function and each path of calls cost in a range. It needs its session no longer than it is being made.
class FunctionShares {
    Q_DECLARE_TR_FUNCTIONS(countertop::FunctionShares)

public:
    /// In seconds, or without times in the file's own counts.
    struct Cost {
        double time = 0;
        std::optional<double> joules; ///< Above idle. Unknown if it ran only while the meter had a gap.
        bool hasGaps = false;
        bool isCoarse = false; ///< It mostly shared the meter's steps with other work.

        std::optional<double> of(StackWeight weight) const { return weight == StackWeight::Time ? time : joules; }
    };

    struct Row {
        std::uint32_t function = 0; ///< In the tree.
        Cost self;
        Cost total;
        std::uint32_t busiestLine = 0; ///< Of its own code; 0 if unknown.
    };

    struct Thread {
        std::uint32_t place = 0;
        QString name;
        double time = 0;
    };

    /// Empty if the session has no stacks.
    static FunctionShares of(const Session& session, TimeRange range);
    FunctionShares(const StackPricer& pricer, TimeRange range, std::optional<std::uint32_t> thread = {},
                   const std::stop_token& stop = {});

    bool isEmpty() const { return m_rows.empty(); }
    /// False if damage has left samples out.
    bool isWhole() const { return m_isWhole; }
    bool hasEnergy() const { return m_meter.has_value(); }
    bool hasTimes() const { return !m_caveats.lacksTimes; }
    bool isSimulated() const { return m_isSimulated; }
    /// Energy if there is any.
    StackWeight usualWeight() const
    {
        return hasEnergy() && wholeOf(StackWeight::Energy) > 0 ? StackWeight::Energy : StackWeight::Time;
    }
    /// The one that is asked for, or else the usual one. Throws Error if there are no stacks, or no energy.
    StackWeight checked(std::optional<StackWeight> wanted) const;

    const CallTree& tree() const { return *m_tree; }
    const std::shared_ptr<const CallTree>& sharedTree() const { return m_tree; }
    /// Each node's own.
    const CallTree::Weights& weights(StackWeight weight) const
    {
        return weight == StackWeight::Time ? m_times : m_joules;
    }
    double wholeOf(StackWeight weight) const { return weight == StackWeight::Time ? m_time : m_ownJoules; }
    /// How much of the sampled time, from 0 to 1, the meter covers.
    double coverage() const { return m_time > 0 ? m_meteredTime / m_time : 1; }
    /// By the tree's functions.
    const std::vector<Row>& rows() const { return m_rows; }
    /// For ordering alone: joules that are unknown count as if their time had the mean price.
    double rankOf(const Cost& cost, StackWeight weight) const;
    /// The first of them by their own cost.
    std::vector<Row> heaviest(std::size_t most) const;
    /// The busiest first, whichever was chosen.
    const std::vector<Thread>& threads() const { return m_threads; }

    // In FunctionSharesText.cpp.
    Measure measureOf(StackWeight weight) const;
    /// With the sign of a doubt.
    QString format(const Cost& cost, StackWeight weight) const;
    /// "src/main.c:12", or nothing.
    QString sourceOf(const Row& row) const;
    /// Headings, the heaviest, one for all others if there are any, and the rest of the meter's joules.
    std::vector<QStringList> table(std::size_t mostRows) const;
    bool hasModules() const;
    /// What the numbers are.
    QString method(StackWeight weight) const;
    /// What there is to doubt, the gravest first.
    QStringList doubts(StackWeight weight) const;
    QString text() const;
    QString spreadsheet() const;
    /// A report with `functions` and `functions_summary`, unless there are none.
    QJsonObject addedTo(QJsonObject report) const;

private:
    struct Meter {
        QString id;
        double joules = 0;
        double idleJoules = 0;
        double otherJoules = 0;
        double idleWatts = 0;
        Duration step{};
        bool hasSeenRest = false;
        bool leavesOutGpus = false;
        bool knowsOthers = false;
    };

    FunctionShares() = default;
    /// Returns the node of each stack that has samples.
    std::vector<std::uint32_t> buildTree(const StackNames& names, const StackCosts& costs);
    Cost costOfUnlisted(const std::vector<bool>& isListed) const;
    void markCoarse(const StackCosts& costs, const std::vector<std::uint32_t>& nodes);
    void findBusiestLines(const StackNames& names, const StackCosts& costs, const std::vector<std::uint32_t>& nodes);
    double unexplainedJoules(const Meter& meter) const;
    /// Of the time, the part in stacks that hold a remark of this name.
    double shareWithin(const StackFunction& remark) const;
    double unnamedShare() const;
    /// Of the joules, once the rows are marked.
    double coarseShare(const StackCosts& costs, const std::vector<std::uint32_t>& nodes) const;

    std::shared_ptr<const CallTree> m_tree;
    CallTree::Weights m_times;
    CallTree::Weights m_joules;
    std::vector<Row> m_rows;
    std::vector<Thread> m_threads;
    std::optional<Meter> m_meter;
    StackCaveats m_caveats;
    double m_time = 0;
    double m_meteredTime = 0;
    double m_ownJoules = 0;
    double m_coarseShare = 0;
    std::int64_t m_samples = 0;

    bool m_isWhole = true;
    bool m_isSimulated = false;
};

} // namespace countertop
