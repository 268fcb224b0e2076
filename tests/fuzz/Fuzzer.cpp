#include "tests/fuzz/Targets.h"
#include "tests/support/FakeRoot.h"

#include <QCoreApplication>

#include <spdlog/spdlog.h>

#include <iostream>

// libFuzzer's entry points. It passes over arguments that begin with two dashes: --target=NAME chooses the target, and
// --seed-into=FOLDER first puts its known inputs there. Without a target, it lists them.

namespace {

const countertop::fuzz::Target* chosenTarget = nullptr;

QString argumentAfter(const QString& prefix)
{
    return QCoreApplication::arguments().filter(prefix).value(0).mid(prefix.size());
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using countertop::fuzz::Target;
    static int count = *argc;
    static const auto* const application = new QCoreApplication(count, *argv);
    Q_UNUSED(application);
    spdlog::set_level(spdlog::level::off);

    const std::span<const Target> all = countertop::fuzz::targets();
    const auto found = std::ranges::find(all, argumentAfter("--target=").toStdString(), &Target::name);
    if (found == all.end()) {
        for (const Target& target : all)
            std::cout << target.name << '\n';
        std::exit(count == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    chosenTarget = &*found;
    if (const QString folder = argumentAfter("--seed-into="); !folder.isEmpty()) {
        for (const auto& [name, input] : found->knownInputs())
            countertop::test::writeFile(folder + '/' + name, input);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosenTarget->run(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
