// Known work for the real kernel to count. Each letter on standard input is an order, and is echoed when it is done:
//   f  fault 1000 pages in the main thread        t  the same in a thread that has been there from the start
//   c  the same in a child from the start         n  the same in a new child
//   q  the same in the main thread, then end

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <thread>

namespace {

void faultAThousandPages()
{
    constexpr std::size_t pagesAtATime = 100; // Too few for a huge page.
    const auto pageBytes = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    for (int round = 0; round < 10; ++round) {
        void* pages =
            ::mmap(nullptr, pagesAtATime * pageBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        for (std::size_t page = 0; page < pagesAtATime; ++page)
            static_cast<volatile char*>(pages)[page * pageBytes] = 1;
        ::munmap(pages, pagesAtATime * pageBytes);
    }
}

void obey(char order)
{
    faultAThousandPages();
    if (::write(STDOUT_FILENO, &order, 1) != 1)
        ::_exit(1);
}

void obeyAll(int orders)
{
    for (char order = 0; ::read(orders, &order, 1) == 1;)
        obey(order);
}

} // namespace

int main()
{
    std::array<int, 2> toChild{};
    std::array<int, 2> toThread{};
    if (::pipe(toChild.data()) != 0)
        return 1;
    if (::fork() == 0) {
        ::close(toChild[1]);
        obeyAll(toChild[0]);
        return 0;
    }
    if (::pipe(toThread.data()) != 0)
        return 1;
    std::thread(obeyAll, toThread[0]).detach();

    for (char order = 0; order != 'q' && ::read(STDIN_FILENO, &order, 1) == 1;) {
        if (order == 'c' || order == 't') {
            if (::write(order == 'c' ? toChild[1] : toThread[1], &order, 1) != 1)
                return 1;
        } else if (order != 'n') {
            obey(order);
        } else if (::fork() == 0) {
            obey(order);
            ::_exit(0);
        } else {
            ::wait(nullptr);
        }
    }
    ::close(toChild[1]);
    ::wait(nullptr);
    return 0;
}
