#pragma once

#include "models/view/Viewport.h"
#include "ui/review/SharesTab.h"

namespace countertop {

/// What the spans of each name cost in the range.
class SpansTab : public SharesTab {
    Q_OBJECT

public:
    /// `view` must outlive it.
    explicit SpansTab(Viewport& view);

    void review(const ReviewSubject& subject) override;

private:
    std::vector<TimeRange> m_longest; ///< Of each row that has a name.
};

} // namespace countertop
