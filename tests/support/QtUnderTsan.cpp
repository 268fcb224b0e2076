// Qt is not instrumented, so ThreadSanitizer cannot see it hand work from one thread to another. The tsan preset has
// the linker send our calls through these functions, which tell it. Races between such hand-overs are still found.

#include <QDeadlineTimer>
#include <QEvent>
#include <QThreadPool>

#include <utility>

// NOLINTBEGIN(misc-use-internal-linkage): the linker knows these by their labels

// The runtime's own entry points, and the linker's bounds of this program's code.
void acquireAt(void* address) asm("__tsan_acquire");
void releaseAt(void* address) asm("__tsan_release");
void beginIgnoring(const char* file, int line) asm("AnnotateIgnoreReadsBegin");
void endIgnoring(const char* file, int line) asm("AnnotateIgnoreReadsEnd");
void* checkedMove(void* to, const void* from, std::size_t size) asm("__interceptor_memmove");
void checkedFree(void* block) asm("__interceptor_free");
extern const char programBegin asm("__executable_start");
extern const char programEnd asm("etext");

namespace {

// The linker's --wrap goes by mangled names. tests/CMakeLists.txt reads them from here.
#define WRAP(Result, name, symbol, ...)                                                                                \
    [[gnu::weak]] Result name##InQt(__VA_ARGS__) asm("__real_" symbol);                                                \
    Result name(__VA_ARGS__) asm("__wrap_" symbol);                                                                    \
    Result name(__VA_ARGS__)

/// For what a library does under locks that ThreadSanitizer cannot see.
class Unwatched {
public:
    [[gnu::no_sanitize_thread]] explicit Unwatched(const void* caller = nullptr)
        : m_isLibrary(caller < &programBegin || caller >= &programEnd)
    {
        if (m_isLibrary)
            beginIgnoring("", 0);
    }
    Unwatched(const Unwatched&) = delete;
    Unwatched& operator=(const Unwatched&) = delete;

    [[gnu::no_sanitize_thread]] ~Unwatched()
    {
        if (m_isLibrary)
            endIgnoring("", 0);
    }

private:
    bool m_isLibrary;
};

char postedCalls = 0;
char startedJobs = 0;

bool noteDelivery(void** receiverAndEvent)
{
    if (static_cast<QEvent*>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        acquireAt(&postedCalls);
    return false;
}

const bool notesDeliveries = QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

} // namespace

WRAP(bool, invoke, "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv",
     QObject* receiver, void* call, Qt::ConnectionType type, void* result)
{
    releaseAt(&postedCalls);
    return invokeInQt(receiver, call, type, result);
}

WRAP(void, activate, "_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", QObject* sender, const QMetaObject* meta, int index,
     void** arguments)
{
    releaseAt(&postedCalls);
    activateInQt(sender, meta, index, arguments);
}

WRAP(void, startInPool, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool* pool, std::function<void()> work,
     int priority)
{
    std::function<void()> job = [pool, held = std::move(work)]() mutable {
        acquireAt(&startedJobs);
        std::exchange(held, {})();
        releaseAt(pool);
    };
    releaseAt(&startedJobs);
    const Unwatched copying;
    startInPoolInQt(pool, std::move(job), priority);
}

WRAP(bool, waitForPool, "_ZN11QThreadPool11waitForDoneEi", QThreadPool* pool, int milliseconds)
{
    const bool isDone = waitForPoolInQt(pool, milliseconds);
    acquireAt(pool);
    return isDone;
}

WRAP(void, destroyPool, "_ZN11QThreadPoolD1Ev", QThreadPool* pool)
{
    destroyPoolInQt(pool);
    acquireAt(pool);
}

WRAP(bool, waitForThread, "_ZN7QThread4waitE14QDeadlineTimer", QThread* thread, QDeadlineTimer deadline)
{
    const bool hasEnded = waitForThreadInQt(thread, deadline);
    acquireAt(&postedCalls);
    return hasEnded;
}

int cloneInLibc(int (*run)(void*), void* stack, int flags, void* argument, ...) asm("__clone");
int cloneForQt(int (*run)(void*), void* stack, int flags, void* argument, int* file) asm("clone");

/// QProcess starts a child that shares its memory. ThreadSanitizer takes that for a fork, and would from then on see
/// none of the calling thread's locks.
int cloneForQt(int (*run)(void*), void* stack, int flags, void* argument, int* file)
{
    return cloneInLibc(run, stack, flags, argument, file, nullptr, nullptr);
}

void* moveBytes(void* to, const void* from, std::size_t size) asm("memmove");

[[gnu::no_sanitize_thread]] void* moveBytes(void* to, const void* from, std::size_t size)
{
    const Unwatched ifInLibrary(__builtin_return_address(0));
    return checkedMove(to, from, size);
}

void deleteSized(void* block, std::size_t size) asm("_ZdlPvm");

[[gnu::no_sanitize_thread]] void deleteSized(void* block, std::size_t /*size*/)
{
    const Unwatched ifInLibrary(__builtin_return_address(0));
    checkedFree(block);
}

// NOLINTEND(misc-use-internal-linkage)
