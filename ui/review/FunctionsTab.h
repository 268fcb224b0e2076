#pragma once

#include "models/view/FlameGraph.h"
#include "models/view/Viewport.h"
#include "ui/review/ReviewTab.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace countertop {

class FlameView;
class FunctionTable;

/// The flame graph of the range, beside a table of its functions with the callers and callees of the chosen one.
class FunctionsTab : public ReviewTab {
    Q_OBJECT

public:
    /// `view` must outlive it.
    explicit FunctionsTab(Viewport& view);

    void review(const ReviewSubject& subject) override;
    QString spreadsheet() const override { return m_shares ? m_shares->spreadsheet() : QString(); }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void buildLayout();
    void showShares(std::shared_ptr<const FunctionShares> shares, std::shared_ptr<const FlameGraph> graph,
                    StackWeight weight);
    void offerThreads();
    void showMatches();
    void choose(std::optional<std::uint32_t> function);
    void showChoice();
    void markTimeline();
    std::optional<std::uint32_t> chosenPlace() const;
    std::optional<std::uint32_t> chosenThread() const;

    Viewport& m_view;
    QComboBox* m_weight;
    QComboBox* m_direction;
    QComboBox* m_thread;
    FlameView* m_flames;
    FunctionTable* m_table;
    FunctionTable* m_callers;
    FunctionTable* m_callees;
    QLineEdit* m_search;
    QLabel* m_matched;
    QLabel* m_notes;
    QWidget* m_body = nullptr;
    QWidget* m_relatives = nullptr;

    std::shared_ptr<const FunctionShares> m_shares;
    StackWeight m_wantedWeight = StackWeight::Energy;
    StackWeight m_shownWeight = StackWeight::Time;
    std::optional<StackFunction> m_chosen;
    TaskQueue m_markings;
};

} // namespace countertop
