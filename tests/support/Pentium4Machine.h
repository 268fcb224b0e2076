#pragma once

#include "tests/support/FakeRoot.h"
#include "tests/support/Pentium4Model.h"

namespace countertop::test {

/// A tree with the files of one package, whose /dev/cpu/N/msr are register models.
class Pentium4Machine {
public:
    struct Shape {
        int cores = 1;
        int threads = 1;
        int model = 4;
        QString vendor = "GenuineIntel";
        int family = 15;
    };

    explicit Pentium4Machine(const Shape& shape)
    {
        QString cpuInfo;
        QString stat;
        for (int cpu = 0; cpu < shape.cores * shape.threads; ++cpu) {
            cpuInfo +=
                QString("processor\t: %1\nvendor_id\t: %2\ncpu family\t: %3\nmodel\t\t: %4\nmodel name\t: A model\n"
                        "physical id\t: 0\ncore id\t\t: %5\napicid\t\t: %1\ninitial apicid\t: %1\n\n")
                    .arg(cpu)
                    .arg(shape.vendor)
                    .arg(shape.family)
                    .arg(shape.model)
                    .arg(cpu / shape.threads);
            stat += QString("cpu%1 1 0 1 1 0 0 0 0 0 0\n").arg(cpu);
            const std::filesystem::path folder = root.path() / "dev/cpu" / std::to_string(cpu);
            if (cpu % shape.threads == 0)
                cores.emplace_back(folder / "msr", shape.threads > 1);
            else
                std::filesystem::create_directory_symlink(std::to_string(cpu - 1), folder);
        }
        root.write("proc/cpuinfo", cpuInfo.toUtf8());
        root.write("proc/stat", stat.toUtf8());
    }

    Pentium4Machine()
        : Pentium4Machine(Shape{})
    {
    }

    const Pentium4Model& core() const { return cores.front(); }

    FakeRoot root;
    std::vector<Pentium4Model> cores;
};

} // namespace countertop::test
