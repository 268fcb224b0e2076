#include "tests/support/FirmwareStandIn.h"

#include <dlfcn.h>
#include <linux/ioctl.h>

#include <cerrno>
#include <cstdarg>
#include <cstdint>
#include <cstring>

std::map<std::string, std::string>& firmwareAnswers()
{
    static std::map<std::string, std::string> answers;
    return answers;
}

// The mailbox property as vcgencmd lays it out: six words, the text, and an end tag.
extern "C" int ioctl(int descriptor, unsigned long number, ...)
{
    static const auto realCall = reinterpret_cast<int (*)(int, unsigned long, ...)>(::dlsym(RTLD_NEXT, "ioctl"));
    va_list arguments;
    va_start(arguments, number);
    auto* const words = va_arg(arguments, std::uint32_t*);
    va_end(arguments);
    if (number != _IOWR(100, 0, char*))
        return realCall(descriptor, number, words);

    const std::uint32_t room = words[3];
    if (descriptor < 0 || words[1] != 0 || words[2] != 0x30080 || words[0] != room + 7 * 4 ||
        words[6 + room / 4] != 0) {
        errno = EINVAL;
        return -1;
    }
    char* const text = reinterpret_cast<char*>(words + 6);
    const auto answer = firmwareAnswers().find(text);
    words[1] = 0x80000000;
    words[5] = answer == firmwareAnswers().end() ? 1 : 0;
    std::strncpy(text, words[5] == 0 ? answer->second.c_str() : "error=1 error_msg=\"Command not registered\"",
                 room - 1);
    return 0;
}
