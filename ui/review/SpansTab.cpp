#include "ui/review/SpansTab.h"

#include "models/compare/SpanFigures.h"

#include <QTableView>

namespace countertop {

SpansTab::SpansTab(Viewport& view)
    : SharesTab(tr("Spans of the range"), 2)
{
    table().setAccessibleDescription(tr("Enter goes to the longest span of a name."));
    connect(&table(), &QTableView::activated, this, [this, &view](const QModelIndex& row) {
        if (std::cmp_less(row.row(), m_longest.size())) {
            const TimeRange longest = m_longest[row.row()];
            view.show({longest.begin - longest.length(), longest.end + longest.length()});
            view.select(longest);
        }
    });
}

void SpansTab::review(const ReviewSubject& subject)
{
    static constexpr std::size_t mostRows = 300;
    const auto work = [subject](const std::stop_token& stop) {
        const SpanShares shares = spanSharesIn(subject.session, subject.range, stop);
        std::vector<TimeRange> longest;
        for (const SpanShares::Row& row : std::span(shares.rows()).first(std::min(shares.rows().size(), mostRows)))
            longest.push_back(row.tally.longest);
        if (longest.empty())
            return std::pair(Shares{.notes = shares.faults()}, longest);
        return std::pair(Shares{shares.table(mostRows), shares.barLengths(mostRows), longest.size(), 1, shares.notes(),
                                shares.spreadsheet()},
                         longest);
    };
    compute(work, [this](std::pair<Shares, std::vector<TimeRange>> result) {
        m_longest = result.second;
        if (m_longest.empty())
            result.first.notes.prepend(
                tr("There are no spans in this range.\nA measured program can name its parts with countertop.h, "
                   "countertop.py or NVTX; see Help."));
        showShares(result.first);
    });
}

} // namespace countertop
