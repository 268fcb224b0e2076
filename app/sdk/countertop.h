/* Names the parts of a program for Countertop, which tells what each cost in joules. C99 or C++, with no library to
 * link.
 *
 *     countertop_begin("decode");
 *     countertop_end(128);            units of work done, or 0
 *     COUNTERTOP_SPAN("decode");      C++: to the end of the scope
 *
 * Spans nest on their thread. Work that takes turns on threads, such as a request or a coroutine, is a task:
 *
 *     countertop_task request = countertop_begin_task("request");
 *     countertop_end_task(request, 1);        on any thread
 *     COUNTERTOP_TASK("request");             C++
 *
 * All of it does nothing outside `countertop record` and `countertop run`, and on other systems than Linux.
 *
 * SPDX-License-Identifier: 0BSD
 * Copyright (C) 2026 The Countertop contributors
 *
 * Permission to use, copy, modify, and/or distribute this software for any purpose with or without fee is hereby
 * granted.
 *
 * THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH REGARD TO THIS SOFTWARE INCLUDING ALL
 * IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
 * INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN
 * AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
 * PERFORMANCE OF THIS SOFTWARE.
 */
#ifndef COUNTERTOP_H
#define COUNTERTOP_H

/* It is C, and keeps C's customs. NOLINTBEGIN(modernize-*,readability-*,misc-definitions-in-headers) */

#include <stdint.h>

typedef struct countertop_task {
    uint64_t id;
    uint32_t process; /* 0 if its beginning was not sent. */
} countertop_task;

#if defined(__linux__) && defined(__GNUC__)

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Strict C99 hides these two, and a header comes too late to ask for them. */
long countertop_syscall_(long number, ...) __asm__("syscall");
int countertop_clock_(int clock, long* seconds_and_nanoseconds) __asm__("clock_gettime");

enum {
    COUNTERTOP_BEGIN_ = 1,
    COUNTERTOP_END_ = 2,
    COUNTERTOP_THREAD_ = 3,
    COUNTERTOP_LOST_ = 4,
    COUNTERTOP_LONGEST_NAME_ = 250,
    COUNTERTOP_BOOT_CLOCK_ = 7,
    COUNTERTOP_CLOSE_ON_EXEC_ = 02000000,
    COUNTERTOP_DUPLICATE_ = 1030 /* F_DUPFD_CLOEXEC */
};

struct countertop_record_ {
    uint32_t magic;
    uint16_t kind;
    uint16_t name_bytes;
    int64_t time;
    uint32_t process;
    uint32_t thread;
    uint64_t id;
    uint64_t detail;
    char name[COUNTERTOP_LONGEST_NAME_];
};

struct countertop_process_ {
    int file; /* 0 before the first span, and -1 if nothing records. */
    int is_paused;
    int is_full; /* Not even losses can be told. */
    int watches_forks;
    uint32_t id;
    uint32_t lost;
    uint32_t begun;
    uint32_t checked_at; /* In units of 2^20 ns. */
    uint32_t told_at;    /* Of losses, in units of 2^30 ns. */
    uint32_t device;
    uint32_t inode;
};

struct countertop_thread_ {
    uint32_t id;
    int depth;
    int inherited; /* How many of the open spans a parent process began. */
};

/* One of each for a program or shared library, however many of its files include this. */
__attribute__((weak, visibility("hidden"))) struct countertop_process_ countertop_this_process_;
__attribute__((weak, visibility("hidden"))) __thread struct countertop_thread_ countertop_this_thread_;

#define COUNTERTOP_GET_(member) __atomic_load_n(&countertop_this_process_.member, __ATOMIC_ACQUIRE)
#define COUNTERTOP_SET_(member, value) __atomic_store_n(&countertop_this_process_.member, value, __ATOMIC_RELEASE)

static inline int64_t countertop_now_(void)
{
    long time[4] = {0, 0, 0, 0};
    countertop_clock_(COUNTERTOP_BOOT_CLOCK_, time);
    return (int64_t)time[0] * 1000000000 + time[1];
}

static inline void countertop_after_fork_(void)
{
    COUNTERTOP_SET_(id, (uint32_t)getpid());
    COUNTERTOP_SET_(lost, 0);
    COUNTERTOP_SET_(checked_at, 0);
    COUNTERTOP_SET_(told_at, 0);
    countertop_this_thread_.id = 0;
    countertop_this_thread_.inherited = countertop_this_thread_.depth;
}

/* The variable holds DEVICE:INODE:PATH. Once the recorder is gone, that path may come to mean another file. */
static inline int countertop_open_(void)
{
    char* rest = getenv("COUNTERTOP_SPANS");
    const uint32_t device = rest != NULL ? (uint32_t)strtoull(rest, &rest, 10) : 0;
    const uint32_t inode = rest != NULL && *rest == ':' ? (uint32_t)strtoull(rest + 1, &rest, 10) : 0;
    struct stat status;
    int low = -1;
    int file = -1;
    if (rest == NULL || *rest != ':' || stat(rest + 1, &status) != 0 || (uint32_t)status.st_dev != device ||
        (uint32_t)status.st_ino != inode)
        return -1;
    low = open(rest + 1, O_WRONLY | O_APPEND | COUNTERTOP_CLOSE_ON_EXEC_);
    if (low < 0)
        return -1;
    /* Far from the numbers that a program gets back after it has closed all of its files. */
    file = fcntl(low, COUNTERTOP_DUPLICATE_, 512);
    file = file < 0 ? fcntl(low, COUNTERTOP_DUPLICATE_, 10) : file;
    close(low);
    COUNTERTOP_SET_(device, device);
    COUNTERTOP_SET_(inode, inode);
    COUNTERTOP_SET_(id, (uint32_t)getpid());
    if (__atomic_exchange_n(&countertop_this_process_.watches_forks, 1, __ATOMIC_ACQ_REL) == 0)
        pthread_atfork(NULL, NULL, countertop_after_fork_);
    return file;
}

/* Whether the descriptor is still ours, the recorder keeps up, and `ulimit -f` is far away. */
static inline void countertop_check_(void)
{
    int file = COUNTERTOP_GET_(file);
    struct stat status;
    struct rlimit limit;
    int is_full = 0;
    if (file == 0 || fstat(file, &status) != 0 || (uint32_t)status.st_dev != COUNTERTOP_GET_(device) ||
        (uint32_t)status.st_ino != COUNTERTOP_GET_(inode)) {
        const int opened = countertop_open_();
        if (!__atomic_compare_exchange_n(&countertop_this_process_.file, &file, opened, 0, __ATOMIC_ACQ_REL,
                                         __ATOMIC_ACQUIRE) &&
            opened >= 0)
            close(opened);
    }
    is_full = fstat(COUNTERTOP_GET_(file), &status) != 0 || getrlimit(RLIMIT_FSIZE, &limit) != 0 ||
              limit.rlim_cur < (rlim_t)status.st_size + 4096;
    COUNTERTOP_SET_(is_full, is_full);
    COUNTERTOP_SET_(is_paused, is_full || status.st_blocks > (256 << 20) / 512 ||
                                   limit.rlim_cur < (rlim_t)status.st_size + (4 << 20));
}

static inline int countertop_write_(uint16_t kind, int64_t time, uint64_t id, uint64_t detail, const char* name)
{
    struct countertop_record_ record;
    long bytes = 0;
    for (; name != NULL && name[bytes] != 0 && bytes < COUNTERTOP_LONGEST_NAME_; ++bytes)
        record.name[bytes] = name[bytes];
    record.magic = 0xF1535443;
    record.kind = kind;
    record.name_bytes = (uint16_t)bytes;
    record.time = time;
    record.process = COUNTERTOP_GET_(id);
    record.thread = countertop_this_thread_.id;
    record.id = id;
    record.detail = detail;
    bytes += 40;
    return !(kind == COUNTERTOP_LOST_ ? COUNTERTOP_GET_(is_full) : COUNTERTOP_GET_(is_paused)) &&
           countertop_syscall_(SYS_write, COUNTERTOP_GET_(file), &record, bytes) == bytes;
}

static inline void countertop_tell_losses_(int64_t now)
{
    const uint32_t lost = __atomic_exchange_n(&countertop_this_process_.lost, 0, __ATOMIC_ACQ_REL);
    COUNTERTOP_SET_(told_at, (uint32_t)(now >> 30));
    if (lost > 0 && !countertop_write_(COUNTERTOP_LOST_, now, 0, lost, NULL))
        __atomic_add_fetch(&countertop_this_process_.lost, lost, __ATOMIC_ACQ_REL);
}

static __attribute__((destructor)) void countertop_at_exit_(void)
{
    if (COUNTERTOP_GET_(lost) > 0) {
        countertop_check_();
        countertop_tell_losses_(countertop_now_());
    }
}

/* An `id` of 0 stands for the thread's own stack of spans. */
static __attribute__((noinline, unused)) void countertop_send_(uint16_t kind, uint64_t id, uint64_t detail,
                                                               const char* name)
{
    const int error = errno;
    int64_t now = countertop_now_();
    if (COUNTERTOP_GET_(checked_at) != (uint32_t)(now >> 20) || COUNTERTOP_GET_(file) == 0) {
        countertop_check_();
        COUNTERTOP_SET_(checked_at, (uint32_t)(now >> 20));
        now = kind == COUNTERTOP_BEGIN_ ? countertop_now_() : now;
    }
    if (countertop_this_thread_.id == 0 && COUNTERTOP_GET_(file) > 0) {
        char thread[17] = {0};
        prctl(PR_GET_NAME, thread, 0, 0, 0);
        countertop_this_thread_.id = (uint32_t)countertop_syscall_(SYS_gettid);
        countertop_write_(COUNTERTOP_THREAD_, now, 0, 0, thread);
    }
    /* During a pause, once a second. Nothing is sent before the recorder knows of them. */
    if (COUNTERTOP_GET_(lost) > 0 && (!COUNTERTOP_GET_(is_paused) || COUNTERTOP_GET_(told_at) != (uint32_t)(now >> 30)))
        countertop_tell_losses_(now);
    if (COUNTERTOP_GET_(lost) > 0 ||
        !countertop_write_(kind, now, id != 0 ? id : countertop_this_thread_.id, detail, name))
        __atomic_add_fetch(&countertop_this_process_.lost, 1, __ATOMIC_ACQ_REL);
    errno = error;
}

static inline int countertop_may_record_(void)
{
    return __builtin_expect(__atomic_load_n(&countertop_this_process_.file, __ATOMIC_RELAXED) >= 0, 0) != 0;
}

static inline void countertop_send_end_(uint64_t id, double units)
{
    uint64_t bits = 0;
    memcpy(&bits, &units, sizeof bits);
    countertop_send_(COUNTERTOP_END_, id, bits, NULL);
}

static inline countertop_task countertop_start_(const char* name, int is_task)
{
    countertop_task started = {0, 0};
    if (countertop_may_record_()) {
        /* Unlike any thread's number, and unlike the ids of another library. */
        started.id = ((uint64_t)(uintptr_t)&countertop_this_process_ << 16) ^ (1ULL << 63) ^
                     __atomic_add_fetch(&countertop_this_process_.begun, 1, __ATOMIC_RELAXED);
        countertop_send_(COUNTERTOP_BEGIN_, started.id, is_task ? started.id : 0, name);
        started.process = COUNTERTOP_GET_(id);
    }
    return started;
}

static inline void countertop_begin(const char* name)
{
    if (countertop_may_record_()) {
        ++countertop_this_thread_.depth;
        countertop_send_(COUNTERTOP_BEGIN_, 0, 0, name);
    }
}

static inline void countertop_end(double units)
{
    if (!countertop_may_record_())
        return;
    countertop_this_thread_.depth -= countertop_this_thread_.depth > 0;
    if (countertop_this_thread_.depth < countertop_this_thread_.inherited)
        --countertop_this_thread_.inherited;
    else
        countertop_send_end_(0, units);
}

static inline void countertop_end_task(countertop_task task, double units)
{
    if (task.process != 0 && task.process == COUNTERTOP_GET_(id))
        countertop_send_end_(task.id, units);
}

#ifdef __cplusplus
}
#endif

#else

static inline countertop_task countertop_start_(const char* name, int is_task)
{
    countertop_task none = {0, 0};
    (void)name;
    (void)is_task;
    return none;
}

static inline void countertop_begin(const char* name)
{
    (void)name;
}

static inline void countertop_end(double units)
{
    (void)units;
}

static inline void countertop_end_task(countertop_task task, double units)
{
    (void)task;
    (void)units;
}

#endif

static inline countertop_task countertop_begin_task(const char* name)
{
    return countertop_start_(name, 1);
}

#ifdef __cplusplus

/* Lasts as long as it lives. Set `units` before its end. */
class countertop_span {
public:
    explicit countertop_span(const char* name, bool is_task = false)
        : m_started(countertop_start_(name, is_task ? 1 : 0))
    {
    }
    countertop_span(const countertop_span&) = delete;
    countertop_span& operator=(const countertop_span&) = delete;
    ~countertop_span() { countertop_end_task(m_started, units); }

    double units = 0;

private:
    countertop_task m_started;
};

#define COUNTERTOP_PASTE_(first, second) first##second
#define COUNTERTOP_JOIN_(first, second) COUNTERTOP_PASTE_(first, second)
#define COUNTERTOP_SPAN(name) const countertop_span COUNTERTOP_JOIN_(countertop_span_, __LINE__)(name)
#define COUNTERTOP_TASK(name) const countertop_span COUNTERTOP_JOIN_(countertop_span_, __LINE__)(name, true)

#endif

/* NOLINTEND(modernize-*,readability-*,misc-definitions-in-headers) */

#endif
