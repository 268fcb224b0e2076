#include "tests/support/TestMain.h"

int main(int argc, char** argv)
{
    countertop::test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    return countertop::test::runTests();
}
