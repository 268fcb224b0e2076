// Appends each word after the first to the file that the first names, with a line feed. After "stay" it does not end.

#include <chrono>
#include <fstream>
#include <span>
#include <string_view>
#include <thread>

int main(int count, char** words)
{
    std::ofstream file(words[1], std::ios::app | std::ios::binary);
    for (const std::string_view word : std::span(words, count).subspan(2)) {
        file << word << '\n' << std::flush;
        for (int tenth = 0; word == "stay" && tenth < 6000; ++tenth) {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            file << '.' << std::flush;
        }
    }
    return file ? 0 : 1;
}
