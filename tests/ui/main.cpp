#include "tests/support/TestMain.h"

#include <QApplication>

int main(int argc, char** argv)
{
    countertop::test::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setOrganizationName("countertop");
    QApplication::setApplicationName("countertop");
    const QApplication application(argc, argv);
    return countertop::test::runTests();
}
