#pragma once

#include "ui/review/SharesTab.h"

namespace countertop {

/// Who did it: the processes behind the range.
class ProcessesTab : public SharesTab {
    Q_OBJECT

public:
    ProcessesTab();

    void review(const ReviewSubject& subject) override;
};

} // namespace countertop
