#include "acquisition/sources/cpu/stacks/TaskRecord.h"
#include "models/base/Error.h"
#include "models/import/ProfileSession.h"
#include "models/import/stacks/FoldedStacks.h"
#include "models/import/stacks/PerfScript.h"
#include "models/view/FlameGraph.h"
#include "tests/fuzz/Targets.h"

#include <sstream>

namespace countertop::fuzz {

void checkStacks(const Session& session)
{
    const auto shares = std::make_shared<const FunctionShares>(FunctionShares::of(session, allTime));
    if (shares->isEmpty())
        return;
    expect(!shares->text().isEmpty() && !shares->addedTo({}).isEmpty(), "functions are listed");
    const double whole = shares->wholeOf(StackWeight::Time);
    const FlameGraph graph(shares, StackWeight::Time, FlameGraph::Direction::BottomUp);
    expect(std::abs(graph.weightOf(CallTree::root) - whole) <= 1e-9 * whole, "a graph weighs the same either way");
}

void readProfile(const QByteArray& input)
{
    const std::span bytes = std::as_bytes(std::span(input.data(), input.size()));
    if (const std::optional<TaskRecord> record = TaskRecord::decode(bytes);
        record && std::holds_alternative<TaskRecord::Sampled>(record->content))
        expect(std::get<TaskRecord::Sampled>(record->content).stack.size() < bytes.size(),
               "a stack lies in its record");

    std::istringstream text(input.toStdString());
    ProfileLines lines(text, "input");
    try {
        const bool isOfPerf = isPerfScript(input);
        if (isOfPerf || isFoldedStacks(input, "folded"))
            checkSession(sessionOf(isOfPerf ? readPerfScript(lines, "input") : readFoldedStacks(lines), "input", "any")
                             .saved.session,
                         input);
    } catch (const Error& error) {
        expect(!error.message().isEmpty(), "a refusal says why");
    }
}

} // namespace countertop::fuzz
