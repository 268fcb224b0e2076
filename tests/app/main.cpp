#include "tests/app/Workloads.h"
#include "tests/support/TestMain.h"

int main(int argc, char** argv)
{
    if (argc == 3 && std::string_view(argv[1]) == "--workload")
        return countertop::test::runWorkload(argv[2]);

    countertop::test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    return countertop::test::runTests();
}
