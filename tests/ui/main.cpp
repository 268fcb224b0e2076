#include "models/document/Fetcher.h"
#include "tests/support/TestMain.h"

#include <QApplication>

int main(int argc, char** argv)
{
    countertop::test::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setOrganizationName("countertop");
    QApplication::setApplicationName("countertop");
    // However loaded the machine is, a file is open on return; StuckDiskTest tries the other case. Its samples are
    // pending at first, as on a slow disk.
    countertop::TaskQueue::timeout = std::chrono::minutes(1);
    countertop::Fetcher::timeout = {};
    const QApplication application(argc, argv);
    return countertop::test::runTests();
}
