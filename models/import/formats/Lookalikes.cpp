#include "models/import/formats/LineFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/parsing/LogBuilder.h"

namespace countertop {

std::unique_ptr<LogParser> refuseLookalikes(LogHead head, LogBuilder& builder)
{
    static constexpr std::array<std::pair<const char*, const char*>, 4> advice{{
        {R"(\s*Performance counter stats for .*)",
         QT_TRANSLATE_NOOP(
             "countertop::Lookalikes",
             "It has only the totals of perf stat; measure again with -I 100, which prints them over time.")},
        {R"(#\s*(Date\s+)?(Time\s+)?gpu\s+pid\s.*)",
         QT_TRANSLATE_NOOP("countertop::Lookalikes",
                           "It is a list of processes from nvidia-smi pmon, which has no power; log with nvidia-smi "
                           "--query-gpu=timestamp,index,power.draw,utilization.gpu --format=csv -l 1.")},
        {"=+ *ROCm System Management Interface *=+ *",
         QT_TRANSLATE_NOOP(
             "countertop::Lookalikes",
             "It is what rocm-smi prints for people; call rocm-smi --showpower --showuse --csv in a loop.")},
        {R"(\s*\{\s*"Hash"\s*:.*|\s*"Hash"\s*:.*)",
         QT_TRANSLATE_NOOP("countertop::Lookalikes",
                           "It is CapFrameX's JSON; have CapFrameX save its captures as CSV too, which is read.")},
    }};
    constexpr std::size_t telling = 200;
    for (const LogLine& line : head) {
        for (const auto& [pattern, text] : advice) {
            if (keyMatches(line.text.substr(0, telling), pattern))
                builder.notes().refuse(QCoreApplication::translate("countertop::Lookalikes", text));
        }
    }
    return nullptr;
}

} // namespace countertop
