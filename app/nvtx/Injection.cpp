// Turns NVTX ranges into spans. NVTX loads the library that NVTX_INJECTION64_PATH names, and lets it fill the slots of
// its tables. The layouts and numbers here are those of its version 3.

#include "countertop.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace {

using Name = std::array<char, COUNTERTOP_LONGEST_NAME_ + 1>;
using Slot = void (*)();

struct Callbacks {
    std::size_t size;
    int (*getTable)(int module, Slot*** table, unsigned* lastSlot);
};

struct Attributes {
    enum MessageType : std::uint8_t { Ascii = 1, Wide = 2, Registered = 3 };

    std::array<std::uint32_t, 8> beforeMessage;
    std::int32_t messageType;
    const void* message;
};

/// Ranges nest within their domain alone.
struct Domain {
    const Domain* next;
    std::size_t number;
    Name name;
};

constexpr std::size_t mostDomains = 64;
thread_local std::array<int, mostDomains> depthInDomain{};
const Domain* newestDomain = nullptr;

Name nameOf(const char* text)
{
    Name name{};
    if (text != nullptr)
        std::memcpy(name.data(), text, strnlen(text, name.size() - 1));
    // PyTorch adds the details of each call.
    for (const char* detail : {", seq = ", ", op_id = ", ", sizes = "}) {
        if (char* found = std::strstr(name.data(), detail))
            *found = 0;
    }
    return name;
}

/// In UTF-8, whatever the program's locale.
Name nameOf(const wchar_t* text)
{
    Name name{};
    for (std::size_t at = 0; text != nullptr && *text != 0 && at + 4 < name.size(); ++text) {
        const auto letter = std::bit_cast<std::uint32_t>(*text);
        const int further =
            static_cast<int>(letter > 0x7F) + static_cast<int>(letter > 0x7FF) + static_cast<int>(letter > 0xFFFF);
        name[at++] = static_cast<char>((further > 0 ? 0xFF80U >> further : 0) | letter >> (6 * further));
        for (int rest = further - 1; rest >= 0; --rest)
            name[at++] = static_cast<char>(0x80U | (letter >> (6 * rest) & 0x3FU));
    }
    return nameOf(name.data());
}

Name nameOf(const Attributes* event)
{
    const int type = event != nullptr ? event->messageType : 0;
    if (type == Attributes::Wide)
        return nameOf(static_cast<const wchar_t*>(event->message));
    return nameOf(type == Attributes::Ascii || type == Attributes::Registered ? static_cast<const char*>(event->message)
                                                                              : nullptr);
}

int& depthIn(const Domain* domain)
{
    return depthInDomain[domain != nullptr ? domain->number % mostDomains : 0];
}

std::uint64_t stackOf(const Domain* domain)
{
    return reinterpret_cast<std::uintptr_t>(&depthIn(domain));
}

template <typename Message>
int pushIn(const Domain* domain, Message message)
{
    if (countertop_may_record_() != 0)
        countertop_send_(COUNTERTOP_BEGIN_, stackOf(domain), 0, nameOf(message).data());
    return depthIn(domain)++;
}

int popIn(const Domain* domain)
{
    if (countertop_may_record_() != 0)
        countertop_send_end_(stackOf(domain), 0);
    return depthIn(domain) > 0 ? --depthIn(domain) : -1;
}

template <typename Message>
std::uint64_t startIn(const Domain* /*domain*/, Message message)
{
    return countertop_begin_task(nameOf(message).data()).id;
}

void endIn(const Domain* /*domain*/, std::uint64_t range)
{
    if (range != 0 && countertop_may_record_() != 0)
        countertop_send_end_(range, 0);
}

/// NVTX never gives one back.
template <typename Text>
const char* registerIn(const Domain* /*domain*/, Text text)
{
    return ::strdup(nameOf(text).data());
}

template <typename Text>
const Domain* createDomain(Text text)
{
    const Name name = nameOf(text);
    const Domain* newest = __atomic_load_n(&newestDomain, __ATOMIC_ACQUIRE);
    for (const Domain* known = newest; known != nullptr; known = known->next) {
        if (std::strcmp(known->name.data(), name.data()) == 0)
            return known;
    }
    auto* created = static_cast<Domain*>(std::malloc(sizeof(Domain)));
    if (created == nullptr)
        return nullptr;
    do
        *created = {newest, newest != nullptr ? newest->number + 1 : 1, name};
    while (!__atomic_compare_exchange_n(&newestDomain, &newest, created, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));
    return created;
}

template <auto Function, typename... Arguments>
auto withoutDomain(Arguments... arguments)
{
    return Function(nullptr, arguments...);
}

template <typename Function>
void fill(const Callbacks& callbacks, int module, unsigned slot, Function function)
{
    Slot** table = nullptr;
    unsigned lastSlot = 0;
    if (callbacks.getTable(module, &table, &lastSlot) != 0 && slot <= lastSlot && table[slot] != nullptr)
        *table[slot] = reinterpret_cast<Slot>(function);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): NVTX looks for this name.
extern "C" [[gnu::visibility("default")]] int InitializeInjectionNvtx2(const void* (*exportedTable)(std::uint32_t))
{
    constexpr std::uint32_t tableOfCallbacks = 1;
    constexpr int core = 1;
    constexpr int withDomains = 5;
    const auto* callbacks = static_cast<const Callbacks*>(exportedTable(tableOfCallbacks));
    if (callbacks == nullptr)
        return 0;
    fill(*callbacks, core, 4, &withoutDomain<startIn<const Attributes*>, const Attributes*>);
    fill(*callbacks, core, 5, &withoutDomain<startIn<const char*>, const char*>);
    fill(*callbacks, core, 6, &withoutDomain<startIn<const wchar_t*>, const wchar_t*>);
    fill(*callbacks, core, 7, &withoutDomain<endIn, std::uint64_t>);
    fill(*callbacks, core, 8, &withoutDomain<pushIn<const Attributes*>, const Attributes*>);
    fill(*callbacks, core, 9, &withoutDomain<pushIn<const char*>, const char*>);
    fill(*callbacks, core, 10, &withoutDomain<pushIn<const wchar_t*>, const wchar_t*>);
    fill(*callbacks, core, 11, &withoutDomain<popIn>);
    fill(*callbacks, withDomains, 2, &startIn<const Attributes*>);
    fill(*callbacks, withDomains, 3, &endIn);
    fill(*callbacks, withDomains, 4, &pushIn<const Attributes*>);
    fill(*callbacks, withDomains, 5, &popIn);
    fill(*callbacks, withDomains, 10, &registerIn<const char*>);
    fill(*callbacks, withDomains, 11, &registerIn<const wchar_t*>);
    fill(*callbacks, withDomains, 12, &createDomain<const char*>);
    fill(*callbacks, withDomains, 13, &createDomain<const wchar_t*>);
    return 1;
}
