#include "models/export/FoldedExport.h"

#include "models/export/ExportOutput.h"

#include <QLocale>

namespace countertop {

namespace {

QStringList writeFolded(const ExportJob& job, QIODevice& device)
{
    const FunctionShares shares = FunctionShares::of(job.session, job.range);
    const StackWeight weight = shares.checked(job.weight);
    const CallTree& tree = shares.tree();
    std::vector<std::string> titles;
    titles.reserve(tree.functions().size());
    for (std::uint32_t function = 0; function < tree.functions().size(); ++function)
        titles.push_back(tree.titleOf(function).replace(';', ':').toStdString());

    ExportOutput out(device, job.progress);
    // Readers skip fractions, so only a file's own counts keep theirs. Rounding the running sum keeps the whole right.
    double sum = 0;
    double written = 0;
    const auto write = [&](const auto& self, std::uint32_t parent, const std::string& above) -> void {
        for (const std::uint32_t node : tree.childrenOf(parent)) {
            const std::string path = above + titles[tree.nodes()[node].function];
            const double own = shares.weights(weight)[node];
            sum += 1e6 * own;
            if (const double amount = shares.hasTimes() ? std::round(sum) - written : own; amount > 0) {
                out << path << " " << QByteArray::number(amount, 'f', QLocale::FloatingPointShortest).toStdString()
                    << "\n";
                written += amount;
            }
            self(self, node, path + ';');
        }
    };
    write(write, CallTree::root, shares.isSimulated() && weight == StackWeight::Energy ? "[simulated];" : "");
    out.flush();
    return QStringList{shares.method(weight)} + shares.doubts(weight);
}

} // namespace

Exporter foldedExporter()
{
    return {"folded",
            "folded",
            Phrase::tr("Folded stacks"),
            Phrase::tr("Stacks in µJ or µs, for flamegraph.pl and speedscope."),
            &writeFolded,
            true};
}

} // namespace countertop
