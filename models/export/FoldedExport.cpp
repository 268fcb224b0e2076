#include "models/export/FoldedExport.h"

#include "models/export/ExportOutput.h"

namespace countertop {

namespace {

QStringList writeFolded(const ExportJob& job, QIODevice& device)
{
    const FunctionShares shares = FunctionShares::of(job.session, job.range);
    const StackWeight weight = shares.checked(job.weight);
    const CallTree& tree = shares.tree();
    std::vector<std::string> titles;
    for (std::uint32_t function = 0; function < tree.functions().size(); ++function)
        titles.push_back(tree.titleOf(function).replace(';', ':').toStdString());

    ExportOutput out(device, job.progress);
    // Readers skip fractions. Rounding the running sum keeps the whole right.
    const double scale = shares.hasTimes() ? 1e6 : 1;
    double sum = 0;
    double written = 0;
    const auto write = [&](const auto& self, std::uint32_t parent, const std::string& above) -> void {
        for (const std::uint32_t node : tree.childrenOf(parent)) {
            const std::string path = above + titles[tree.nodes()[node].function];
            sum += scale * shares.weights(weight)[node];
            if (const double amount = std::round(sum) - written; amount > 0) {
                out << path << " " << QByteArray::number(amount, 'f', 0).toStdString() << "\n";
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
