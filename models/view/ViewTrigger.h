#pragma once

#include "models/dashboard/ThresholdWatch.h"
#include "models/view/Viewport.h"

namespace countertop {

/// Holds a live view on each burst that meets one of the dashboard's thresholds, as an oscilloscope does. It rests
/// while the user has paused, moved or selected, and goes on once the view follows again.
class ViewTrigger {
public:
    /// It must outlive this.
    explicit ViewTrigger(Viewport& view);

    /// Of these, it takes those that hold the view.
    void setThresholds(const std::vector<Threshold>& thresholds);
    /// After the session has grown.
    void advance();

private:
    /// Whether the view has at most been zoomed since.
    bool isHolding() const;

    Viewport& m_view;
    std::vector<ThresholdWatch> m_watches;
    std::optional<Timestamp> m_next;  ///< Its end is not in yet.
    std::optional<TimeRange> m_shown; ///< While it holds.
};

} // namespace countertop
