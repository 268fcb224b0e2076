#include "ui/review/ProcessesTab.h"

#include "models/analysis/ProcessShares.h"
#include "models/base/System.h"

namespace countertop {

ProcessesTab::ProcessesTab()
    : SharesTab(tr("Processes of the range"), 3)
{
}

void ProcessesTab::review(const ReviewSubject& subject)
{
    constexpr std::size_t mostRows = 30;
    compute(
        [subject](const std::stop_token&) { return ProcessShares(subject.session, subject.range, mostRows); },
        [this](const ProcessShares& shares) {
            if (shares.isEmpty()) {
                showShares(
                    {.notes = {
                         systemCan(Ability::NoteProcesses)
                             ? tr("No processes were noted in this range.\nThis machine's are read every few "
                                  "seconds while View > Note Processes is on.")
                             : tr("No processes were noted in this range.\nCountertop notes them only on Linux.")}});
                return;
            }
            showShares({shares.table(), shares.barLengths(), shares.rows().size(), shares.hasCommandLines() ? 2 : 1,
                        shares.notes(), shares.spreadsheet()});
        });
}

} // namespace countertop
