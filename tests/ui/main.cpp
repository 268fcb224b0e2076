#include "models/base/Worker.h"
#include "tests/support/TestMain.h"

#include <QApplication>

int main(int argc, char** argv)
{
    countertop::test::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setOrganizationName("countertop");
    QApplication::setApplicationName("countertop");
    // However loaded the machine is, a file is open on return. StuckDiskTest tries the other case.
    countertop::Worker::timeout = std::chrono::minutes(1);
    const QApplication application(argc, argv);
    return countertop::test::runTests();
}
