#include "tests/fuzz/Targets.h"
#include "tests/support/FakeRoot.h"

#include <QCoreApplication>

#include <spdlog/spdlog.h>

#include <iostream>
#include <random>

// libFuzzer's entry points. It passes over arguments that begin with two dashes: --target=NAME chooses the target, and
// --seed-into=FOLDER first puts its known inputs there. Without a target, it lists them.

namespace {

const countertop::fuzz::Target* chosenTarget = nullptr;

QString argumentAfter(const QString& prefix)
{
    return QCoreApplication::arguments().filter(prefix).value(0).mid(prefix.size());
}

/// Puts a number at the edge of some type or limit, which changing bytes seldom reaches, in the place of another.
void replaceNumber(QByteArray& input, std::minstd_rand& random)
{
    static const QList<QByteArray> edges =
        QByteArray("0 -1 1e-9 1e-308 1e30 9e99 1e308 -1e308 4e18 -4e18 3e16 inf nan 64 9999 999999999 2147483648 "
                   "3899999999999 4611686018427387904 9223372036854775807 -9223372036854775808 18446744073709551615")
            .split(' ');
    const std::string_view text = countertop::fuzz::viewOf(input);
    const std::size_t digit = text.find_first_of("0123456789", random() % (text.size() + 1));
    if (digit == std::string_view::npos)
        return;
    const std::string_view parts = random() % 2 == 0 ? "0123456789" : "0123456789.e";
    const std::size_t begin = text.find_last_not_of(parts, digit) + 1;
    const std::size_t end = std::min(text.find_first_not_of(parts, digit), text.size());
    input.replace(static_cast<qsizetype>(begin), static_cast<qsizetype>(end - begin), edges[random() % edges.size()]);
}

void repeatOrMoveLine(QByteArray& input, std::minstd_rand& random)
{
    QList<QByteArray> lines = input.split('\n');
    const auto from = static_cast<qsizetype>(random() % std::max<qsizetype>(lines.size(), 1));
    const QByteArray line = random() % 2 == 0 && lines.size() > 1 ? lines.takeAt(from) : lines.value(from);
    lines.insert(static_cast<qsizetype>(random() % (lines.size() + 1)), line);
    input = lines.join('\n');
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    std::minstd_rand random(seed);
    const auto choice = random() % 8;
    if (choice > 3)
        return LLVMFuzzerMutate(data, size, room);
    QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    (choice == 0 ? repeatOrMoveLine : replaceNumber)(input, random);
    input.truncate(static_cast<qsizetype>(room));
    std::ranges::copy(input, data);
    return input.size();
}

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

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
