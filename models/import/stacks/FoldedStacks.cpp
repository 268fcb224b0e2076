#include "models/import/stacks/FoldedStacks.h"

#include "acquisition/text/Blanks.h"
#include "acquisition/text/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace countertop {

bool isFoldedStacks(const QString& start, const QString& suffix)
{
    // A table with semicolons has a number or a separator before its last cell.
    static const QRegularExpression folded(R"(\A[^\t]*[^\s;,] +\d+(?:\.\d+)?\z)");
    static const QRegularExpression ofTable(R"([\s;,][-\d.,:]+ +[\d.]+\z|; )");
    int lines = 0;
    int stacks = 0;
    bool hasCalls = suffix == "folded" || suffix == "collapsed";
    const bool isNamedSo = hasCalls;
    for (const QStringView whole : QStringView(start).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const QString line = whole.trimmed().toString();
        if (line.isEmpty() || line.startsWith('#') || line.startsWith("//"))
            continue;
        const bool isStack = line.contains(folded) && (isNamedSo || !line.right(40).contains(ofTable));
        if (lines == 0 && !isStack)
            return false;
        stacks += isStack ? 1 : 0;
        hasCalls = hasCalls || (isStack && line.contains(';'));
        if (constexpr int enough = 100; ++lines == enough)
            break;
    }
    return hasCalls && 2 * stacks > lines;
}

Profile readFoldedStacks(ProfileLines& lines)
{
    StackListBuilder stacks;
    stacks.caveats().lacksTimes = true;
    const std::uint32_t thread = stacks.threadOf("(all)");
    const std::array remarks{StackFunction::unknown(), StackFunction::truncated(), StackFunction::lost()};
    std::vector<StackListBuilder::Call> calls;
    while (const std::optional<std::string_view> line = lines.next()) {
        if (line->empty() || line->starts_with('#') || line->starts_with("//"))
            continue;
        const std::size_t blank = line->find_last_of(" \t");
        double count = -1;
        const char* const end = line->data() + line->size();
        if (blank == std::string_view::npos || std::from_chars(&(*line)[blank + 1], end, count).ptr != end ||
            !(count >= 0 && count <= 1e30)) {
            lines.skip();
            continue;
        }
        calls.clear();
        for (const std::string_view name : facts::splitAt(line->substr(0, blank), ';')) {

            const StackFunction function{trimmed(name).empty() ? remarks.front().name : std::string(trimmed(name))};
            const auto* const remark = std::ranges::find(remarks, function.name, &StackFunction::name);
            calls.push_back({stacks.placeOf(remark != remarks.end() ? *remark : function)});
        }
        std::ranges::reverse(calls);
        stacks.add({{}, count, stacks.stackOf(calls), thread});
        lines.checkCount(stacks.waitingSamples());
    }
    return {stacks.take(), std::nullopt, lines.notes()};
}

} // namespace countertop
