#include "tests/support/Paths.h"

namespace countertop::test {

QString sourcePath(const QString& relative)
{
    return relative.isEmpty() ? SOURCE_FOLDER : SOURCE_FOLDER "/" + relative;
}

QString fixturePath(const QString& name)
{
    return sourcePath("tests/fixtures/" + name);
}

QString sharedDataPath(const QString& name)
{
    return sourcePath("../shared/data/" + name);
}

QString countertopProgram()
{
    return BUILD_FOLDER "/bin/countertop";
}

QString agentProgram()
{
    return BUILD_FOLDER "/bin/countertop-agent";
}

QString translationsFolder()
{
    return BUILD_FOLDER "/share/countertop/translations";
}

QString helperProgram(const QString& target)
{
    return BUILD_FOLDER "/tests/" + target;
}

QString standInLibrary(const QString& target)
{
    return BUILD_FOLDER "/tests/lib" + target + ".so";
}

std::string nvmlStandInPath()
{
    return standInLibrary("nvml_stand_in").toStdString();
}

} // namespace countertop::test
