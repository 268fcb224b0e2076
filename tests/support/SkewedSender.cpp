// A sender of the stream, written from docs/stream.md alone, whose clock is an hour ahead and runs 100 ppm fast. Each
// of its marks holds the true time of its moment. It runs for as many seconds as its argument says.

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

namespace {

constexpr std::int64_t nanosecondsASecond = 1'000'000'000;

std::int64_t trueTime()
{
    timespec time{};
    ::clock_gettime(CLOCK_BOOTTIME, &time);
    return time.tv_sec * nanosecondsASecond + time.tv_nsec;
}

std::int64_t skewed(std::int64_t time)
{
    return time + 3600 * nanosecondsASecond + time / 10'000;
}

void answer(const std::string& request)
{
    for (const char* key : {"sync", "read"}) {
        if (request.find('"' + std::string(key) + '"') != std::string::npos) {
            const std::int64_t id = std::stoll(request.substr(request.find("\"id\":") + 5));
            std::cout << "{\"t\": " << skewed(trueTime()) << ", \"" << key << "\": " << id << "}\n";
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    const std::int64_t end = trueTime() + (argc > 1 ? std::stoi(argv[1]) : 1) * nanosecondsASecond;
    std::cout << R"({"countertop": 1, "host": "skewed", "requests": true})" << '\n'
              << R"({"counters": [{"id": "plug/power", "kind": "level", "unit": "W"}]})" << '\n';
    std::string input;
    for (std::int64_t now = trueTime(), due = now; now < end; now = trueTime()) {
        if (now >= due) {
            std::cout << "{\"t\": " << skewed(now) << R"(, "values": {"plug/power": 40}, "mark": ")" << now << "\"}\n";
            due = now + nanosecondsASecond / 10;
        }
        std::cout.flush();
        pollfd requests{STDIN_FILENO, POLLIN, 0};
        std::array<char, 4096> bytes{};
        const ssize_t got = ::poll(&requests, 1, 10) > 0 ? ::read(STDIN_FILENO, bytes.data(), bytes.size()) : -1;
        if (got == 0)
            break;
        input.append(bytes.data(), got > 0 ? got : 0);
        for (std::size_t cut = 0; (cut = input.find('\n')) != std::string::npos; input.erase(0, cut + 1))
            answer(input.substr(0, cut));
    }
}
