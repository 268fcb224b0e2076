#pragma once

#include "tests/support/FakeRoot.h"
#include "tests/support/Program.h"

namespace countertop::test {

/// A machine whose processor uses exactly the joules that commands spend.
struct SpendingMachine {
    FakeRoot root;

    SpendingMachine()
    {
        root.addRaplZone("intel-rapl:0", "package-0", 0, 262'143'328'850);
        root.write("spent", "0\n");
        // Within the file's width and in one write, as FakeRoot does it.
        root.write("spend", "cd \"$(dirname \"$0\")\"; total=$(($(cat spent) + $1 * 1000000)); echo $total > spent\n"
                            "printf '%-20d\\n' $total 1<> sys/class/powercap/intel-rapl:0/energy_uj\n"
                            "echo $1 >> order\n");
    }

    QString file(const QString& name) const { return root.folder() + '/' + name; }
    QString spend(int joules) const { return QString("sh '%1' %2").arg(file("spend")).arg(joules); }
    Outcome measure(const QStringList& options) const
    {
        return run(QStringList{"run", "--sysroot", root.folder()} + options);
    }
};

} // namespace countertop::test
