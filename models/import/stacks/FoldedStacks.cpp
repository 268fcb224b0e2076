#include "models/import/stacks/FoldedStacks.h"

#include "acquisition/text/Blanks.h"
#include "acquisition/text/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace countertop {

bool isFoldedStacks(const QString& start, const QString& suffix)
{
    if (suffix == "folded" || suffix == "collapsed")
        return true;
    static const QRegularExpression folded(R"(\A[^\t]*[^\s;,] +\d+(?:\.\d+)?\z)");
    // A table with semicolons has cells that are numbers or dates, or a date before its last number.
    static const QRegularExpression ofTable(R"((?:\A|;)\s*"?-?\d[-+\d.,:/ TZe]*"?(?:;|\z))");
    int lines = 0;
    int stacks = 0;
    bool hasCalls = false;
    for (const QStringView whole : QStringView(start).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const QString line = whole.trimmed().toString();
        if (line.isEmpty() || line.startsWith('#') || line.startsWith("//"))
            continue;
        const bool isStack = line.contains(folded) && !line.contains(ofTable);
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
        // A function's name may begin as a comment does.
        const bool isComment =
            line->starts_with("# ") || line->starts_with("// ") ||
            ((line->starts_with('#') || line->starts_with("//")) && line->find(';') == std::string_view::npos);
        if (line->empty() || isComment)
            continue;
        const std::size_t blank = line->find_last_of(" \t");
        double count = -1;
        const char* const end = line->data() + line->size();
        if (blank == std::string_view::npos || std::from_chars(&(*line)[blank + 1], end, count).ptr != end ||
            std::isnan(count) || count < 0 || count > 1e30) {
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
