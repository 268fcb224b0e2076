#pragma once

#include <QString>

#include <string>

// Only Paths.cpp is told where the source and the build are. The tests' objects are then the same in every checkout,
// and come from the compiler's cache.

namespace countertop::test {

QString sourcePath(const QString& relative = {});
QString fixturePath(const QString& name);
/// In the folder of others' files beside the project, which may be absent.
QString sharedDataPath(const QString& name);

QString countertopProgram();
QString agentProgram();
QString translationsFolder();

/// A program of tests/support, by the name of its target.
QString helperProgram(const QString& target);
/// A library of tests/support, by the name of its target.
QString standInLibrary(const QString& target);
std::string nvmlStandInPath();

} // namespace countertop::test
