#include "ui/review/FunctionsTab.h"

#include "models/analysis/FunctionActivity.h"
#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "ui/charts/FlameView.h"
#include "ui/common/Choices.h"
#include "ui/common/SearchField.h"
#include "ui/common/TabStops.h"
#include "ui/common/Theme.h"
#include "ui/common/ToolTip.h"
#include "ui/review/FunctionTable.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>

#include <set>

namespace countertop {

namespace {

constexpr std::size_t mostListedFunctions = 200;
constexpr std::size_t mostOfferedThreads = 100;

QComboBox* functionsChoice(const char* name, const QString& accessibleName, const QStringList& entries)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->addItems(entries);
    styleChoices(*box);
    return box;
}

/// The places of the largest that are above zero.
std::vector<std::uint32_t> largestOf(const CallTree::Weights& weights)
{
    std::vector<std::uint32_t> places;
    for (std::uint32_t place = 0; place < weights.size(); ++place) {
        if (weights[place] > 0)
            places.push_back(place);
    }
    const auto end = places.begin() + std::min<std::ptrdiff_t>(std::ssize(places), mostListedFunctions);
    std::ranges::partial_sort(places, end, std::greater(), [&](std::uint32_t place) { return weights[place]; });
    return {places.begin(), end};
}

FunctionTable::Row listedFunction(const FunctionShares& shares, std::uint32_t function,
                                  std::vector<FunctionTable::Figure> figures)
{
    const QString title = shares.tree().titleOf(function);
    QStringList details{title, printable(QString::fromStdString(shares.tree().functions()[function].module)),
                        shares.sourceOf(shares.rows()[function])};
    details.removeAll(QString());
    return {function, title, details, std::move(figures)};
}

} // namespace

FunctionsTab::FunctionsTab(Viewport& view)
    : m_view(view)
    , m_weight(functionsChoice("weight", tr("What the widths are"), {tr("Time"), tr("Energy")}))
    , m_direction(functionsChoice("direction", tr("Whether callers or the running functions come first"),
                                  {tr("Top down"), tr("Bottom up")}))
    , m_thread(functionsChoice("thread", tr("Whose stacks are shown"), {tr("All threads")}))
    , m_flames(new FlameView)
    , m_table(new FunctionTable({tr("Function"), tr("Self"), tr("Total")}))
    , m_callers(new FunctionTable({tr("Called by"), tr("Total")}))
    , m_callees(new FunctionTable({tr("Calls to"), tr("Total")}))
    , m_search(makeSearchField(tr("Search functions"), m_table->view()))
    , m_matched(new QLabel)
    , m_notes(new QLabel)
{
    buildLayout();
    setFocusProxy(m_flames);
    connect(m_weight, &QComboBox::activated, this, [this](int entry) {
        m_wantedWeight = static_cast<StackWeight>(entry);
        emit optionsChanged();
    });
    connect(m_direction, &QComboBox::activated, this, &ReviewTab::optionsChanged);
    connect(m_thread, &QComboBox::activated, this, &ReviewTab::optionsChanged);
    connect(m_thread, &QComboBox::activated, this, &FunctionsTab::markTimeline);
    connect(m_search, &QLineEdit::textChanged, this, &FunctionsTab::showMatches);
    connect(m_flames, &FlameView::functionChosen, this, &FunctionsTab::choose);
    connect(m_table, &FunctionTable::selected, this, &FunctionsTab::choose);
    // Queued, since the choice replaces their rows.
    for (const FunctionTable* relatives : {m_callers, m_callees})
        connect(relatives, &FunctionTable::activated, this, &FunctionsTab::choose, Qt::QueuedConnection);
}

void FunctionsTab::buildLayout()
{
    m_thread->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_thread->setMinimumContentsLength(14);
    m_search->setMaximumWidth(widthOfLetters(36));
    m_matched->setObjectName("matched");
    m_notes->setObjectName("hint");
    m_notes->setTextFormat(Qt::PlainText);
    m_notes->setWordWrap(true);
    m_notes->setFont(smallFont());
    m_notes->setMinimumSize(1, 1);

    auto* options = new QHBoxLayout;
    options->setSpacing(6);
    for (QWidget* option : std::array<QWidget*, 3>{m_weight, m_direction, m_thread})
        options->addWidget(option);
    options->addWidget(m_search, 1);
    options->addWidget(m_matched);
    options->addStretch();

    m_relatives = new QWidget;
    auto* relatives = new QHBoxLayout(m_relatives);
    relatives->setContentsMargins(0, 0, 0, 0);
    relatives->addWidget(m_callers);
    relatives->addWidget(m_callees);
    auto* tables = new QVBoxLayout(new QWidget);
    tables->setContentsMargins(0, 0, 0, 0);
    tables->addWidget(m_table, 3);
    tables->addWidget(m_relatives, 2);
    for (QWidget* part : std::array<QWidget*, 2>{m_table, m_relatives})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_relatives->hide();

    auto* halves = new QSplitter;
    halves->addWidget(m_flames);
    halves->addWidget(tables->parentWidget());
    halves->setHandleWidth(6);
    halves->setCollapsible(0, false);
    halves->setSizes({6200, 3800});
    makeTabStop(*halves, tr("Width of the flame graph"));
    m_body = halves;

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(6);
    rows->addLayout(options);
    rows->addWidget(m_body, 100);
    rows->addWidget(m_notes, 1);
}

std::optional<std::uint32_t> FunctionsTab::chosenThread() const
{
    return m_thread->currentIndex() > 0 ? std::optional(m_thread->currentData().toUInt()) : std::nullopt;
}

void FunctionsTab::review(const ReviewSubject& subject)
{
    using Result = std::tuple<std::shared_ptr<const FunctionShares>, std::shared_ptr<const FlameGraph>, StackWeight>;
    const auto work = [subject, wanted = m_wantedWeight, thread = chosenThread(),
                       direction = static_cast<FlameGraph::Direction>(m_direction->currentIndex())](
                          const std::stop_token& stop) -> Result {
        if (!subject.session.stacks())
            return {};
        const auto shares = std::make_shared<const FunctionShares>(StackPricer(subject.session, subject.range),
                                                                   subject.range, thread, stop);
        const StackWeight weight = shares->hasEnergy() ? wanted : StackWeight::Time;
        return {shares, shares->isEmpty() ? nullptr : std::make_shared<const FlameGraph>(shares, weight, direction),
                weight};
    };
    compute(work,
            [this](const Result& result) { std::apply(std::bind_front(&FunctionsTab::showShares, this), result); });
}

void FunctionsTab::showShares(std::shared_ptr<const FunctionShares> shares, std::shared_ptr<const FlameGraph> graph,
                              StackWeight weight)
{
    m_shares = std::move(shares);
    m_shownWeight = weight;
    m_weight->setCurrentIndex(static_cast<int>(weight));
    m_weight->setEnabled(m_shares && m_shares->hasEnergy());
    m_weight->setHidden(m_shares && !m_shares->hasTimes());

    QStringList notes = m_shares ? m_shares->doubts(weight) : QStringList();
    if (graph && m_shares->wholeOf(weight) <= 0)
        notes = {tr("No energy above idle was measured while these functions ran; choose Time.")};
    else if (graph)
        notes.prepend(graph->caption());
    m_body->setVisible(graph && m_shares->wholeOf(weight) > 0);
    m_notes->setAlignment(m_body->isHidden() ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignTop);
    m_notes->setText(notes.join(' '));
    m_notes->setToolTip(plainToolTip(notes));

    m_flames->setGraph(std::move(graph));
    offerThreads();
    showMatches();
    if (m_view.activity() == nullptr)
        markTimeline();
}

void FunctionsTab::offerThreads()
{
    // The chosen one stays, also while it rests.
    for (int entry = m_thread->count() - 1; entry > 0; --entry) {
        if (entry != m_thread->currentIndex())
            m_thread->removeItem(entry);
    }
    if (!m_shares)
        return;
    const std::span threads = m_shares->threads();
    for (const FunctionShares::Thread& thread : threads.first(std::min(threads.size(), mostOfferedThreads))) {
        if (thread.place != chosenThread())
            m_thread->addItem(printable(thread.name), thread.place);
    }
    m_thread->setHidden(!m_shares->hasTimes());
}

void FunctionsTab::showMatches()
{
    const QString text = m_search->text().trimmed();
    m_matched->setText(m_flames->search(text));
    std::vector<FunctionTable::Row> rows;
    if (const FlameGraph* const graph = m_flames->graph()) {
        const std::vector<bool> matches = graph->matches(text);
        std::set<std::uint32_t> listed;
        for (const auto cost : {&FunctionShares::Row::self, &FunctionShares::Row::total}) {
            CallTree::Weights weights;
            for (const FunctionShares::Row& row : m_shares->rows())
                weights.push_back(matches[row.function] ? m_shares->rankOf(row.*cost, m_shownWeight) : 0);
            std::ranges::copy(largestOf(weights), std::inserter(listed, listed.end()));
        }
        const auto figureOf = [this](const FunctionShares::Cost& cost) {
            return FunctionTable::Figure{m_shares->format(cost, m_shownWeight), cost.of(m_shownWeight).value_or(0)};
        };
        for (const std::uint32_t function : listed)
            rows.push_back(listedFunction(
                *m_shares, function,
                {figureOf(m_shares->rows()[function].self), figureOf(m_shares->rows()[function].total)}));
    }
    m_table->setRows(rows);
    showChoice();
}

std::optional<std::uint32_t> FunctionsTab::chosenPlace() const
{
    if (!m_shares || !m_chosen)
        return std::nullopt;
    const std::vector<StackFunction>& functions = m_shares->tree().functions();
    const auto found = std::ranges::find_if(
        functions, [&chosen = *m_chosen](const StackFunction& one) { return one.isSameAs(chosen); });
    return found != functions.end() ? std::optional(static_cast<std::uint32_t>(found - functions.begin()))
                                    : std::nullopt;
}

void FunctionsTab::choose(std::optional<std::uint32_t> function)
{
    const bool isKnown = m_shares && function && *function < m_shares->rows().size();
    m_chosen = isKnown ? std::optional(m_shares->tree().functions()[*function]) : std::nullopt;
    showChoice();
    markTimeline();
}

void FunctionsTab::showChoice()
{
    const std::optional<std::uint32_t> function = chosenPlace();
    m_relatives->setVisible(function.has_value());
    m_flames->markFunction(function);
    m_table->select(function);
    if (!function)
        return;
    for (const auto& [table, sumsOf] :
         {std::pair(m_callers, &CallTree::callersOf), std::pair(m_callees, &CallTree::calleesOf)}) {
        const CallTree::Weights sums = (m_shares->tree().*sumsOf)(*function, m_shares->weights(m_shownWeight));
        std::vector<FunctionTable::Row> rows;
        for (const std::uint32_t other : largestOf(sums)) {
            FunctionShares::Cost cost = m_shares->rows()[table == m_callers ? *function : other].total;
            cost.joules = cost.time = sums[other];
            rows.push_back(listedFunction(*m_shares, other, {{m_shares->format(cost, m_shownWeight), sums[other]}}));
        }
        table->setRows(rows);
    }
}

void FunctionsTab::markTimeline()
{
    m_markings.cancelAll();
    if (!m_chosen || !m_view.session().stacks()) {
        m_view.setActivity(nullptr);
        return;
    }
    m_markings.start(
        [session = m_view.session(), function = *m_chosen, thread = chosenThread()](Progress& progress) {
            return std::make_shared<const FunctionActivity>(session, function, thread, progress.stopToken());
        },
        [this](const auto& task) { m_view.setActivity(task.error().isEmpty() ? task.result() : nullptr); });
}

void FunctionsTab::hideEvent(QHideEvent* event)
{
    ReviewTab::hideEvent(event);
    m_markings.cancelAll();
    m_view.setActivity(nullptr);
}

} // namespace countertop
